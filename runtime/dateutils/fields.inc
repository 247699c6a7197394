{ A moment from its fields, and with some of them changed. }

const
  Kept = RecodeLeaveFieldAsIs;

procedure RefuseMoment(const Written: string);
begin
  raise EConvertError.CreateFmt('Invalid date/timestamp : "%s"', [Written]);
end;

{ With no Base, a field that is kept is shown as question marks. }
procedure InvalidDateTimeError(Year, Month, Day, Hour, Minute, Second, Millisecond: Word; Base: TDateTime = 0);

  function Shown(Given: Word; Width: LongInt): string;
  begin
    if (Given = Kept) and (Base = 0) then
      Result := StringOfChar('?', Width)
    else
      Result := Format('%.*d', [Width, Given]);
  end;

begin
  RefuseMoment(Format('%s-%s-%s %s:%s:%s.%s',
    [Shown(Year, 4), Shown(Month, 2), Shown(Day, 2), Shown(Hour, 2), Shown(Minute, 2), Shown(Second, 2),
    Shown(Millisecond, 3)]));
end;

procedure InvalidDateDayError(Year, Day: Word);
begin
  raise EConvertError.CreateFmt('Year %d does not have a day number %d', [Year, Day]);
end;

procedure InvalidDateWeekError(Year, Week, Weekday: Word);
begin
  raise EConvertError.CreateFmt('%d %d %d is not a valid dateweek', [Year, Week, Weekday]);
end;

procedure InvalidDateMonthWeekError(Year, Month, Week, Weekday: Word);
begin
  raise EConvertError.CreateFmt('Year %d, month %d, Week %d and day %d is not a valid date.',
    [Year, Month, Week, Weekday]);
end;

procedure InvalidDayOfWeekInMonthError(Year, Month, Nth, Weekday: Word);
begin
  raise EConvertError.CreateFmt('Year %d Month %d NDow %d DOW %d is not a valid date', [Year, Month, Nth, Weekday]);
end;

function TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, Millisecond: Word; out Moment: TDateTime): Boolean;
var
  Time: TDateTime;
begin
  Result := TryEncodeDate(Year, Month, Day, Moment) and TryEncodeTime(Hour, Minute, Second, Millisecond, Time);
  if Result then
    Moment := ComposeDateTime(Moment, Time);
end;

function EncodeDateTime(Year, Month, Day, Hour, Minute, Second, Millisecond: Word): TDateTime;
begin
  if not TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, Millisecond, Result) then
    InvalidDateTimeError(Year, Month, Day, Hour, Minute, Second, Millisecond);
end;

procedure DecodeDateTime(Moment: TDateTime; out Year, Month, Day, Hour, Minute, Second, Millisecond: Word);
begin
  DecodeDate(Moment, Year, Month, Day);
  DecodeTime(Moment, Hour, Minute, Second, Millisecond);
end;

function TryEncodeDateDay(Year, Day: Word; out Moment: TDateTime): Boolean;
begin
  Result := IsValidDateDay(Year, Day);
  if Result then
    Moment := StartOfADay(Year, Day);
end;

function EncodeDateDay(Year, Day: Word): TDateTime;
begin
  if not TryEncodeDateDay(Year, Day, Result) then
    InvalidDateDayError(Year, Day);
end;

procedure DecodeDateDay(Moment: TDateTime; out Year, Day: Word);
begin
  Year := YearOf(Moment);
  Day := DayOfTheYear(Moment);
end;

function TryEncodeTimeInterval(Hour, Minute, Second, Millisecond: Word; out Time: TDateTime): Boolean;
begin
  Result := TryEncodeTime(Hour mod HoursPerDay, Minute, Second, Millisecond, Time);
  if Result then
    Time := Time + Hour div HoursPerDay;
end;

function EncodeTimeInterval(Hour, Minute, Second, Millisecond: Word): TDateTime;
begin
  if not TryEncodeTimeInterval(Hour, Minute, Second, Millisecond, Result) then
    raise EConvertError.CreateFmt('%d:%d:%d.%d is not a valid time specification', [Hour, Minute, Second, Millisecond]);
end;

function TryRecodeDateTime(Moment: TDateTime; Year, Month, Day, Hour, Minute, Second, Millisecond: Word;
  out Changed: TDateTime): Boolean;

  function Chosen(Given, Old: Word): Word;
  begin
    Result := IfThen(Given = Kept, Old, Given);
  end;

var
  Old: TSystemTime;
begin
  Old := PartsOf(Moment);
  Result := TryEncodeDateTime(Chosen(Year, Old.Year), Chosen(Month, Old.Month), Chosen(Day, Old.Day),
    Chosen(Hour, Old.Hour), Chosen(Minute, Old.Minute), Chosen(Second, Old.Second),
    Chosen(Millisecond, Old.MilliSecond), Changed);
end;

function RecodeDateTime(Moment: TDateTime; Year, Month, Day, Hour, Minute, Second, Millisecond: Word): TDateTime;
begin
  if not TryRecodeDateTime(Moment, Year, Month, Day, Hour, Minute, Second, Millisecond, Result) then
    InvalidDateTimeError(Year, Month, Day, Hour, Minute, Second, Millisecond, Moment);
end;

function RecodeDate(Moment: TDateTime; Year, Month, Day: Word): TDateTime;
begin
  Result := RecodeDateTime(Moment, Year, Month, Day, Kept, Kept, Kept, Kept);
end;

function RecodeTime(Moment: TDateTime; Hour, Minute, Second, Millisecond: Word): TDateTime;
begin
  Result := RecodeDateTime(Moment, Kept, Kept, Kept, Hour, Minute, Second, Millisecond);
end;

function RecodeYear(Moment: TDateTime; Year: Word): TDateTime;
begin
  Result := RecodeDate(Moment, Year, Kept, Kept);
end;

function RecodeMonth(Moment: TDateTime; Month: Word): TDateTime;
begin
  Result := RecodeDate(Moment, Kept, Month, Kept);
end;

function RecodeDay(Moment: TDateTime; Day: Word): TDateTime;
begin
  Result := RecodeDate(Moment, Kept, Kept, Day);
end;

function RecodeHour(Moment: TDateTime; Hour: Word): TDateTime;
begin
  Result := RecodeTime(Moment, Hour, Kept, Kept, Kept);
end;

function RecodeMinute(Moment: TDateTime; Minute: Word): TDateTime;
begin
  Result := RecodeTime(Moment, Kept, Minute, Kept, Kept);
end;

function RecodeSecond(Moment: TDateTime; Second: Word): TDateTime;
begin
  Result := RecodeTime(Moment, Kept, Kept, Second, Kept);
end;

function RecodeMilliSecond(Moment: TDateTime; Millisecond: Word): TDateTime;
begin
  Result := RecodeTime(Moment, Kept, Kept, Kept, Millisecond);
end;
