{ The time between two moments, in either order, and moments that are some time later. }

function DaySpan(A, B: TDateTime): Double;
begin
  Result := Abs(OnTimeline(A) - OnTimeline(B));
end;

function YearSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / ApproxDaysPerYear;
end;

function MonthSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / ApproxDaysPerMonth;
end;

function WeekSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / DaysPerWeek;
end;

function HourSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * HoursPerDay;
end;

function MinuteSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * MinsPerDay;
end;

function SecondSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * SecsPerDay;
end;

function MilliSecondSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * MSecsPerDay;
end;

{ The others count whole units of this, so that the error in a Double does not lose one. }
function MilliSecondsBetween(A, B: TDateTime): Int64;
begin
  Result := Trunc(MilliSecondSpan(A, B) + 0.5);
end;

function SecondsBetween(A, B: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerSec;
end;

function MinutesBetween(A, B: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerMin;
end;

function HoursBetween(A, B: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerHour;
end;

function DaysBetween(A, B: TDateTime): LongInt;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerDay;
end;

function WeeksBetween(A, B: TDateTime): LongInt;
begin
  Result := MilliSecondsBetween(A, B) div (DaysPerWeek * MSecsPerDay);
end;

{ By the calendar. Where the odd days span the end of a month, it has the length of the earlier date's month. }
procedure PeriodBetween(A, B: TDateTime; out Years, Months, Days: Word);
var
  First, Last: TSystemTime;
  AllMonths, OddDays: LongInt;
begin
  First := PartsOf(Min(A, B));
  Last := PartsOf(Max(A, B));
  AllMonths := (Last.Year - First.Year) * MonthsPerYear + Last.Month - First.Month;
  OddDays := Last.Day - First.Day;
  if OddDays < 0 then
  begin
    Dec(AllMonths);
    Inc(OddDays, DaysInAMonth(First.Year, First.Month));
  end;
  Years := AllMonths div MonthsPerYear;
  Months := AllMonths mod MonthsPerYear;
  Days := OddDays;
end;

function MonthsBetween(A, B: TDateTime; Exact: Boolean = False): LongInt;
var
  Years, Months, Days: Word;
begin
  if not Exact then
    Exit(Trunc(MilliSecondsBetween(A, B) / (ApproxDaysPerMonth * MSecsPerDay)));
  PeriodBetween(A, B, Years, Months, Days);
  Result := Years * MonthsPerYear + Months;
end;

function YearsBetween(A, B: TDateTime; Exact: Boolean = False): LongInt;
begin
  if Exact then
    Result := MonthsBetween(A, B, True) div MonthsPerYear
  else
    Result := Trunc(MilliSecondsBetween(A, B) / (ApproxDaysPerYear * MSecsPerDay));
end;

function WithinPastYears(A, B: TDateTime; Count: LongInt): Boolean;
begin
  Result := YearsBetween(A, B) <= Count;
end;

function WithinPastMonths(A, B: TDateTime; Count: LongInt): Boolean;
begin
  Result := MonthsBetween(A, B) <= Count;
end;

function WithinPastWeeks(A, B: TDateTime; Count: LongInt): Boolean;
begin
  Result := WeeksBetween(A, B) <= Count;
end;

function WithinPastDays(A, B: TDateTime; Count: LongInt): Boolean;
begin
  Result := DaysBetween(A, B) <= Count;
end;

function WithinPastHours(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := HoursBetween(A, B) <= Count;
end;

function WithinPastMinutes(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := MinutesBetween(A, B) <= Count;
end;

function WithinPastSeconds(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := SecondsBetween(A, B) <= Count;
end;

function WithinPastMilliSeconds(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := MilliSecondsBetween(A, B) <= Count;
end;

function IncYear(Moment: TDateTime; Count: LongInt = 1): TDateTime;
var
  Parts: TSystemTime;
begin
  Parts := PartsOf(Moment);
  with Parts do
  begin
    Year := EnsureRange(Int64(Year) + Count, 0, Kept - 1);
    Result := EncodeDateTime(Year, Month, Min(Day, DaysInAMonth(Year, Month)), Hour, Minute, Second, MilliSecond);
  end;
end;

function IncWeek(Moment: TDateTime; Count: LongInt = 1): TDateTime;
begin
  Result := Later(Moment, Int64(Count) * DaysPerWeek);
end;

function IncDay(Moment: TDateTime; Count: LongInt = 1): TDateTime;
begin
  Result := Later(Moment, Count);
end;

function IncHour(Moment: TDateTime; Count: Int64 = 1): TDateTime;
begin
  Result := Later(Moment, Count / HoursPerDay);
end;

function IncMinute(Moment: TDateTime; Count: Int64 = 1): TDateTime;
begin
  Result := Later(Moment, Count / MinsPerDay);
end;

function IncSecond(Moment: TDateTime; Count: Int64 = 1): TDateTime;
begin
  Result := Later(Moment, Count / SecsPerDay);
end;

function IncMilliSecond(Moment: TDateTime; Count: Int64 = 1): TDateTime;
begin
  Result := Later(Moment, Count / MSecsPerDay);
end;
