{ The ANSI sequences that a program writes for itself. They are carried out here, so that the copy stays true. }

{ Takes the first of the numbers off Parameters. }
function TakeParameter(var Parameters: ShortString): LongInt;
begin
  Result := 0;
  while (Parameters <> '') and (Parameters[1] in ['0'..'9']) do
  begin
    Result := (10 * Result + Ord(Parameters[1]) - Ord('0')) mod 10000;
    Delete(Parameters, 1, 1);
  end;
  Delete(Parameters, 1, 1);
end;

{ A distance or a position, which is 1 if it is left out. }
function TakeSteps(var Parameters: ShortString): LongInt;
begin
  Result := TakeParameter(Parameters);
  if Result = 0 then
    Result := 1;
end;

procedure SetRendition(Code: LongInt);
const
  Colours: array[0..7] of Byte = (Black, Red, Green, Brown, Blue, Magenta, Cyan, LightGray);
begin
  case Code of
    0: TextAttr := LightGray;
    1: TextAttr := TextAttr or DarkGray;
    5: TextAttr := TextAttr or Blink;
    30..37: TextAttr := TextAttr and not 7 or Colours[Code - 30];
    40..47: TextBackground(Colours[Code - 40]);
  end;
end;

function Clamped(Value, Highest: LongInt): LongInt;
begin
  Result := Value;
  if Result > Highest then
    Result := Highest;
  if Result < 1 then
    Result := 1;
end;

procedure MoveBy(Across, Down: LongInt);
begin
  GotoXY(Clamped(WhereX + Across, WindMaxX - WindMinX + 1), Clamped(WhereY + Down, WindMaxY - WindMinY + 1));
end;

{ False if the action is not one that fpc knows. }
function CarryOut(Parameters: ShortString; Action: Char): Boolean;
var
  Row: LongInt;
begin
  Result := True;
  case Action of
    'A': MoveBy(0, -TakeSteps(Parameters));
    'B': MoveBy(0, TakeSteps(Parameters));
    'C': MoveBy(TakeSteps(Parameters), 0);
    'D': MoveBy(-TakeSteps(Parameters), 0);
    'H':
      begin
        Row := TakeSteps(Parameters);
        GotoXY(Clamped(TakeSteps(Parameters), High(TCrtCoord)), Clamped(Row, High(TCrtCoord)));
      end;
    'J':
      if TakeParameter(Parameters) = 2 then
        ClrScr;
    'K': ClrEol;
    'h':
      begin
        Result := Parameters = '?25';
        if Result then
          Command('?25h');
      end;
    'm':
      while Parameters <> '' do
        SetRendition(TakeParameter(Parameters));
  else
    Result := False;
  end;
end;
