{ The routines of DateUtils. }

{ The calendar }
function IsValidDate(Year, Month, Day: Word): Boolean;
function IsValidTime(Hour, Minute, Second, Millisecond: Word): Boolean;
function IsValidDateTime(Year, Month, Day, Hour, Minute, Second, Millisecond: Word): Boolean;
function IsValidDateDay(Year, Day: Word): Boolean;
function IsValidDateWeek(Year, Week, Weekday: Word): Boolean;
function IsValidDateMonthWeek(Year, Month, Week, Weekday: Word): Boolean;
function IsInLeapYear(Moment: TDateTime): Boolean;
function DaysInAYear(Year: Word): Word;
function DaysInYear(Moment: TDateTime): Word;
function DaysInAMonth(Year, Month: Word): Word;
function DaysInMonth(Moment: TDateTime): Word;
function WeeksInAYear(Year: Word): Word;
function WeeksInYear(Moment: TDateTime): Word;
function PreviousDayOfWeek(Weekday: Word): Word;
function Today: TDateTime;
function Yesterday: TDateTime;
function Tomorrow: TDateTime;

{ Parts of a moment }
function DateOf(Moment: TDateTime): TDateTime;
function TimeOf(Moment: TDateTime): TDateTime;
function IsPM(Moment: TDateTime): Boolean;
function YearOf(Moment: TDateTime): Word;
function MonthOf(Moment: TDateTime): Word;
function DayOf(Moment: TDateTime): Word;
function HourOf(Moment: TDateTime): Word;
function MinuteOf(Moment: TDateTime): Word;
function SecondOf(Moment: TDateTime): Word;
function MilliSecondOf(Moment: TDateTime): Word;
function MonthOfTheYear(Moment: TDateTime): Word;
function DayOfTheYear(Moment: TDateTime): Word;
function DayOfTheMonth(Moment: TDateTime): Word;
function DayOfTheWeek(Moment: TDateTime): Word;
function HourOfTheYear(Moment: TDateTime): Word;
function MinuteOfTheYear(Moment: TDateTime): LongWord;
function SecondOfTheYear(Moment: TDateTime): LongWord;
function MilliSecondOfTheYear(Moment: TDateTime): Int64;
function HourOfTheMonth(Moment: TDateTime): Word;
function MinuteOfTheMonth(Moment: TDateTime): Word;
function SecondOfTheMonth(Moment: TDateTime): LongWord;
function MilliSecondOfTheMonth(Moment: TDateTime): LongWord;
function HourOfTheWeek(Moment: TDateTime): Word;
function MinuteOfTheWeek(Moment: TDateTime): Word;
function SecondOfTheWeek(Moment: TDateTime): LongWord;
function MilliSecondOfTheWeek(Moment: TDateTime): LongWord;
function HourOfTheDay(Moment: TDateTime): Word;
function MinuteOfTheDay(Moment: TDateTime): Word;
function SecondOfTheDay(Moment: TDateTime): LongWord;
function MilliSecondOfTheDay(Moment: TDateTime): LongWord;
function MinuteOfTheHour(Moment: TDateTime): Word;
function SecondOfTheHour(Moment: TDateTime): Word;
function MilliSecondOfTheHour(Moment: TDateTime): LongWord;
function SecondOfTheMinute(Moment: TDateTime): Word;
function MilliSecondOfTheMinute(Moment: TDateTime): LongWord;
function MilliSecondOfTheSecond(Moment: TDateTime): Word;

{ Weeks }
procedure DecodeDateWeek(Moment: TDateTime; out Year, Week, Weekday: Word);
procedure DecodeDateMonthWeek(Moment: TDateTime; out Year, Month, Week, Weekday: Word);
procedure DecodeDayOfWeekInMonth(Moment: TDateTime; out Year, Month, Nth, Weekday: Word);
function NthDayOfWeek(Moment: TDateTime): Word;
function WeekOf(Moment: TDateTime): Word;
function WeekOfTheYear(Moment: TDateTime): Word;
function WeekOfTheYear(Moment: TDateTime; out Year: Word): Word;
function WeekOfTheMonth(Moment: TDateTime): Word;
function WeekOfTheMonth(Moment: TDateTime; out Year, Month: Word): Word;
function TryEncodeDateWeek(Year, Week: Word; out Moment: TDateTime; Weekday: Word = DayMonday): Boolean;
function TryEncodeDateMonthWeek(Year, Month, Week, Weekday: Word; out Moment: TDateTime): Boolean;
function TryEncodeDayOfWeekInMonth(Year, Month, Nth, Weekday: Word; out Moment: TDateTime): Boolean;
function EncodeDateWeek(Year, Week: Word; Weekday: Word = DayMonday): TDateTime;
function EncodeDateMonthWeek(Year, Month, Week, Weekday: Word): TDateTime;
function EncodeDayOfWeekInMonth(Year, Month, Nth, Weekday: Word): TDateTime;

