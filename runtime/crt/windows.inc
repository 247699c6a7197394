{ The window: moving in it, clearing it and scrolling it. Its users count from its own top left corner. }

procedure SetWindow(Left, Top, Right, Bottom: LongInt);
begin
  WindMinX := Left;
  WindMinY := Top;
  WindMaxX := Right;
  WindMaxY := Bottom;
  WindMin := (Top - 1) shl 8 + Left - 1;
  WindMax := (Bottom - 1) shl 8 + Right - 1;
end;

function IsWholeScreen: Boolean;
begin
  Result := (WindMinX = 1) and (WindMinY = 1) and (WindMaxX = Columns) and (WindMaxY = Rows);
end;

procedure GotoXY(X, Y: TCrtCoord);
begin
  if (X < 1) or (Y < 1) or (WindMinX + X - 1 > WindMaxX) or (WindMinY + Y - 1 > WindMaxY) then
    Exit;
  MoveTo(WindMinX + X - 1, WindMinY + Y - 1);
  SendAll;
end;

procedure Window(Left, Top, Right, Bottom: Byte);
begin
  if (Left > Right) or (Top > Bottom) or not IsOnScreen(Left, Top) or not IsOnScreen(Right, Bottom) then
    Exit;
  SetWindow(Left, Top, Right, Bottom);
  GotoXY(1, 1);
end;

function WhereX: TCrtCoord;
begin
  Result := CursorX - WindMinX + 1;
end;

function WhereY: TCrtCoord;
begin
  FindCursor;
  Result := CursorY - WindMinY + 1;
end;

procedure PaintBlanksToEdge;
begin
  while CursorX <= WindMaxX do
    Paint(InTextAttr(' '));
end;

procedure ClrScr;
var
  Y: LongInt;
begin
  if IsWholeScreen then
  begin
    ShowAttribute(TextAttr);
    Command('2J');
    NoteBlanks(1, 1, Rows);
  end
  else
    for Y := WindMinY to WindMaxY do
    begin
      MoveTo(WindMinX, Y);
      PaintBlanksToEdge;
    end;
  GotoXY(1, 1);
end;

procedure TextMode(Mode: Word);
begin
  ClrScr;
end;

procedure ClrEol;
var
  X: LongInt;
begin
  X := CursorX;
  if WindMaxX = Columns then
  begin
    ShowAttribute(TextAttr);
    Command('K');
    if IsTerminal then
      NoteBlanks(X, CursorY, CursorY);
  end
  else
  begin
    PaintBlanksToEdge;
    MoveTo(X, CursorY);
  end;
  SendAll;
end;

{ Row First is lost. Each row from there to Last takes the text of the one beyond it, and Last is left blank. }
procedure ShiftRows(First, Last: LongInt);
var
  Step, X, Y: LongInt;
begin
  Step := Ord(Last > First) - Ord(Last < First);
  Y := First;
  while Y <> Last do
  begin
    MoveTo(WindMinX, Y);
    for X := WindMinX to WindMaxX do
      Paint(CellAt(X, Y + Step));
    Inc(Y, Step);
  end;
  if not IsTerminal then
    Send(Escape + '[' + AttributeSequence(TextAttr));
  MoveTo(WindMinX, Last);
  PaintBlanksToEdge;
end;

procedure ShiftAtCursor(IsInsertion: Boolean);
var
  X, Y: LongInt;
begin
  FindCursor;
  X := CursorX;
  Y := CursorY;
  if IsInsertion then
    ShiftRows(WindMaxY, Y)
  else
    ShiftRows(Y, WindMaxY);
  MoveTo(X, Y);
  SendAll;
end;

procedure InsLine;
begin
  ShiftAtCursor(True);
end;

procedure DelLine;
begin
  ShiftAtCursor(False);
end;

procedure StartNewLine;
begin
  if CursorY < WindMaxY then
    StartRow(WindMinX, True)
  else if IsWholeScreen then
  begin
    ShowAttribute(TextAttr);
    Send(#10#13);
    if IsTerminal then
      NoteScroll;
    CursorX := 1;
  end
  else
  begin
    ShiftRows(WindMinY, WindMaxY);
    MoveTo(WindMinX, WindMaxY);
  end;
end;
