{ Before 30 December 1899 a TDateTime counts days backwards but the time of day forwards, so -1.25 is 6 a.m. on the
  29th. Arithmetic is therefore done on a timeline, where that is -0.75. }

function OnTimeline(Moment: TDateTime): Double;
begin
  if Moment >= 0 then
    Result := Moment
  else
    Result := Int(Moment) - Frac(Moment);
end;

{ Rounds where a moment just short of midnight would be taken for one on the day before. }
function OffTimeline(Days: Double): TDateTime;
var
  Milliseconds, IntoDay: Int64;
begin
  if Days >= 0 then
    Exit(Days);
  Milliseconds := Round(Days * MSecsPerDay);
  IntoDay := (Milliseconds mod MSecsPerDay + MSecsPerDay) mod MSecsPerDay;
  Result := ComposeDateTime((Milliseconds - IntoDay) div MSecsPerDay, IntoDay / Double(MSecsPerDay));
end;

function Later(Moment: TDateTime; Days: Double): TDateTime;
begin
  Result := OffTimeline(OnTimeline(Moment) + Days);
end;

{ The date that DecodeDate gives, which may be rounded up to the next. }
function DayNumber(Moment: TDateTime): LongInt;
begin
  Result := DateTimeToTimeStamp(Moment).Date - DateDelta;
end;

function PartsOf(Moment: TDateTime): TSystemTime;
begin
  DateTimeToSystemTime(Moment, Result);
end;
