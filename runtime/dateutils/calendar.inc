{ The calendar: which dates there are, and how long its periods last. }

function IsValidDate(Year, Month, Day: Word): Boolean;
var
  Unused: TDateTime;
begin
  Result := TryEncodeDate(Year, Month, Day, Unused);
end;

{ 24:00 is valid, though it cannot be encoded. }
function IsValidTime(Hour, Minute, Second, Millisecond: Word): Boolean;
var
  Unused: TDateTime;
begin
  Result := TryEncodeTime(Hour, Minute, Second, Millisecond, Unused) or
    (Hour = HoursPerDay) and (Minute + Second + Millisecond = 0);
end;

function IsValidDateTime(Year, Month, Day, Hour, Minute, Second, Millisecond: Word): Boolean;
begin
  Result := IsValidDate(Year, Month, Day) and IsValidTime(Hour, Minute, Second, Millisecond);
end;

function IsValidDateDay(Year, Day: Word): Boolean;
begin
  Result := IsValidDate(Year, 1, 1) and InRange(Day, 1, DaysInAYear(Year));
end;

function IsValidDateWeek(Year, Week, Weekday: Word): Boolean;
begin
  Result := IsValidDate(Year, 1, 1) and InRange(Week, 1, WeeksInAYear(Year)) and InRange(Weekday, 1, DaysPerWeek);
end;

function IsValidDateMonthWeek(Year, Month, Week, Weekday: Word): Boolean;
begin
  Result := IsValidDate(Year, Month, 1) and InRange(Week, 1, 5) and InRange(Weekday, 1, DaysPerWeek);
end;

function IsInLeapYear(Moment: TDateTime): Boolean;
begin
  Result := IsLeapYear(YearOf(Moment));
end;

function DaysInAYear(Year: Word): Word;
begin
  Result := DaysPerYear[IsLeapYear(Year)];
end;

function DaysInYear(Moment: TDateTime): Word;
begin
  Result := DaysInAYear(YearOf(Moment));
end;

function DaysInAMonth(Year, Month: Word): Word;
begin
  if InRange(Month, 1, MonthsPerYear) then
    Result := MonthDays[IsLeapYear(Year)][Month]
  else
    Result := 0;
end;

function DaysInMonth(Moment: TDateTime): Word;
begin
  Result := DaysInAMonth(YearOf(Moment), MonthOf(Moment));
end;

{ 28 December is always in the last week. }
function WeeksInAYear(Year: Word): Word;
begin
  Result := WeekOf(EncodeDate(Year, MonthDecember, 28));
end;

function WeeksInYear(Moment: TDateTime): Word;
begin
  Result := WeeksInAYear(YearOf(Moment));
end;

function PreviousDayOfWeek(Weekday: Word): Word;
begin
  if not InRange(Weekday, 1, DaysPerWeek) then
    raise EConvertError.CreateFmt('%d is not a valid day of the week', [Weekday]);
  Result := (Weekday + 5) mod DaysPerWeek + 1;
end;

function Today: TDateTime;
begin
  Result := Date;
end;

function Yesterday: TDateTime;
begin
  Result := Date - 1;
end;

function Tomorrow: TDateTime;
begin
  Result := Date + 1;
end;
