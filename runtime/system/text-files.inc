{ Opening, closing and asking about text files. }

var
  InputBuffer, OutputBuffer: array[0..32767] of Byte;

procedure UseBuffer(var T: TextRec; Buffer: Pointer; Size: SizeInt); inline;
begin
  T.BufPtr := Buffer;
  T.BufSize := Size;
end;

procedure UseOwnBuffer(var T: TextRec);
begin
  if @T = @TextRec(Input) then
    UseBuffer(T, @InputBuffer, SizeOf(InputBuffer))
  else if @T = @TextRec(Output) then
    UseBuffer(T, @OutputBuffer, SizeOf(OutputBuffer))
  else
    UseBuffer(T, @T.Buffer, SizeOf(T.Buffer));
end;

{ F is all zeros. }
procedure OpenStandard(var F: Text; Handle, Mode: LongInt);
var
  T: PTextRec;
begin
  T := @TextRec(F);
  UseOwnBuffer(T^);
  T^.Handle := Handle;
  T^.Mode := Mode;
  T^.LineEnd[0] := #1;
  T^.LineEnd[1] := LineEnding;
  if Mode = fmInput then
    Exit;
  T^.InOutFunc := @WriteToHandle;
  if (Handle = StdErrorHandle) or OsIsTerminal(Handle) then
    T^.FlushFunc := @WriteToHandle;
end;

procedure CloseOnDisk(var T: TextRec);
begin
  CloseHandle(PFileRec(@T)^);
  T.Handle := UnusedHandle;
end;

{ The driver that Assign gives a file. }
procedure OpenOnDisk(var T: TextRec);
var
  How: TOpenMode;
begin
  case T.Mode of
    fmInput: How := OpenToRead;
    fmAppend: How := OpenToAppend;
  else
    How := CreateToWrite;
  end;
  if not OpenHandle(PFileRec(@T)^, How) then
    Exit;
  if T.CodePage = CP_ACP then
    T.CodePage := DefaultSystemCodePage;
  T.CloseFunc := @CloseOnDisk;
  T.FlushFunc := nil;
  if How = OpenToRead then
    T.InOutFunc := @ReadFromHandle
  else
  begin
    T.Mode := fmOutput;
    T.InOutFunc := @WriteToHandle;
    if OsIsTerminal(T.Handle) then
      T.FlushFunc := @WriteToHandle;
  end;
end;

procedure Assign(out F: Text; const Name: AnsiString);
const
  LineEnds: array[TTextLineBreakStyle] of TLineEndStr = (#10, #13#10, #13);
begin
  { What is waiting in the standard output would otherwise be lost. }
  if @F = @Output then
    FlushText(TextRec(F));
  AssignName(PFileRec(@F)^, Name);
  UseOwnBuffer(TextRec(F));
  TextRec(F).OpenFunc := @OpenOnDisk;
  TextRec(F).LineEnd := LineEnds[DefaultTextLineBreakStyle];
  TextRec(F).CodePage := 0;
end;

procedure AssignFile(out F: Text; const Name: AnsiString);
begin
  Assign(F, Name);
end;

function IsInputReady: Boolean;
begin
  Result := (TextRec(Input).BufPos < TextRec(Input).BufEnd) or OsHasInput;
end;

{ Without a Size, the file keeps its own buffer. }
procedure SetTextBuf(var F: Text; var Buffer; Size: SizeInt);
begin
  if TextRec(F).BufPos > 0 then
    FlushText(TextRec(F));
  if (Size <= 0) or (TextRec(F).BufPos < TextRec(F).BufEnd) then
    Exit;
  UseBuffer(TextRec(F), @Buffer, Size);
  TextRec(F).BufPos := 0;
  TextRec(F).BufEnd := 0;
end;

procedure SetTextLineEnding(var F: Text; const Ending: ShortString);
begin
  TextRec(F).LineEnd := Ending;
end;

procedure Close(var F: Text);
var
  T: PTextRec;
begin
  T := @TextRec(F);
  if not IsUsable(PFileRec(T)^) then
    Exit;
  FlushText(T^);
  if (T^.CloseFunc <> nil) and ((T^.Handle < StdInputHandle) or (T^.Handle > StdErrorHandle)) then
    TTextDriver(T^.CloseFunc)(T^);
  T^.Mode := fmClosed;
  T^.BufPos := 0;
  T^.BufEnd := 0;
end;

procedure CloseFile(var F: Text);
begin
  Close(F);
end;

procedure OpenText(var F: Text; Mode: LongInt);
var
  T: PTextRec;
begin
  T := @TextRec(F);
  if IsOpen(PFileRec(T)^) then
    Close(F);
  if not IsClosed(PFileRec(T)^) then
    Exit;
  T^.Mode := Mode;
  T^.BufPos := 0;
  T^.BufEnd := 0;
  { The standard files were opened without Assign. }
  if T^.OpenFunc = nil then
    OpenOnDisk(T^)
  else
    TTextDriver(T^.OpenFunc)(T^);
  if PendingIoError <> 0 then
    T^.Mode := fmClosed;
end;

procedure Reset(var F: Text);
begin
  OpenText(F, fmInput);
end;

procedure Rewrite(var F: Text);
begin
  OpenText(F, fmOutput);
end;

procedure Append(var F: Text);
begin
  OpenText(F, fmAppend);
end;

procedure Flush(var F: Text);
begin
  if IsUsable(PFileRec(@F)^, fmInput) then
    FlushText(TextRec(F));
end;

procedure Erase(var F: Text);
begin
  EraseFile(PFileRec(@F)^);
end;

procedure Rename(var F: Text; const Name: AnsiString);
begin
  RenameFile(PFileRec(@F)^, Name);
end;

function Eof(var F: Text): Boolean;
begin
  Result := PeekByte(F) = EndOfFile;
end;

function Eoln(var F: Text): Boolean;
begin
  Result := EndsLine(PeekByte(F));
end;

function SeekEof(var F: Text): Boolean;
begin
  while PeekByte(F) in [Tab, LineFeed, CarriageReturn, ControlZ, Blank] do
    SkipByte(F);
  Result := Eof(F);
end;

function SeekEoln(var F: Text): Boolean;
begin
  while PeekByte(F) in [Tab, Blank] do
    SkipByte(F);
  Result := Eoln(F);
end;

function Eof: Boolean;
begin
  Result := Eof(Input);
end;

function Eoln: Boolean;
begin
  Result := Eoln(Input);
end;

function SeekEof: Boolean;
begin
  Result := SeekEof(Input);
end;

function SeekEoln: Boolean;
begin
  Result := SeekEoln(Input);
end;
