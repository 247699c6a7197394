{ The less common names for dates and times. }

type
  PDayTable = ^TDayTable;
  { With fdoInterval, [h], [n] and [s] in a format give all the hours, minutes or seconds of a length of time. }
  TFormatDateTimeOption = (fdoInterval);
  TFormatDateTimeOptions = set of TFormatDateTimeOption;

const
  JulianEpoch = TDateTime(-2415018.5);
  UnixEpoch = TDateTime(UnixDateDelta);
  MinDateTime: TDateTime = -693593.99999999;
  MaxDateTime: TDateTime = 2958465.99999999;

{ Tells whether the year is a leap year. }
function DecodeDateFully(Moment: TDateTime; out Year, Month, Day, Weekday: Word): Boolean;
procedure IncAMonth(var Year, Month, Day: Word; Months: LongInt = 1);
procedure ReplaceDate(var Moment: TDateTime; Date: TDateTime);
procedure ReplaceTime(var Moment: TDateTime; Time: TDateTime);
function MSecsToTimeStamp(Milliseconds: Comp): TTimeStamp;
function TimeStampToMSecs(const Stamp: TTimeStamp): Comp;
function FloatToDateTime(Value: Extended): TDateTime;
function FormatDateTime(const Format: AnsiString; Moment: TDateTime; Options: TFormatDateTimeOptions): AnsiString;
function FormatDateTime(const Format: AnsiString; Moment: TDateTime; const Settings: TFormatSettings;
  Options: TFormatDateTimeOptions): AnsiString;
procedure DateTimeToString(out Text: AnsiString; const Format: AnsiString; Moment: TDateTime;
  Options: TFormatDateTimeOptions);
procedure DateTimeToString(out Text: AnsiString; const Format: AnsiString; Moment: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions);
