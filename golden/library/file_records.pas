{ TextRec and FileRec show a file's state, and a device driver gives a text file another source or sink. }
{$mode objfpc}{$H+}{$I-}
uses SysUtils;
var
  Source, Sink: string;

procedure Transfer(var T: TextRec);
var
  Piece: string;
begin
  if T.Mode = fmInput then
  begin
    Piece := Copy(Source, 1, T.BufSize);
    Delete(Source, 1, T.BufSize);
    Move(PChar(Piece)^, T.BufPtr^, Length(Piece));
    T.BufEnd := Length(Piece);
  end
  else
  begin
    SetString(Piece, PChar(T.BufPtr), T.BufPos);
    Sink := Sink + '<' + Piece + '>';
  end;
  T.BufPos := 0;
end;

procedure Shut(var T: TextRec);
begin
  Sink := Sink + ' closed ' + IntToStr(T.UserData[1]);
end;

procedure Open(var T: TextRec);
begin
  if T.Mode = fmAppend then
    InOutRes := 5;
  T.InOutFunc := @Transfer;
  T.CloseFunc := @Shut;
  T.FlushFunc := nil;
  if T.Mode = fmOutput then
    T.FlushFunc := @Transfer;
end;

procedure Show(var F: Text);
begin
  with TTextRec(F) do
    WriteLn(HexStr(Mode, 4), ' ', Handle > StdErrorHandle, ' ', BufSize, ' ', BufPos, ' ', BufEnd, ' ', string(Name));
end;

var
  F: Text;
  Bytes: file;
  Line: string;
  Number, Code: Integer;
  Last: Char;
  Small: array[1..4] of Char;
begin
  Assign(F, '');
  SetTextBuf(F, Small, SizeOf(Small));
  TextRec(F).OpenFunc := @Open;
  TextRec(F).UserData[1] := 7;
  Rewrite(F);
  SetTextLineEnding(F, '|');
  WriteLn(F, 'abcdefghi', 12);
  Write(F, 'z');
  Source := '  12345 rest'#13#10'end';
  Reset(F);
  ReadLn(F, Number, Line);
  Close(F);
  Append(F);
  Code := InOutRes;
  InOutRes := 0;
  WriteLn(Sink, ' ', Number, Line, ' ', Code, ' ', TextRec(F).Mode = fmClosed);

  DefaultTextLineBreakStyle := tlbsCRLF;
  Assign(F, 'file_records.tmp');
  Show(F);
  Rewrite(F);
  WriteLn(F, 'ab'#26'cd');
  Show(F);
  Reset(F);
  CtrlZMarksEOF := True;
  Read(F, Line);
  Show(F);
  Write(Line, ' ', Eof(F), ' ');
  Read(F, Last, Last);
  WriteLn(Last);
  Close(F);
  Show(F);

  Assign(Bytes, 'file_records.tmp');
  Reset(Bytes, 7);
  with TFileRec(Bytes) do
    WriteLn(Mode = fmInOut, ' ', RecSize, ' ', FileSeek(Handle, 0, fsFromEnd), ' ', SizeOf(TextRec), ' ', SizeOf(FileRec));
  Close(Bytes);
  Rename(Bytes, 'file_records.old');
  WriteLn(string(FileRec(Bytes).Name), ' ', FileRec(Bytes).Handle > StdErrorHandle);
  Erase(Bytes);
  WriteLn(IOResult);
end.
