{ Comparing. Moments are the same if they are less than a millisecond apart. }

function SameDateTime(A, B: TDateTime): Boolean;
begin
  Result := DaySpan(A, B) < OneMillisecond;
end;

function SameDate(A, B: TDateTime): Boolean;
begin
  Result := Trunc(A) = Trunc(B);
end;

function SameTime(A, B: TDateTime): Boolean;
begin
  Result := CompareTime(A, B) = EqualsValue;
end;

function CompareDateTime(A, B: TDateTime): TValueRelationship;
begin
  if SameDateTime(A, B) then
    Result := EqualsValue
  else
    Result := Sign(OnTimeline(A) - OnTimeline(B));
end;

function CompareDate(A, B: TDateTime): TValueRelationship;
begin
  Result := CompareValue(Trunc(A), Trunc(B));
end;

function CompareTime(A, B: TDateTime): TValueRelationship;
begin
  Result := CompareDateTime(Abs(Frac(A)), Abs(Frac(B)));
end;

function IsSameDay(A, B: TDateTime): Boolean;
begin
  Result := SameDate(A, B);
end;

function IsSameMonth(A, B: TDateTime): Boolean;
begin
  Result := (YearOf(A) = YearOf(B)) and (MonthOf(A) = MonthOf(B));
end;

function IsToday(Moment: TDateTime): Boolean;
begin
  Result := SameDate(Moment, Date);
end;

function Precedes(A, B: TDateTime; OrEquals: Boolean): Boolean;
begin
  Result := CompareDateTime(A, B) < Ord(OrEquals);
end;

function DateTimeInRange(Moment, First, Last: TDateTime; Inclusive: Boolean = True): Boolean;
begin
  Result := Precedes(First, Moment, Inclusive) and Precedes(Moment, Last, Inclusive);
end;

function DateInRange(Day, First, Last: TDate; Inclusive: Boolean = True): Boolean;
begin
  Result := DateTimeInRange(DateOf(Day), DateOf(First), DateOf(Last), Inclusive);
end;

{ The range may span midnight. }
function TimeInRange(Time, First, Last: TTime; Inclusive: Boolean = True): Boolean;
begin
  Time := Abs(Frac(Time));
  First := Abs(Frac(First));
  Last := Abs(Frac(Last));
  if Precedes(Last, First, False) then
    Result := Precedes(First, Time, Inclusive) or Precedes(Time, Last, Inclusive)
  else
    Result := DateTimeInRange(Time, First, Last, Inclusive);
end;
