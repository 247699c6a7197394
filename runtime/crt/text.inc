{ What is written to the screen: it wraps at the window's right edge, and scrolls at the bottom. }

var
  { The start of an ANSI sequence, which may go on in the next statement. }
  Sequence: ShortString;

procedure PutSymbol(Symbol: Char);
begin
  Paint(InTextAttr(Symbol));
  if CursorX > WindMaxX then
    StartNewLine;
end;

{ These are fpc's widths, which reach no fixed stops. }
procedure PutTab;
var
  Blank: LongInt;
begin
  for Blank := 1 to 9 - (CursorX - 1) and 8 do
    Paint(InTextAttr(' '));
  if CursorX > WindMaxX then
    StartNewLine;
end;

procedure PutCharacter(Character: Char);
begin
  case Character of
    #8:
      begin
        Send(#8);
        Dec(CursorX, Ord(CursorX > 1));
      end;
    #9: PutTab;
    #10: StartNewLine;
    #13: StartRow(WindMinX, False);
    Escape: Sequence := Escape;
  else
    PutSymbol(Character);
  end;
end;

{ A sequence that is not known is text like any other. }
procedure ContinueSequence(Character: Char);
var
  Started: ShortString;
  Symbol: Char;
begin
  Started := Sequence;
  Sequence := '';
  if (Started = Escape) and (Character = '[') or (Started <> Escape) and (Character in ['0'..'9', ';', '?']) then
    Sequence := Started + Character
  else if (Started = Escape) or not CarryOut(Copy(Started, 3, High(Started)), Character) then
  begin
    for Symbol in Started do
      PutSymbol(Symbol);
    PutCharacter(Character);
  end;
end;

procedure WriteText(var T: TextRec);
var
  At: SizeInt;
begin
  for At := 0 to T.BufPos - 1 do
    if Sequence = '' then
      PutCharacter(T.BufPtr^[At])
    else
      ContinueSequence(T.BufPtr^[At]);
  T.BufPos := 0;
  SendAll;
end;

{ The terminal has itself shown a line that was typed. }
procedure FollowEcho(Bytes: PChar; Count: Int64);
var
  At: SizeInt;
begin
  for At := 0 to Count - 1 do
  begin
    if Bytes[At] <> #10 then
      Note(InTextAttr(Bytes[At]));
    if (Bytes[At] <> #10) and (CursorX <= Columns) then
      Continue;
    CursorX := 1;
    if CursorY < Rows then
      Inc(CursorY)
    else
      NoteScroll;
  end;
  if not IsWholeScreen then
  begin
    Dec(CursorY);
    StartNewLine;
    SendAll;
  end;
end;

{ Without an InOutFunc, a file is read through its handle. }
procedure OpenConsole(var T: TextRec);
begin
  if T.Mode = fmInput then
  begin
    T.Handle := StdInputHandle;
    T.InOutFunc := nil;
  end
  else
  begin
    T.Mode := fmOutput;
    T.Handle := StdOutputHandle;
    T.InOutFunc := @WriteText;
  end;
  T.FlushFunc := T.InOutFunc;
end;

procedure AssignCrt(var F: Text);
begin
  Assign(F, '');
  TextRec(F).OpenFunc := @OpenConsole;
end;
