{ The first and the last millisecond of a period. }

function StartOfTheDay(Moment: TDateTime): TDateTime;
begin
  Result := DateOf(Moment);
end;

function EndOfTheDay(Moment: TDateTime): TDateTime;
begin
  Result := RecodeTime(Moment, 23, 59, 59, 999);
end;

function StartOfADay(Year, Month, Day: Word): TDateTime;
begin
  Result := EncodeDate(Year, Month, Day);
end;

function EndOfADay(Year, Month, Day: Word): TDateTime;
begin
  Result := EndOfTheDay(StartOfADay(Year, Month, Day));
end;

function StartOfADay(Year, Day: Word): TDateTime;
begin
  Result := StartOfAYear(Year) + Day - 1;
end;

function EndOfADay(Year, Day: Word): TDateTime;
begin
  Result := EndOfTheDay(StartOfADay(Year, Day));
end;

function StartOfTheWeek(Moment: TDateTime): TDateTime;
begin
  Result := DayNumber(Moment) - (DayOfTheWeek(Moment) - DayMonday);
end;

function EndOfTheWeek(Moment: TDateTime): TDateTime;
begin
  Result := EndOfTheDay(StartOfTheWeek(Moment) + (DaySunday - DayMonday));
end;

function StartOfAWeek(Year, Week: Word; Weekday: Word = DayMonday): TDateTime;
begin
  Result := EncodeDateWeek(Year, Week, Weekday);
end;

function EndOfAWeek(Year, Week: Word; Weekday: Word = DaySunday): TDateTime;
begin
  Result := EndOfTheDay(EncodeDateWeek(Year, Week, Weekday));
end;

function StartOfAMonth(Year, Month: Word): TDateTime;
begin
  Result := EncodeDate(Year, Month, 1);
end;

function EndOfAMonth(Year, Month: Word): TDateTime;
begin
  Result := EncodeDateTime(Year, Month, DaysInAMonth(Year, Month), 23, 59, 59, 999);
end;

function StartOfTheMonth(Moment: TDateTime): TDateTime;
begin
  Result := StartOfAMonth(YearOf(Moment), MonthOf(Moment));
end;

function EndOfTheMonth(Moment: TDateTime): TDateTime;
begin
  Result := EndOfAMonth(YearOf(Moment), MonthOf(Moment));
end;

function StartOfAYear(Year: Word): TDateTime;
begin
  Result := StartOfAMonth(Year, MonthJanuary);
end;

function EndOfAYear(Year: Word): TDateTime;
begin
  Result := EndOfAMonth(Year, MonthDecember);
end;

function StartOfTheYear(Moment: TDateTime): TDateTime;
begin
  Result := StartOfAYear(YearOf(Moment));
end;

function EndOfTheYear(Moment: TDateTime): TDateTime;
begin
  Result := EndOfAYear(YearOf(Moment));
end;
