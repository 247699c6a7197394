{ expect: oracle=spec }
{ Where fpc's DateUtils is wrong: times of day before 30 December 1899, and twelve o'clock. }
program dateutils_corners;
{$mode objfpc}{$H+}
uses
  SysUtils, DateUtils;
var
  Morning, Evening: TDateTime;
begin
  Morning := EncodeDateTime(1899, 12, 28, 6, 0, 0, 0);
  Evening := ISO8601ToDate('1899-12-29T18:00:00Z');
  WriteLn(HoursBetween(Morning, Evening), ' ', HoursBetween(Evening, 0.5), ' ', DayOfTheYear(Morning), ' ',
    CompareTime(Morning, Evening), ' ', DateTimeToUnix(Evening), ' ', DateTimeToJulianDate(Evening):0:2);
  WriteLn(DateToISO8601(IncMilliSecond(EndOfTheDay(Morning))), ' ', DateToISO8601(UniversalTimeToLocal(Evening, 420)));
  WriteLn(HourOf(ScanDateTime('h am/pm', '12 am')), ' ', HourOf(ScanDateTime('h am/pm', '12 pm')));
end.
