{ The types, constants and variables of SysUtils. }

type
  TBytes = array of Byte;
  TStringArray = array of AnsiString;
  TCharArray = array of Char;
  TSysCharSet = set of Char;
  TFileName = type AnsiString;
  TTextRec = TextRec;
  TFileRec = FileRec;
  PByteArray = ^TByteArray;
  TByteArray = array[0..32767] of Byte;
  PWordArray = ^TWordArray;
  TWordArray = array[0..16383] of Word;

  WordRec = packed record
    Lo, Hi: Byte;
  end;
  LongRec = packed record
    case Byte of
      0: (Lo, Hi: Word);
      1: (Bytes: array[0..3] of Byte);
  end;
  Int64Rec = packed record
    case Byte of
      0: (Lo, Hi: LongWord);
      1: (Words: array[0..3] of Word);
      2: (Bytes: array[0..7] of Byte);
  end;
  Int128Rec = packed record
    case Byte of
      0: (Lo, Hi: QWord);
      1: (DWords: array[0..3] of LongWord);
      2: (Words: array[0..7] of Word);
      3: (Bytes: array[0..15] of Byte);
  end;
  OWordRec = Int128Rec;
  TIntegerSet = set of 0..31;
  TEventType = (etCustom, etInfo, etWarning, etError, etDebug);
  TEventTypes = set of TEventType;

const
  CPUEndian = TEndian.Little;

type
  TReplaceFlag = (rfReplaceAll, rfIgnoreCase);
  TReplaceFlags = set of TReplaceFlag;
  TFloatFormat = (ffGeneral, ffExponent, ffFixed, ffNumber, ffCurrency);

  TDayTable = array[1..12] of Word;
  TMonthNameArray = array[1..12] of AnsiString;
  TWeekNameArray = array[1..7] of AnsiString;
  { Milliseconds since midnight, and days counting 1 January of the year 1 as 1. }
  TTimeStamp = record
    Time, Date: LongInt;
  end;
  TSystemTime = record
    Year, Month, DayOfWeek, Day, Hour, Minute, Second, MilliSecond: Word;
  end;

  TFormatSettings = record
    CurrencyFormat, NegCurrFormat: Byte;
    ThousandSeparator, DecimalSeparator: Char;
    CurrencyDecimals: Byte;
    DateSeparator, TimeSeparator, ListSeparator: Char;
    CurrencyString, ShortDateFormat, LongDateFormat: AnsiString;
    TimeAMString, TimePMString, ShortTimeFormat, LongTimeFormat: AnsiString;
    ShortMonthNames, LongMonthNames: TMonthNameArray;
    ShortDayNames, LongDayNames: TWeekNameArray;
    TwoDigitYearCenturyWindow: Word;
  end;

  TSearchRec = record
    Time, Mode: LongInt;
    Size: Int64;
    Attr: LongInt;
    Name: AnsiString;
  private
    { The state of the search: Pending holds names that each end in #0, from Next on. }
    Folder, Mask, Pending: AnsiString;
    Next: SizeInt;
    Wanted: LongInt;
  public
    ExcludeAttr: LongInt;
    function TimeStamp: TDateTime;
    { Nil once the search is closed. }
    function FindHandle: Pointer;
  end;

const
  EmptyStr: AnsiString = '';
  PathDelim = DirectorySeparator;
  PathSep = PathSeparator;
  DriveDelim = DriveSeparator;
  MAX_PATH = MaxPathLen;

  HoursPerDay = 24;
  MinsPerHour = 60;
  SecsPerMin = 60;
  MSecsPerSec = 1000;
  MinsPerDay = HoursPerDay * MinsPerHour;
  SecsPerHour = MinsPerHour * SecsPerMin;
  SecsPerDay = MinsPerDay * SecsPerMin;
  MSecsPerDay = SecsPerDay * MSecsPerSec;
  DateDelta = 693594;
  UnixDateDelta = 25569;
  MonthDays: array[Boolean] of TDayTable = (
    (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31),
    (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31));

  faReadOnly = $01;
  faHidden = $02;
  faSysFile = $04;
  faVolumeId = $08;
  faDirectory = $10;
  faArchive = $20;
  faNormal = $80;
  faSymLink = $400;
  faAnyFile = $1FF;
  fmOpenRead = 0;
  fmOpenWrite = 1;
  fmOpenReadWrite = 2;
  fmShareCompat = $00;
  fmShareExclusive = $10;
  fmShareDenyWrite = $20;
  fmShareDenyRead = $30;
  fmShareDenyNone = $40;
  fsFromBeginning = 0;
  fsFromCurrent = 1;
  fsFromEnd = 2;
  feInvalidHandle = -1;

var
  DefaultFormatSettings: TFormatSettings = (
    CurrencyFormat: 1; NegCurrFormat: 5; ThousandSeparator: ','; DecimalSeparator: '.'; CurrencyDecimals: 2;
    DateSeparator: '-'; TimeSeparator: ':'; ListSeparator: ',';
    CurrencyString: '$'; ShortDateFormat: 'd/m/y'; LongDateFormat: 'dd" "mmmm" "yyyy';
    TimeAMString: 'AM'; TimePMString: 'PM'; ShortTimeFormat: 'hh:nn'; LongTimeFormat: 'hh:nn:ss';
    ShortMonthNames: ('Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec');
    LongMonthNames: ('January', 'February', 'March', 'April', 'May', 'June', 'July', 'August', 'September', 'October',
      'November', 'December');
    ShortDayNames: ('Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat');
    LongDayNames: ('Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday');
    TwoDigitYearCenturyWindow: 50);
  FormatSettings: TFormatSettings absolute DefaultFormatSettings;
  CurrencyFormat: Byte absolute DefaultFormatSettings.CurrencyFormat;
  NegCurrFormat: Byte absolute DefaultFormatSettings.NegCurrFormat;
  ThousandSeparator: Char absolute DefaultFormatSettings.ThousandSeparator;
  DecimalSeparator: Char absolute DefaultFormatSettings.DecimalSeparator;
  CurrencyDecimals: Byte absolute DefaultFormatSettings.CurrencyDecimals;
  DateSeparator: Char absolute DefaultFormatSettings.DateSeparator;
  TimeSeparator: Char absolute DefaultFormatSettings.TimeSeparator;
  ListSeparator: Char absolute DefaultFormatSettings.ListSeparator;
  CurrencyString: AnsiString absolute DefaultFormatSettings.CurrencyString;
  ShortDateFormat: AnsiString absolute DefaultFormatSettings.ShortDateFormat;
  LongDateFormat: AnsiString absolute DefaultFormatSettings.LongDateFormat;
  TimeAMString: AnsiString absolute DefaultFormatSettings.TimeAMString;
  TimePMString: AnsiString absolute DefaultFormatSettings.TimePMString;
  ShortTimeFormat: AnsiString absolute DefaultFormatSettings.ShortTimeFormat;
  LongTimeFormat: AnsiString absolute DefaultFormatSettings.LongTimeFormat;
  ShortMonthNames: TMonthNameArray absolute DefaultFormatSettings.ShortMonthNames;
  LongMonthNames: TMonthNameArray absolute DefaultFormatSettings.LongMonthNames;
  ShortDayNames: TWeekNameArray absolute DefaultFormatSettings.ShortDayNames;
  LongDayNames: TWeekNameArray absolute DefaultFormatSettings.LongDayNames;
  TwoDigitYearCenturyWindow: Word absolute DefaultFormatSettings.TwoDigitYearCenturyWindow;
