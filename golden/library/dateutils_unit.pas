{ Unit DateUtils, and SysUtils' less common routines for dates. }
program dateutils_unit;
{$mode objfpc}{$H+}
uses
  SysUtils, DateUtils;

function Shown(Moment: TDateTime): string;
begin
  Result := ' ' + DateToISO8601(Moment);
end;

procedure Describe(Moment: TDateTime);
var
  Year, Month, Week, Day: Word;
begin
  DecodeDateWeek(Moment, Year, Week, Day);
  Write(Shown(Moment), Year:5, Week:3, Day:2, WeeksInYear(Moment):3, DayOfTheYear(Moment):4, DaysInMonth(Moment):3);
  DecodeDateMonthWeek(Moment, Year, Month, Week, Day);
  WriteLn(Month:3, Week:2, SameDate(Moment, EncodeDateMonthWeek(Year, Month, Week, Day)):5, MinuteOfTheWeek(Moment):6,
    MilliSecondOfTheYear(Moment):12, DateTimeToJulianDate(Moment):14:5);
  WriteLn(Shown(StartOfTheWeek(Moment)), Shown(EndOfTheMonth(Moment)), Shown(IncYear(Moment)),
    Shown(IncHour(Moment, -37)), Shown(IncMilliSecond(Moment)));
end;

procedure Measure(A, B: TDateTime);
var
  Years, Months, Days: Word;
begin
  PeriodBetween(A, B, Years, Months, Days);
  WriteLn(Years, Months:3, Days:3, YearsBetween(A, B):4, MonthsBetween(A, B):5, MonthsBetween(A, B, True):5,
    WeeksBetween(A, B):6, DaysBetween(A, B):7, SecondsBetween(A, B):12, HourSpan(A, B):14:4, CompareDateTime(A, B):3,
    CompareTime(A, B):3, WithinPastDays(A, B, 307):6);
end;

procedure Scan(const Pattern, S: string);
begin
  try
    WriteLn(Shown(ScanDateTime(Pattern, S)));
  except
    on E: EConvertError do
      WriteLn(E.Message);
  end;
end;

var
  Leap, Last, Old, Moment: TDateTime;
  Year, Month, Day, Weekday: Word;
begin
  Leap := EncodeDateTime(2020, 2, 29, 6, 30, 15, 250);
  Last := EndOfAYear(2020);
  Old := EncodeDate(1815, 12, 10);
  Describe(Leap);
  Describe(Last);
  Describe(EncodeDateWeek(2020, 53, DaySunday));
  Describe(Old);
  Measure(Leap, Last);
  Measure(IncYear(Leap, 4), Leap);
  Measure(Leap, IncSecond(Leap, 7));
  Measure(Old, IncDay(Old, 400));

  WriteLn(Shown(EncodeDayOfWeekInMonth(2021, 11, 4, DayThursday)), Shown(EncodeDateDay(2020, 60)),
    Shown(RecodeMinute(Leap, 59)), Shown(UnixToDateTime(1000000000)), Shown(ModifiedJulianDateToDateTime(51544.5)));
  WriteLn(Shown(UniversalTimeToLocal(Leap, -420)), Shown(DosDateTimeToDateTime(DateTimeToDosDateTime(Leap))),
    Shown(ISO8601ToDate('20201219T10:11:12.345+02:30')), Shown(ISO8601ToDateDef('2020-12-19T24:00', Leap)));
  WriteLn(DateTimeToUnix(Leap), DateTimeToUnix(Last):11, DateTimeToMac(Leap):11);
  WriteLn(TryEncodeDateWeek(2021, 53, Moment), TryRecodeDateTime(Leap, 2021, 2, 29, 0, 0, 0, 0, Moment),
    IsValidTime(24, 0, 0, 0), TimeInRange(Leap, 0.9, 0.3), DateInRange(Last, Leap, Last, False), IsPM(Last));
  try
    RecodeYear(Leap, 2021);
  except
    on E: EConvertError do
      WriteLn(E.Message);
  end;

  Scan('yyyymmdd"T"hh:mm:ss.zzz', '20200229T06:30:15.250');
  Scan('dddd, d?? mmmm yyyy'#9't am/pm', 'Friday, 3rd MAY 2019   4:05 pm');
  Scan('yyyy-mm-dd', '2020/02/29');
  Scan('yyyy-mm-dd', '2020-02');
  Scan('dd mmm', '12 Foo');

  Write(DecodeDateFully(Leap, Year, Month, Day, Weekday), Weekday);
  IncAMonth(Year, Month, Day, -12);
  Moment := Old;
  ReplaceTime(Moment, Leap);
  WriteLn(Year:5, Month:2, Day:3, Shown(Moment), MSecsToTimeStamp(TimeStampToMSecs(DateTimeToTimeStamp(Leap))).Time:9,
    FormatDateTime(' [h]:nn [s]', EncodeTimeInterval(100, 2, 3, 0), [fdoInterval]));
end.
