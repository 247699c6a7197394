{ The less usual forms of the routines in library.inc. }

{ Objects }
function TryStringToGUID(const S: AnsiString; out Guid: TGuid): Boolean;
function StringToGUID(const S: AnsiString): TGuid;
function Supports(const Instance: IUnknown; Wanted: TClass; out Found): Boolean; overload;
function Supports(const Instance: IUnknown; Wanted: TClass): Boolean; overload;
function Supports(Candidate: TClass; const Guid: TGuid): Boolean; overload;
function Supports(const Instance: TObject; const Name: ShortString; out Handle): Boolean; overload;
function Supports(const Instance: TObject; const Name: ShortString): Boolean; overload;
function Supports(Candidate: TClass; const Name: ShortString): Boolean; overload;

{ Text and files }
function IsValidIdent(const S: AnsiString; AllowDots: Boolean; StrictDots: Boolean = False): Boolean;
procedure FmtStr(var Target: AnsiString; const Template: AnsiString; const Args: array of const;
  const Settings: TFormatSettings);
function TryStrToBool(const S: AnsiString; out Value: Boolean; const Settings: TFormatSettings): Boolean;
function StrToBool(const S: AnsiString; const Settings: TFormatSettings): Boolean;
function StrToBoolDef(const S: AnsiString; Default: Boolean; const Settings: TFormatSettings): Boolean;
function GetTempDir(IsGlobal: Boolean): AnsiString;
function FileAge(const Path: AnsiString; out Moment: TDateTime): Boolean;

{ Dates and times. A Separator of #0 stands for the default one. }
procedure DateTimeToString(out Text: AnsiString; const Format: AnsiString; Moment: TDateTime;
  const Settings: TFormatSettings);
function DateTimeToStr(Moment: TDateTime; const Settings: TFormatSettings; EvenMidnight: Boolean): AnsiString;
function DateTimeToStr(Moment: TDateTime; EvenMidnight: Boolean): AnsiString;
function TryStrToDate(const S: AnsiString; out Value: TDateTime; const Format: AnsiString; Separator: Char = #0): Boolean;
function TryStrToDate(const S: AnsiString; out Value: TDateTime; Separator: Char): Boolean;
function StrToDate(const S, Format: AnsiString; Separator: Char = #0): TDateTime;
function StrToDate(const S: AnsiString; Separator: Char): TDateTime;
function StrToDate(P: PChar; Count: LongInt; const Format: AnsiString; Separator: Char = #0): TDateTime;
function StrToDateDef(const S: AnsiString; Default: TDateTime; Separator: Char): TDateTime;
function TryStrToTime(const S: AnsiString; out Value: TDateTime; Separator: Char): Boolean;
function StrToTime(const S: AnsiString; Separator: Char): TDateTime;
function StrToTime(P: PChar; Count: LongInt; Separator: Char = #0): TDateTime;
function StrToTimeDef(const S: AnsiString; Default: TDateTime; Separator: Char): TDateTime;
function StrToDateTimeDef(const S: AnsiString; Default: TDateTime; const Settings: TFormatSettings): TDateTime;

generic function IfThen<T>(Condition: Boolean; const WhenTrue, WhenFalse: T): T; inline;
