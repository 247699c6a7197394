{ The screen, and a copy of it from which a window is painted again when it scrolls. Positions count from its top left
  corner. When the output is not a terminal, it gets what fpc sends there: the characters, and a line feed for each step
  down. There, as in fpc, the copy does not follow an erased line or a scroll of the whole screen. }

const
  Escape = #27;

var
  IsTerminal: Boolean;
  { Row after row. A cell that was never written holds #0. }
  Cells: array of TCharAttr;
  Columns, Rows: LongInt;
  CursorX: LongInt = 1;
  CursorY: LongInt = 1;
  { Until then, CursorY is a guess: a program starts on whichever row the shell left. }
  IsRowKnown: Boolean;
  IsCursorHidden: Boolean;
  ShownAttribute: Byte = LightGray;
  Unsent: ShortString;

procedure SendAll;
begin
  WriteFully(StdOutputHandle, @Unsent[1], Length(Unsent));
  Unsent := '';
end;

procedure Send(const Bytes: ShortString);
begin
  if Length(Unsent) + Length(Bytes) > High(Unsent) then
    SendAll;
  Unsent := Unsent + Bytes;
end;

procedure Command(const Sequence: ShortString);
begin
  if IsTerminal then
    Send(Escape + '[' + Sequence);
end;

function AttributeSequence(Attribute: Byte): ShortString;
const
  { The terminal numbers its colours with red and blue exchanged. }
  Digits: array[0..7] of Char = '04261537';
begin
  if Attribute = LightGray then
    Exit('m');
  Result := '0';
  if Attribute and DarkGray <> 0 then
    Result := Result + ';1';
  if Attribute and Blink <> 0 then
    Result := Result + ';5';
  if Attribute and 7 <> LightGray then
    Result := Result + ';3' + Digits[Attribute and 7];
  if Attribute shr 4 and 7 <> Black then
    Result := Result + ';4' + Digits[Attribute shr 4 and 7];
  Result := Result + 'm';
end;

procedure ShowAttribute(Attribute: Byte);
begin
  if Attribute <> ShownAttribute then
    Command(AttributeSequence(Attribute));
  ShownAttribute := Attribute;
end;

procedure MoveTo(X, Y: LongInt);
var
  Column, Row: ShortString;
begin
  if IsTerminal then
  begin
    Str(X, Column);
    Str(Y, Row);
    Command(Row + ';' + Column + 'H');
    IsRowKnown := True;
  end
  else if Y = CursorY + 1 then
    Send(#10);
  CursorX := X;
  CursorY := Y;
end;

{ Where it can, this names no row: the terminal may have been written to behind the copy's back. }
procedure StartRow(X: LongInt; IsNext: Boolean);
begin
  if not IsTerminal or (X > 1) then
    MoveTo(X, CursorY + Ord(IsNext))
  else
  begin
    Send(Copy(#13#10, 1, 1 + Ord(IsNext)));
    CursorX := 1;
    Inc(CursorY, Ord(IsNext));
  end;
end;

function IsOnScreen(X, Y: LongInt): Boolean;
begin
  Result := (X >= 1) and (X <= Columns) and (Y >= 1) and (Y <= Rows);
end;

function CellAt(X, Y: LongInt): TCharAttr;
begin
  Result := Default(TCharAttr);
  if IsOnScreen(X, Y) then
    Result := Cells[(Y - 1) * Columns + X - 1];
end;

function InTextAttr(Symbol: Char): TCharAttr;
begin
  Result.Ch := Symbol;
  Result.Attr := TextAttr;
end;

{ Changes only the copy. }
procedure Note(const Cell: TCharAttr);
begin
  if IsOnScreen(CursorX, CursorY) then
    Cells[(CursorY - 1) * Columns + CursorX - 1] := Cell;
  Inc(CursorX);
end;

procedure Paint(Cell: TCharAttr);
begin
  if IsTerminal and (Cell.Ch = #0) then
  begin
    Cell.Ch := ' ';
    Cell.Attr := LightGray;
  end;
  ShowAttribute(Cell.Attr);
  Send(Cell.Ch);
  Note(Cell);
end;

{ Blanks the copy from a cell up to the end of a row. }
procedure NoteBlanks(X, Y, LastRow: LongInt);
var
  Index: LongInt;
begin
  if IsOnScreen(X, Y) then
    for Index := (Y - 1) * Columns + X - 1 to LastRow * Columns - 1 do
      Cells[Index] := InTextAttr(' ');
end;

procedure NoteScroll;
begin
  Move(Cells[Columns], Cells[0], (Rows - 1) * Columns * SizeOf(TCharAttr));
  NoteBlanks(1, Rows, Rows);
end;

{ Only Linux's own console knows the shapes, which fpc sends to a file too. }
procedure SetCursor(IsHidden: Boolean; const Shape: ShortString);
const
  Switches: array[Boolean] of Char = 'hl';
begin
  IsCursorHidden := IsHidden;
  Command('?25' + Switches[IsHidden]);
  if not IsTerminal or not IsHidden then
    Send(Escape + '[?' + Shape + 'c');
  SendAll;
end;

procedure CursorOn;
begin
  SetCursor(False, '2');
end;

procedure CursorOff;
begin
  SetCursor(True, '1');
end;

procedure CursorBig;
begin
  SetCursor(False, '17;0;64');
end;

procedure OpenScreen;
var
  Size: LongInt;
begin
  IsTerminal := OsIsTerminal(StdOutputHandle);
  IsRowKnown := not IsTerminal;
  Size := OsScreenSize;
  if (Lo(Size) > 1) and (Hi(Size) > 1) then
  begin
    ScreenWidth := Lo(Size);
    ScreenHeight := Hi(Size);
  end;
  Columns := ScreenWidth;
  Rows := ScreenHeight;
  SetLength(Cells, Columns * Rows);
  ConsoleBuf := PConsoleBuf(Cells);
end;

procedure CloseScreen;
begin
  ShowAttribute(LightGray);
  if IsCursorHidden then
    Command('?25h');
  SendAll;
end;
