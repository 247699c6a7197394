{ The parts of a moment, and how far it is into its year, month, week and so on. }

function DateOf(Moment: TDateTime): TDateTime;
begin
  Result := Trunc(Moment);
end;

function TimeOf(Moment: TDateTime): TDateTime;
begin
  Result := Frac(Moment);
end;

function IsPM(Moment: TDateTime): Boolean;
begin
  Result := HourOf(Moment) >= 12;
end;

function YearOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).Year;
end;

function MonthOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).Month;
end;

function DayOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).Day;
end;

function HourOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).Hour;
end;

function MinuteOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).Minute;
end;

function SecondOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).Second;
end;

function MilliSecondOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).MilliSecond;
end;

function MonthOfTheYear(Moment: TDateTime): Word;
begin
  Result := MonthOf(Moment);
end;

function DayOfTheYear(Moment: TDateTime): Word;
begin
  Result := DayNumber(Moment) - Trunc(StartOfTheYear(Moment)) + 1;
end;

function DayOfTheMonth(Moment: TDateTime): Word;
begin
  Result := DayOf(Moment);
end;

{ Monday is 1. }
function DayOfTheWeek(Moment: TDateTime): Word;
begin
  Result := (DayOfWeek(DayNumber(Moment)) + 5) mod DaysPerWeek + 1;
end;

{ The milliseconds from the start of a period to a moment on that day of it. }
function Into(Day: Word; Moment: TDateTime): Int64;
begin
  Result := Int64(Day - 1) * MSecsPerDay + DateTimeToTimeStamp(Moment).Time;
end;

function HourOfTheYear(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheYear(Moment) div MSecsPerHour;
end;

function MinuteOfTheYear(Moment: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheYear(Moment) div MSecsPerMin;
end;

function SecondOfTheYear(Moment: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheYear(Moment) div MSecsPerSec;
end;

function MilliSecondOfTheYear(Moment: TDateTime): Int64;
begin
  Result := Into(DayOfTheYear(Moment), Moment);
end;

function HourOfTheMonth(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheMonth(Moment) div MSecsPerHour;
end;

function MinuteOfTheMonth(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheMonth(Moment) div MSecsPerMin;
end;

function SecondOfTheMonth(Moment: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheMonth(Moment) div MSecsPerSec;
end;

function MilliSecondOfTheMonth(Moment: TDateTime): LongWord;
begin
  Result := Into(DayOfTheMonth(Moment), Moment);
end;

function HourOfTheWeek(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheWeek(Moment) div MSecsPerHour;
end;

function MinuteOfTheWeek(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheWeek(Moment) div MSecsPerMin;
end;

function SecondOfTheWeek(Moment: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheWeek(Moment) div MSecsPerSec;
end;

function MilliSecondOfTheWeek(Moment: TDateTime): LongWord;
begin
  Result := Into(DayOfTheWeek(Moment), Moment);
end;

function HourOfTheDay(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheDay(Moment) div MSecsPerHour;
end;

function MinuteOfTheDay(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheDay(Moment) div MSecsPerMin;
end;

function SecondOfTheDay(Moment: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Moment) div MSecsPerSec;
end;

function MilliSecondOfTheDay(Moment: TDateTime): LongWord;
begin
  Result := DateTimeToTimeStamp(Moment).Time;
end;

function MinuteOfTheHour(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheHour(Moment) div MSecsPerMin;
end;

function SecondOfTheHour(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheHour(Moment) div MSecsPerSec;
end;

function MilliSecondOfTheHour(Moment: TDateTime): LongWord;
begin
  Result := DateTimeToTimeStamp(Moment).Time mod MSecsPerHour;
end;

function SecondOfTheMinute(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheMinute(Moment) div MSecsPerSec;
end;

function MilliSecondOfTheMinute(Moment: TDateTime): LongWord;
begin
  Result := DateTimeToTimeStamp(Moment).Time mod MSecsPerMin;
end;

function MilliSecondOfTheSecond(Moment: TDateTime): Word;
begin
  Result := DateTimeToTimeStamp(Moment).Time mod MSecsPerSec;
end;