{ Starts and ends }
function StartOfTheDay(Moment: TDateTime): TDateTime;
function EndOfTheDay(Moment: TDateTime): TDateTime;
function StartOfADay(Year, Month, Day: Word): TDateTime;
function EndOfADay(Year, Month, Day: Word): TDateTime;
function StartOfADay(Year, Day: Word): TDateTime;
function EndOfADay(Year, Day: Word): TDateTime;
function StartOfTheWeek(Moment: TDateTime): TDateTime;
function EndOfTheWeek(Moment: TDateTime): TDateTime;
function StartOfAWeek(Year, Week: Word; Weekday: Word = DayMonday): TDateTime;
function EndOfAWeek(Year, Week: Word; Weekday: Word = DaySunday): TDateTime;
function StartOfAMonth(Year, Month: Word): TDateTime;
function EndOfAMonth(Year, Month: Word): TDateTime;
function StartOfTheMonth(Moment: TDateTime): TDateTime;
function EndOfTheMonth(Moment: TDateTime): TDateTime;
function StartOfAYear(Year: Word): TDateTime;
function EndOfAYear(Year: Word): TDateTime;
function StartOfTheYear(Moment: TDateTime): TDateTime;
function EndOfTheYear(Moment: TDateTime): TDateTime;

{ Encoding and recoding }
procedure InvalidDateTimeError(Year, Month, Day, Hour, Minute, Second, Millisecond: Word; Base: TDateTime = 0);
procedure InvalidDateDayError(Year, Day: Word);
procedure InvalidDateWeekError(Year, Week, Weekday: Word);
procedure InvalidDateMonthWeekError(Year, Month, Week, Weekday: Word);
procedure InvalidDayOfWeekInMonthError(Year, Month, Nth, Weekday: Word);
function TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, Millisecond: Word; out Moment: TDateTime): Boolean;
function EncodeDateTime(Year, Month, Day, Hour, Minute, Second, Millisecond: Word): TDateTime;
procedure DecodeDateTime(Moment: TDateTime; out Year, Month, Day, Hour, Minute, Second, Millisecond: Word);
function TryEncodeDateDay(Year, Day: Word; out Moment: TDateTime): Boolean;
function EncodeDateDay(Year, Day: Word): TDateTime;
procedure DecodeDateDay(Moment: TDateTime; out Year, Day: Word);
function TryEncodeTimeInterval(Hour, Minute, Second, Millisecond: Word; out Time: TDateTime): Boolean;
function EncodeTimeInterval(Hour, Minute, Second, Millisecond: Word): TDateTime;
function TryRecodeDateTime(Moment: TDateTime; Year, Month, Day, Hour, Minute, Second, Millisecond: Word;
  out Changed: TDateTime): Boolean;
function RecodeDateTime(Moment: TDateTime; Year, Month, Day, Hour, Minute, Second, Millisecond: Word): TDateTime;
function RecodeDate(Moment: TDateTime; Year, Month, Day: Word): TDateTime;
function RecodeTime(Moment: TDateTime; Hour, Minute, Second, Millisecond: Word): TDateTime;
function RecodeYear(Moment: TDateTime; Year: Word): TDateTime;
function RecodeMonth(Moment: TDateTime; Month: Word): TDateTime;
function RecodeDay(Moment: TDateTime; Day: Word): TDateTime;
function RecodeHour(Moment: TDateTime; Hour: Word): TDateTime;
function RecodeMinute(Moment: TDateTime; Minute: Word): TDateTime;
function RecodeSecond(Moment: TDateTime; Second: Word): TDateTime;
function RecodeMilliSecond(Moment: TDateTime; Millisecond: Word): TDateTime;

