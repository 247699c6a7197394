{ The clock, and the forms that a time takes. }

function WeekDay(Year, Month, Day: LongInt): LongInt;
begin
  Result := WeekdayOf(DayNumber(Year, Month, Day));
end;

function LocalTime(UnixTime: Int64): DateTime;
var
  Seconds: LongInt;
begin
  Inc(UnixTime, LocalOffset);
  Seconds := (UnixTime mod SecondsPerDay + SecondsPerDay) mod SecondsPerDay;
  SplitDay((UnixTime - Seconds) div SecondsPerDay, Result.Year, Result.Month, Result.Day);
  Result.Hour := Seconds div 3600;
  Result.Min := Seconds div 60 mod 60;
  Result.Sec := Seconds mod 60;
end;

function UnixTimeOf(const Moment: DateTime): Int64;
begin
  with Moment do
    Result := Int64(DayNumber(Year, Month, Day)) * SecondsPerDay + (Hour * 60 + Min) * 60 + Sec - LocalOffset;
end;

procedure UnixDateToDt(UnixTime: LongInt; var Moment: DateTime);
begin
  Moment := LocalTime(UnixTime);
end;

function DTToUnixDate(Moment: DateTime): LongInt;
begin
  Result := UnixTimeOf(Moment);
end;

procedure PackTime(var Moment: DateTime; var Time: LongInt);
begin
  with Moment do
    Time := (LongInt(Year) - 1980) shl 25 + Month shl 21 + Day shl 16 + Hour shl 11 + Min shl 5 + Sec div 2;
end;

procedure UnpackTime(Time: LongInt; var Moment: DateTime);
begin
  Moment.Year := 1980 + Time shr 25 and 127;
  Moment.Month := Time shr 21 and 15;
  Moment.Day := Time shr 16 and 31;
  Moment.Hour := Time shr 11 and 31;
  Moment.Min := Time shr 5 and 63;
  Moment.Sec := 2 * (Time and 31);
end;

function GetMsCount: Int64;
begin
  Result := OsClock div 1000000;
end;

procedure GetDate(var Year, Month, Day, DayOfWeek: Word);
var
  Now: DateTime;
begin
  Now := LocalTime(GetMsCount div 1000);
  Year := Now.Year;
  Month := Now.Month;
  Day := Now.Day;
  DayOfWeek := WeekDay(Now.Year, Now.Month, Now.Day);
end;

procedure GetTime(var Hour, Minute, Second, Hundredths: Word);
var
  Milliseconds: Int64;
  Now: DateTime;
begin
  Milliseconds := GetMsCount;
  Now := LocalTime(Milliseconds div 1000);
  Hour := Now.Hour;
  Minute := Now.Min;
  Second := Now.Sec;
  Hundredths := Milliseconds mod 1000 div 10;
end;
