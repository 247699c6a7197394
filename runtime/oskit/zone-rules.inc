{ A time zone as a POSIX rule, such as CET-1CEST,M3.5.0,M10.5.0/3: the standard time's name and hours west of Greenwich,
  then any summer time's, with the local days and times at which that starts and ends. Each Take moves Rule on. }

const
  Minute = 60;
  Hour = 60 * Minute;

function TakeSymbol(var Rule: PChar; Symbol: Char): Boolean;
begin
  Result := Rule^ = Symbol;
  Inc(Rule, Ord(Result));
end;

function TakeCount(var Rule: PChar): LongInt;
begin
  Result := 0;
  while Rule^ in ['0'..'9'] do
  begin
    Result := 10 * Result + Ord(Rule^) - Ord('0');
    Inc(Rule);
  end;
end;

procedure TakeZoneName(var Rule: PChar);
begin
  if Rule^ = '<' then
    while not TakeSymbol(Rule, '>') and (Rule^ <> #0) do
      Inc(Rule)
  else
    while Rule^ in ['A'..'Z', 'a'..'z'] do
      Inc(Rule);
end;

{ [sign]hours[:minutes[:seconds]] }
function TakeSeconds(var Rule: PChar): LongInt;
var
  IsNegative: Boolean;
begin
  IsNegative := not TakeSymbol(Rule, '+') and TakeSymbol(Rule, '-');
  Result := TakeCount(Rule) * Hour;
  if TakeSymbol(Rule, ':') then
    Inc(Result, TakeCount(Rule) * Minute);
  if TakeSymbol(Rule, ':') then
    Inc(Result, TakeCount(Rule));
  if IsNegative then
    Result := -Result;
end;

{ Mm.w.d is weekday d, from Sunday as 0, in week w of month m; week 5 is the last. Jn counts days from 1 without the
  leap day, and a bare n from 0 with it. }
function TakeDay(var Rule: PChar; Year: Word): LongInt;
const
  FirstOfMarch = 60;
var
  Month, Week, Day, First: LongInt;
begin
  if TakeSymbol(Rule, 'M') then
  begin
    Month := (TakeCount(Rule) + 11) mod 12 + 1;
    TakeSymbol(Rule, '.');
    Week := TakeCount(Rule);
    TakeSymbol(Rule, '.');
    First := DayNumber(Year, Month, 1);
    Result := First + (TakeCount(Rule) + 7 - WeekdayOf(First)) mod 7 + 7 * (Week - 1);
    if Result >= DayNumber(Year + Month div 12, Month mod 12 + 1, 1) then
      Dec(Result, 7);
  end
  else if TakeSymbol(Rule, 'J') then
  begin
    Day := TakeCount(Rule);
    if Day < FirstOfMarch then
      Result := DayNumber(Year, 1, Day)
    else
      Result := DayNumber(Year, 3, 1) + Day - FirstOfMarch;
  end
  else
    Result := DayNumber(Year, 1, 1) + TakeCount(Rule);
end;

{ ,day[/time] as local seconds since 1970. }
function TakeChange(var Rule: PChar; Year: Word): Int64;
const
  UsualTime = 2 * Hour;
begin
  TakeSymbol(Rule, ',');
  Result := Int64(TakeDay(Rule, Year)) * SecondsPerDay;
  if TakeSymbol(Rule, '/') then
    Inc(Result, TakeSeconds(Rule))
  else
    Inc(Result, UsualTime);
end;

{ Seconds east of Greenwich at a Unix time. }
function OffsetByRule(Rule: PChar; When: Int64): LongInt;
var
  Summer: LongInt;
  Year, Month, Day: Word;
  Starts, Ends: Int64;
begin
  TakeZoneName(Rule);
  Result := -TakeSeconds(Rule);
  TakeZoneName(Rule);
  Summer := Result + Hour;
  if Rule^ in ['+', '-', '0'..'9'] then
    Summer := -TakeSeconds(Rule);
  if Rule^ <> ',' then
    Exit;
  SplitDay((When + Result) div SecondsPerDay, Year, Month, Day);
  Starts := TakeChange(Rule, Year) - Result;
  Ends := TakeChange(Rule, Year) - Summer;
  { In the south, summer spans the new year. }
  if (When >= Starts) xor (When >= Ends) xor (Starts > Ends) then
    Result := Summer;
end;
