{ Arithmetic on dates and times. }
unit DateUtils;
{$mode objfpc}{$modeswitch advancedrecords}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, Math;

const
  DaysPerWeek = 7;
  WeeksPerFortnight = 2;
  MonthsPerYear = 12;
  YearsPerDecade = 10;
  YearsPerCentury = 100;
  YearsPerMillennium = 1000;
  DaysPerYear: array[Boolean] of Word = (365, 366);
  ApproxDaysPerMonth: Double = 30.4375;
  ApproxDaysPerYear: Double = 365.25;

  DayMonday = 1;
  DayTuesday = 2;
  DayWednesday = 3;
  DayThursday = 4;
  DayFriday = 5;
  DaySaturday = 6;
  DaySunday = 7;

  MonthJanuary = 1;
  MonthFebruary = 2;
  MonthMarch = 3;
  MonthApril = 4;
  MonthMay = 5;
  MonthJune = 6;
  MonthJuly = 7;
  MonthAugust = 8;
  MonthSeptember = 9;
  MonthOctober = 10;
  MonthNovember = 11;
  MonthDecember = 12;

  OneHour = TDateTime(1 / HoursPerDay);
  OneMinute = TDateTime(1 / MinsPerDay);
  OneSecond = TDateTime(1 / SecsPerDay);
  OneMillisecond = TDateTime(1 / MSecsPerDay);

  RecodeLeaveFieldAsIs = High(Word);

{$I dateutils/headings.inc}

implementation

const
  MSecsPerMin = SecsPerMin * MSecsPerSec;
  MSecsPerHour = SecsPerHour * MSecsPerSec;

{$I dateutils/timeline.inc}
{$I dateutils/calendar.inc}
{$I dateutils/parts.inc}
{$I dateutils/weeks.inc}
{$I dateutils/periods.inc}
{$I dateutils/fields.inc}
{$I dateutils/distances.inc}
{$I dateutils/compare.inc}
{$I dateutils/epochs.inc}
{$I dateutils/iso-8601.inc}
{$I dateutils/scan.inc}

end.
