{ The Gregorian calendar. Here a year starts in March, so that its leap day comes last, and every five months from
  there have 153 days. }

const
  { From 1 March of the year 0. }
  DaysUntil1970 = 719468;

{ Day may run past the month's end. }
function DayNumber(Year, Month, Day: LongInt): LongInt;
begin
  Dec(Year, Ord(Month <= 2));
  Result := 365 * Year + Year div 4 - Year div 100 + Year div 400 + (153 * ((Month + 9) mod 12) + 2) div 5 + Day - 1 -
    DaysUntil1970;
end;

{ A file's time can be anything, so a day outside the years 1 to 9999 counts as the nearest within them. }
procedure SplitDay(Number: LongInt; out Year, Month, Day: Word);
begin
  if Number < DayNumber(1, 1, 1) then
    Number := DayNumber(1, 1, 1);
  if Number > DayNumber(9999, 12, 31) then
    Number := DayNumber(9999, 12, 31);
  Year := (Number + DaysUntil1970) div 366;
  while DayNumber(Year + 1, 1, 1) <= Number do
    Inc(Year);
  Month := 12;
  while DayNumber(Year, Month, 1) > Number do
    Dec(Month);
  Day := Number - DayNumber(Year, Month, 1) + 1;
end;

function WeekdayOf(Number: LongInt): LongInt;
const
  Thursday = 4;
begin
  Result := (Number mod 7 + 7 + Thursday) mod 7;
end;
