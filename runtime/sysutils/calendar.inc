{ A TDateTime counts days from 30 December 1899. Its fraction is the time of day, whatever its sign. }

function IsLeapYear(Year: Word): Boolean;
begin
  Result := (Year mod 4 = 0) and ((Year mod 100 <> 0) or (Year mod 400 = 0));
end;

function DaysBefore(Year: LongInt): LongInt;
begin
  Dec(Year);
  Result := 365 * Year + Year div 4 - Year div 100 + Year div 400;
end;

function TryEncodeDate(Year, Month, Day: Word; out Date: TDateTime): Boolean;
var
  Earlier: LongInt;
begin
  Result := (Year >= 1) and (Year <= 9999) and (Month >= 1) and (Month <= 12) and (Day >= 1) and
    (Day <= MonthDays[IsLeapYear(Year)][Month]);
  if not Result then
    Exit;
  Date := DaysBefore(Year) + Day - DateDelta;
  for Earlier := 1 to Month - 1 do
    Date := Date + MonthDays[IsLeapYear(Year)][Earlier];
end;

function TryEncodeTime(Hour, Minute, Second, Millisecond: Word; out Time: TDateTime): Boolean;
begin
  Result := (Hour < HoursPerDay) and (Minute < MinsPerHour) and (Second < SecsPerMin) and (Millisecond < MSecsPerSec);
  if Result then
    Time := (((Hour * MinsPerHour + Minute) * SecsPerMin + Second) * MSecsPerSec + Millisecond) / Double(MSecsPerDay);
end;

function EncodeDate(Year, Month, Day: Word): TDateTime;
begin
  if not TryEncodeDate(Year, Month, Day, Result) then
    raise EConvertError.CreateFmt('%d-%d-%d is not a valid date specification', [Year, Month, Day]);
end;

function EncodeTime(Hour, Minute, Second, Millisecond: Word): TDateTime;
begin
  if not TryEncodeTime(Hour, Minute, Second, Millisecond, Result) then
    raise EConvertError.CreateFmt('%d:%d:%d.%d is not a valid time specification', [Hour, Minute, Second, Millisecond]);
end;

function ComposeDateTime(Date, Time: TDateTime): TDateTime;
begin
  if Date < 0 then
    Result := Int(Date) - Abs(Frac(Time))
  else
    Result := Int(Date) + Abs(Frac(Time));
end;

function DateTimeToTimeStamp(Moment: TDateTime): TTimeStamp;
var
  Milliseconds: Int64;
begin
  Milliseconds := Trunc(Abs(Moment) * MSecsPerDay + 0.5);
  Result.Time := Milliseconds mod MSecsPerDay;
  Result.Date := DateDelta + (1 - 2 * Ord(Moment < 0)) * (Milliseconds div MSecsPerDay);
end;

function TimeStampToDateTime(const Stamp: TTimeStamp): TDateTime;
begin
  Result := ComposeDateTime(Stamp.Date - DateDelta, Stamp.Time / Double(MSecsPerDay));
end;

{ All are 0 for a date before the year 1. One after the year 9999 counts as its last day. }
procedure DecodeDate(Date: TDateTime; out Year, Month, Day: Word);
var
  Days: LongInt;
begin
  Days := DateTimeToTimeStamp(Date).Date;
  Year := 0;
  Month := 0;
  Day := 0;
  if Days <= 0 then
    Exit;
  if Days > DaysBefore(10000) then
    Days := DaysBefore(10000);
  Year := Days div 366 + 1;
  while DaysBefore(Year + 1) < Days do
    Inc(Year);
  Day := Days - DaysBefore(Year);
  Month := 1;
  while Day > MonthDays[IsLeapYear(Year)][Month] do
  begin
    Dec(Day, MonthDays[IsLeapYear(Year)][Month]);
    Inc(Month);
  end;
end;

procedure DecodeTime(Time: TDateTime; out Hour, Minute, Second, Millisecond: Word);
var
  Total: LongInt;
begin
  Total := DateTimeToTimeStamp(Time).Time;
  Millisecond := Total mod MSecsPerSec;
  Total := Total div MSecsPerSec;
  Second := Total mod SecsPerMin;
  Minute := Total div SecsPerMin mod MinsPerHour;
  Hour := Total div SecsPerHour;
end;

{ Sunday is 1. }
function DayOfWeek(Date: TDateTime): LongInt;
begin
  Result := (Trunc(Date) mod 7 + 13) mod 7 + 1;
end;

procedure DateTimeToSystemTime(Moment: TDateTime; out Parts: TSystemTime);
begin
  DecodeDate(Moment, Parts.Year, Parts.Month, Parts.Day);
  DecodeTime(Moment, Parts.Hour, Parts.Minute, Parts.Second, Parts.MilliSecond);
  Parts.DayOfWeek := DayOfWeek(Moment) - 1;
end;

function SystemTimeToDateTime(const Parts: TSystemTime): TDateTime;
begin
  with Parts do
    Result := ComposeDateTime(EncodeDate(Year, Month, Day), EncodeTime(Hour, Minute, Second, MilliSecond));
end;

procedure IncAMonth(var Year, Month, Day: Word; Months: LongInt = 1);
begin
  Inc(Months, 12 * Year + Month - 1);
  Year := Months div 12;
  Month := Abs(Months mod 12) + 1;
  if Day > MonthDays[IsLeapYear(Year)][Month] then
    Day := MonthDays[IsLeapYear(Year)][Month];
end;

function IncMonth(Moment: TDateTime; Months: LongInt = 1): TDateTime;
var
  Year, Month, Day: Word;
begin
  DecodeDate(Moment, Year, Month, Day);
  IncAMonth(Year, Month, Day, Months);
  Result := ComposeDateTime(EncodeDate(Year, Month, Day), Moment);
end;

function DecodeDateFully(Moment: TDateTime; out Year, Month, Day, Weekday: Word): Boolean;
begin
  DecodeDate(Moment, Year, Month, Day);
  Weekday := DayOfWeek(Moment);
  Result := IsLeapYear(Year);
end;

procedure ReplaceDate(var Moment: TDateTime; Date: TDateTime);
begin
  Moment := ComposeDateTime(Date, Moment);
end;

procedure ReplaceTime(var Moment: TDateTime; Time: TDateTime);
begin
  Moment := ComposeDateTime(Moment, Time);
end;

function MSecsToTimeStamp(Milliseconds: Comp): TTimeStamp;
begin
  Result.Date := Trunc(Milliseconds) div MSecsPerDay;
  Result.Time := Trunc(Milliseconds) mod MSecsPerDay;
end;

function TimeStampToMSecs(const Stamp: TTimeStamp): Comp;
begin
  Result := Int64(Stamp.Date) * MSecsPerDay + Stamp.Time;
end;

function FloatToDateTime(Value: Extended): TDateTime;
begin
  if (Value < MinDateTime) or (Value > MaxDateTime) then
    raise EConvertError.CreateFmt('%f is not a valid date/time value.', [Value]);
  Result := Value;
end;
