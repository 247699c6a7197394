{ Weeks. As in ISO 8601, a week starts on Monday, and belongs to the year and the month that its Thursday is in. }

function ThursdayOf(Moment: TDateTime): TDateTime;
begin
  Result := StartOfTheWeek(Moment) + (DayThursday - DayMonday);
end;

{ A day of a period that starts on First. Its fourth day is always in its first week. }
function DayInWeek(First: TDateTime; Week, Weekday: Word): TDateTime;
begin
  Result := StartOfTheWeek(First + 3) + (Week - 1) * DaysPerWeek + (Weekday - DayMonday);
end;

procedure DecodeDateWeek(Moment: TDateTime; out Year, Week, Weekday: Word);
begin
  Year := YearOf(ThursdayOf(Moment));
  Week := (DayOfTheYear(ThursdayOf(Moment)) - 1) div DaysPerWeek + 1;
  Weekday := DayOfTheWeek(Moment);
end;

procedure DecodeDateMonthWeek(Moment: TDateTime; out Year, Month, Week, Weekday: Word);
begin
  DecodeDayOfWeekInMonth(ThursdayOf(Moment), Year, Month, Week, Weekday);
  Weekday := DayOfTheWeek(Moment);
end;

procedure DecodeDayOfWeekInMonth(Moment: TDateTime; out Year, Month, Nth, Weekday: Word);
begin
  Year := YearOf(Moment);
  Month := MonthOf(Moment);
  Nth := NthDayOfWeek(Moment);
  Weekday := DayOfTheWeek(Moment);
end;

function NthDayOfWeek(Moment: TDateTime): Word;
begin
  Result := (DayOf(Moment) - 1) div DaysPerWeek + 1;
end;

function WeekOf(Moment: TDateTime): Word;
var
  Year: Word;
begin
  Result := WeekOfTheYear(Moment, Year);
end;

function WeekOfTheYear(Moment: TDateTime): Word;
begin
  Result := WeekOf(Moment);
end;

function WeekOfTheYear(Moment: TDateTime; out Year: Word): Word;
var
  Weekday: Word;
begin
  DecodeDateWeek(Moment, Year, Result, Weekday);
end;

function WeekOfTheMonth(Moment: TDateTime): Word;
begin
  Result := NthDayOfWeek(ThursdayOf(Moment));
end;

function WeekOfTheMonth(Moment: TDateTime; out Year, Month: Word): Word;
var
  Weekday: Word;
begin
  DecodeDateMonthWeek(Moment, Year, Month, Result, Weekday);
end;

function TryEncodeDateWeek(Year, Week: Word; out Moment: TDateTime; Weekday: Word = DayMonday): Boolean;
begin
  Result := IsValidDateWeek(Year, Week, Weekday);
  if Result then
    Moment := DayInWeek(StartOfAYear(Year), Week, Weekday);
end;

function TryEncodeDateMonthWeek(Year, Month, Week, Weekday: Word; out Moment: TDateTime): Boolean;
begin
  Result := IsValidDateMonthWeek(Year, Month, Week, Weekday);
  if Result then
    Moment := DayInWeek(StartOfAMonth(Year, Month), Week, Weekday);
end;

function TryEncodeDayOfWeekInMonth(Year, Month, Nth, Weekday: Word; out Moment: TDateTime): Boolean;
var
  First: Word;
begin
  if not IsValidDateMonthWeek(Year, Month, Nth, Weekday) then
    Exit(False);
  First := (DaysPerWeek + Weekday - DayOfTheWeek(StartOfAMonth(Year, Month))) mod DaysPerWeek + 1;
  Result := TryEncodeDate(Year, Month, First + (Nth - 1) * DaysPerWeek, Moment);
end;

function EncodeDateWeek(Year, Week: Word; Weekday: Word = DayMonday): TDateTime;
begin
  if not TryEncodeDateWeek(Year, Week, Result, Weekday) then
    InvalidDateWeekError(Year, Week, Weekday);
end;

function EncodeDateMonthWeek(Year, Month, Week, Weekday: Word): TDateTime;
begin
  if not TryEncodeDateMonthWeek(Year, Month, Week, Weekday, Result) then
    InvalidDateMonthWeekError(Year, Month, Week, Weekday);
end;

function EncodeDayOfWeekInMonth(Year, Month, Nth, Weekday: Word): TDateTime;
begin
  if not TryEncodeDayOfWeekInMonth(Year, Month, Nth, Weekday, Result) then
    InvalidDayOfWeekInMonthError(Year, Month, Nth, Weekday);
end;
