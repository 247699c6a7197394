{ A time zone as a POSIX rule, such as CET-1CEST,M3.5.0,M10.5.0/3: the standard time's name and hours west of Greenwich,
  then any summer time's, with the local days and times at which that starts and ends. Each Take moves Rule on. }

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
  Result := TakeCount(Rule) * MinsPerHour * SecsPerMin;
  if TakeSymbol(Rule, ':') then
    Inc(Result, TakeCount(Rule) * SecsPerMin);
  if TakeSymbol(Rule, ':') then
    Inc(Result, TakeCount(Rule));
  if IsNegative then
    Result := -Result;
end;

{ Mm.w.d is weekday d, from Sunday as 0, in week w of month m; week 5 is the last. Jn counts days from 1 without the
  leap day, and a bare n from 0 with it. }
function TakeDay(var Rule: PChar; Year: Word): TDateTime;
const
  FirstOfMarch = 60;
var
  Month, Week, Day: LongInt;
begin
  if TakeSymbol(Rule, 'M') then
  begin
    Month := (TakeCount(Rule) + 11) mod 12 + 1;
    TakeSymbol(Rule, '.');
    Week := TakeCount(Rule);
    TakeSymbol(Rule, '.');
    Result := EncodeDate(Year, Month, 1);
    Day := (TakeCount(Rule) + 8 - DayOfWeek(Result)) mod 7 + 7 * (Week - 1);
    if Day >= MonthDays[IsLeapYear(Year), Month] then
      Dec(Day, 7);
    Exit(Result + Day);
  end;
  if TakeSymbol(Rule, 'J') then
  begin
    Day := TakeCount(Rule);
    Inc(Day, Ord(IsLeapYear(Year) and (Day >= FirstOfMarch)) - 1);
  end
  else
    Day := TakeCount(Rule);
  Result := EncodeDate(Year, 1, 1) + Day;
end;

{ ,day[/time] as local seconds since 1970. }
function TakeChange(var Rule: PChar; Year: Word): Int64;
const
  UsualTime = 2 * MinsPerHour * SecsPerMin;
begin
  TakeSymbol(Rule, ',');
  Result := Round(TakeDay(Rule, Year) - UnixDateDelta) * SecsPerDay;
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
  Summer := Result + MinsPerHour * SecsPerMin;
  if Rule^ in ['+', '-', '0'..'9'] then
    Summer := -TakeSeconds(Rule);
  if Rule^ <> ',' then
    Exit;
  DecodeDate(UnixDateDelta + (When + Result) div SecsPerDay, Year, Month, Day);
  Starts := TakeChange(Rule, Year) - Result;
  Ends := TakeChange(Rule, Year) - Summer;
  { In the south, summer spans the new year. }
  if (When >= Starts) xor (When >= Ends) xor (Starts > Ends) then
    Result := Summer;
end;