{ Distances }
function DaySpan(A, B: TDateTime): Double;
function YearSpan(A, B: TDateTime): Double;
function MonthSpan(A, B: TDateTime): Double;
function WeekSpan(A, B: TDateTime): Double;
function HourSpan(A, B: TDateTime): Double;
function MinuteSpan(A, B: TDateTime): Double;
function SecondSpan(A, B: TDateTime): Double;
function MilliSecondSpan(A, B: TDateTime): Double;
function MilliSecondsBetween(A, B: TDateTime): Int64;
function SecondsBetween(A, B: TDateTime): Int64;
function MinutesBetween(A, B: TDateTime): Int64;
function HoursBetween(A, B: TDateTime): Int64;
function DaysBetween(A, B: TDateTime): LongInt;
function WeeksBetween(A, B: TDateTime): LongInt;
procedure PeriodBetween(A, B: TDateTime; out Years, Months, Days: Word);
function MonthsBetween(A, B: TDateTime; Exact: Boolean = False): LongInt;
function YearsBetween(A, B: TDateTime; Exact: Boolean = False): LongInt;
function WithinPastYears(A, B: TDateTime; Count: LongInt): Boolean;
function WithinPastMonths(A, B: TDateTime; Count: LongInt): Boolean;
function WithinPastWeeks(A, B: TDateTime; Count: LongInt): Boolean;
function WithinPastDays(A, B: TDateTime; Count: LongInt): Boolean;
function WithinPastHours(A, B: TDateTime; Count: Int64): Boolean;
function WithinPastMinutes(A, B: TDateTime; Count: Int64): Boolean;
function WithinPastSeconds(A, B: TDateTime; Count: Int64): Boolean;
function WithinPastMilliSeconds(A, B: TDateTime; Count: Int64): Boolean;
function IncYear(Moment: TDateTime; Count: LongInt = 1): TDateTime;
function IncWeek(Moment: TDateTime; Count: LongInt = 1): TDateTime;
function IncDay(Moment: TDateTime; Count: LongInt = 1): TDateTime;
function IncHour(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function IncMinute(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function IncSecond(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function IncMilliSecond(Moment: TDateTime; Count: Int64 = 1): TDateTime;

{ Comparing }
function SameDateTime(A, B: TDateTime): Boolean;
function SameDate(A, B: TDateTime): Boolean;
function SameTime(A, B: TDateTime): Boolean;
function CompareDateTime(A, B: TDateTime): TValueRelationship;
function CompareDate(A, B: TDateTime): TValueRelationship;
function CompareTime(A, B: TDateTime): TValueRelationship;
function IsSameDay(A, B: TDateTime): Boolean;
function IsSameMonth(A, B: TDateTime): Boolean;
function IsToday(Moment: TDateTime): Boolean;
function DateTimeInRange(Moment, First, Last: TDateTime; Inclusive: Boolean = True): Boolean;
function DateInRange(Day, First, Last: TDate; Inclusive: Boolean = True): Boolean;
function TimeInRange(Time, First, Last: TTime; Inclusive: Boolean = True): Boolean;

{ Zones and epochs }
function UniversalTimeToLocal(Moment: TDateTime; Offset: LongInt): TDateTime;
function UniversalTimeToLocal(Moment: TDateTime): TDateTime;
function LocalTimeToUniversal(Moment: TDateTime; Offset: LongInt): TDateTime;
function LocalTimeToUniversal(Moment: TDateTime): TDateTime;
function DateTimeToJulianDate(Moment: TDateTime): Double;
function TryJulianDateToDateTime(Julian: Double; out Moment: TDateTime): Boolean;
function JulianDateToDateTime(Julian: Double): TDateTime;
function DateTimeToModifiedJulianDate(Moment: TDateTime): Double;
function TryModifiedJulianDateToDateTime(Julian: Double; out Moment: TDateTime): Boolean;
function ModifiedJulianDateToDateTime(Julian: Double): TDateTime;
function DateTimeToUnix(Moment: TDateTime; IsUtc: Boolean = True): Int64;
function UnixToDateTime(Seconds: Int64; GivesUtc: Boolean = True): TDateTime;
function UnixTimeStampToMac(Seconds: Int64): Int64;
function MacTimeStampToUnix(Seconds: Int64): Int64;
function DateTimeToMac(Moment: TDateTime): Int64;
function MacToDateTime(Seconds: Int64): TDateTime;
function DateTimeToDosDateTime(Moment: TDateTime): LongInt;
function DosDateTimeToDateTime(Bits: LongInt): TDateTime;

{ ISO 8601 }
function TryISOTZStrToTZOffset(const Zone: string; out Offset: LongInt): Boolean;
function TryISOStrToDate(const S: string; out Date: TDateTime): Boolean;
function TryISOStrToTime(const S: string; out Time: TDateTime): Boolean;
function TryISOStrToDateTime(const S: string; out Moment: TDateTime): Boolean;
function TryISO8601ToDate(const S: string; out Moment: TDateTime; GivesUtc: Boolean = True): Boolean;
function ISO8601ToDate(const S: string; GivesUtc: Boolean = True): TDateTime;
function ISO8601ToDateDef(const S: string; Default: TDateTime; GivesUtc: Boolean = True): TDateTime;
function ISO8601ToDateDef(const S: string; GivesUtc: Boolean; Default: TDateTime): TDateTime;
function DateToISO8601(Moment: TDateTime; IsUtc: Boolean = True): string;

{ Reading by a pattern }
function ScanDateTime(const Pattern, S: string; const Settings: TFormatSettings; Start: LongInt = 1): TDateTime;
function ScanDateTime(const Pattern, S: string; Start: LongInt = 1): TDateTime;
