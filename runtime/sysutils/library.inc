{ The routines that programs call by name. }

{ Exceptions, objects and interfaces }
procedure Abort;
procedure OutOfMemoryError;
procedure FreeAndNil(var Instance);
function Supports(const Instance: TObject; const Guid: TGuid; out Handle): Boolean;
function Supports(const Instance: IUnknown; const Guid: TGuid; out Handle): Boolean;
function Supports(const Instance: TObject; const Guid: TGuid): Boolean;
function Supports(const Instance: IUnknown; const Guid: TGuid): Boolean;
function IsEqualGUID(const A, B: TGuid): Boolean;
function GUIDToString(const Guid: TGuid): AnsiString;

{ Strings }
function UpperCase(const S: AnsiString): AnsiString; overload; export;
function LowerCase(const S: AnsiString): AnsiString; overload; export;
function AnsiUpperCase(const S: AnsiString): AnsiString;
function AnsiLowerCase(const S: AnsiString): AnsiString;
function CompareMem(A, B: Pointer; Count: PtrUInt): Boolean;
function CompareStr(const A, B: AnsiString): LongInt; overload;
function CompareText(const A, B: AnsiString): LongInt; overload;
function AnsiCompareStr(const A, B: AnsiString): LongInt;
function AnsiCompareText(const A, B: AnsiString): LongInt;
function SameStr(const A, B: AnsiString): Boolean; overload;
function SameText(const A, B: AnsiString): Boolean; overload;
function AnsiSameStr(const A, B: AnsiString): Boolean;
function AnsiSameText(const A, B: AnsiString): Boolean;
function AnsiPos(const Part, S: AnsiString): SizeInt;
function CharInSet(C: Char; const Chars: TSysCharSet): Boolean; export;
function IsDelimiter(const Delimiters, S: AnsiString; Index: SizeInt): Boolean;
function LastDelimiter(const Delimiters, S: AnsiString): SizeInt;
function IsValidIdent(const S: AnsiString): Boolean; export;
function TrimLeft(const S: AnsiString): AnsiString; export;
function TrimRight(const S: AnsiString): AnsiString; export;
function Trim(const S: AnsiString): AnsiString; export;
function LeftStr(const S: AnsiString; Count: SizeInt): AnsiString;
function RightStr(const S: AnsiString; Count: SizeInt): AnsiString;
procedure AppendStr(var Target: AnsiString; const S: AnsiString);
function StringReplace(const S, Old, New: AnsiString; Flags: TReplaceFlags; out Count: LongInt): AnsiString;
function StringReplace(const S, Old, New: AnsiString; Flags: TReplaceFlags): AnsiString;
function AdjustLineBreaks(const S: AnsiString): AnsiString;
function AnsiQuotedStr(const S: AnsiString; Quote: Char): AnsiString;
function QuotedStr(const S: AnsiString): AnsiString;
function AnsiExtractQuotedStr(var Source: PChar; Quote: Char): AnsiString;
function AnsiDequotedStr(const S: AnsiString; Quote: Char): AnsiString;

{ Strings that end in #0, besides those that unit Strings has too }
function StrPas(P: PChar): AnsiString; export;
function StrPCopy(Target: PChar; const Source: RawByteString): PChar; export;
function StrPLCopy(Target: PChar; const Source: RawByteString; Limit: SizeUInt): PChar; export;
function StrAlloc(Size: LongWord): PChar;
function StrBufSize(P: PChar): LongWord; export;
function StrNew(P: PChar): PChar; export;
procedure StrDispose(P: PChar); export;
function AnsiStrComp(A, B: PChar): LongInt;
function AnsiStrIComp(A, B: PChar): LongInt;

{ Numbers as text }
function IntToStr(Value: LongInt): AnsiString;
function IntToStr(Value: Int64): AnsiString;
function IntToStr(Value: QWord): AnsiString;
function UIntToStr(Value: QWord): AnsiString;
function IntToHex(Value: QWord; Digits: LongInt): AnsiString;
function IntToHex(Value: Int64; Digits: LongInt): AnsiString;
function IntToHex(Value, Digits: LongInt): AnsiString;
function IntToHex(Value: ShortInt): AnsiString;
function IntToHex(Value: Byte): AnsiString;
function IntToHex(Value: SmallInt): AnsiString;
function IntToHex(Value: Word): AnsiString;
function IntToHex(Value: LongInt): AnsiString;
function IntToHex(Value: LongWord): AnsiString;
function IntToHex(Value: Int64): AnsiString;
function IntToHex(Value: QWord): AnsiString;
function BoolToStr(Value: Boolean; const WhenTrue, WhenFalse: AnsiString): AnsiString;
function BoolToStr(Value: Boolean; AsWord: Boolean = False): AnsiString;
{$define TNumber := Single}{$I float-to-str-headings.inc}
{$define TNumber := Double}{$I float-to-str-headings.inc}
{$define TNumber := Extended}{$I float-to-str-headings.inc}
{$define TNumber := Comp}{$I float-to-str-headings.inc}
{$define TNumber := Currency}{$I float-to-str-headings.inc}
{$define TNumber := Int64}{$I float-to-str-headings.inc}
function FormatFloat(const Format: AnsiString; X: Extended; const Settings: TFormatSettings): AnsiString;
function FormatFloat(const Format: AnsiString; X: Extended): AnsiString;
function Format(const Template: AnsiString; const Args: array of const; const Settings: TFormatSettings): AnsiString;
function Format(const Template: AnsiString; const Args: array of const): AnsiString;
procedure FmtStr(var Target: AnsiString; const Template: AnsiString; const Args: array of const); export;

{ Numbers from text }
function TryStrToInt(const S: AnsiString; out Value: LongInt): Boolean;
function StrToInt(const S: AnsiString): LongInt;
function StrToIntDef(const S: AnsiString; Default: LongInt): LongInt;
function TryStrToInt64(const S: AnsiString; out Value: Int64): Boolean;
function StrToInt64(const S: AnsiString): Int64;
function StrToInt64Def(const S: AnsiString; Default: Int64): Int64;
function TryStrToQWord(const S: AnsiString; out Value: QWord): Boolean;
function StrToQWord(const S: AnsiString): QWord;
function StrToQWordDef(const S: AnsiString; Default: QWord): QWord;
function TryStrToFloat(const S: AnsiString; out Value: Single; const Settings: TFormatSettings): Boolean;
function TryStrToFloat(const S: AnsiString; out Value: Single): Boolean;
function TryStrToFloat(const S: AnsiString; out Value: Double; const Settings: TFormatSettings): Boolean;
function TryStrToFloat(const S: AnsiString; out Value: Double): Boolean;
function TryStrToFloat(const S: AnsiString; out Value: Extended; const Settings: TFormatSettings): Boolean;
function TryStrToFloat(const S: AnsiString; out Value: Extended): Boolean;
function StrToFloat(const S: AnsiString): Extended;
function StrToFloatDef(const S: AnsiString; Default: Extended): Extended;
function StrToFloat(const S: AnsiString; const Settings: TFormatSettings): Extended;
function StrToFloatDef(const S: AnsiString; Default: Extended; const Settings: TFormatSettings): Extended;
function TryStrToBool(const S: AnsiString; out Value: Boolean): Boolean; export;
function StrToBool(const S: AnsiString): Boolean; export;
function StrToBoolDef(const S: AnsiString; Default: Boolean): Boolean; export;

{ Dates and times }
function IsLeapYear(Year: Word): Boolean;
function TryEncodeDate(Year, Month, Day: Word; out Date: TDateTime): Boolean;
function TryEncodeTime(Hour, Minute, Second, Millisecond: Word; out Time: TDateTime): Boolean;
function EncodeDate(Year, Month, Day: Word): TDateTime;
function EncodeTime(Hour, Minute, Second, Millisecond: Word): TDateTime;
function ComposeDateTime(Date, Time: TDateTime): TDateTime;
function DateTimeToTimeStamp(Moment: TDateTime): TTimeStamp;
function TimeStampToDateTime(const Stamp: TTimeStamp): TDateTime;
procedure DecodeDate(Date: TDateTime; out Year, Month, Day: Word);
procedure DecodeTime(Time: TDateTime; out Hour, Minute, Second, Millisecond: Word);
function DayOfWeek(Date: TDateTime): LongInt;
procedure DateTimeToSystemTime(Moment: TDateTime; out Parts: TSystemTime);
function SystemTimeToDateTime(const Parts: TSystemTime): TDateTime;
function IncMonth(Moment: TDateTime; Months: LongInt = 1): TDateTime;
function GetLocalTimeOffset: LongInt;
function FileDateToDateTime(Seconds: Int64): TDateTime;
function DateTimeToFileDate(Moment: TDateTime): LongInt;
function GetTickCount64: QWord;
function GetTickCount: LongWord;
function Now: TDateTime;
function Date: TDateTime;
function Time: TDateTime;
procedure GetLocalTime(out Parts: TSystemTime);
function CurrentYear: Word;
procedure Sleep(Milliseconds: LongWord);
function FormatDateTime(const Format: AnsiString; Moment: TDateTime; const Settings: TFormatSettings): AnsiString;
function FormatDateTime(const Format: AnsiString; Moment: TDateTime): AnsiString;
procedure DateTimeToString(out Text: AnsiString; const Format: AnsiString; Moment: TDateTime); export;
function DateToStr(Moment: TDateTime): AnsiString;
function DateToStr(Moment: TDateTime; const Settings: TFormatSettings): AnsiString;
function TimeToStr(Moment: TDateTime): AnsiString;
function TimeToStr(Moment: TDateTime; const Settings: TFormatSettings): AnsiString;
function DateTimeToStr(Moment: TDateTime): AnsiString;
function DateTimeToStr(Moment: TDateTime; const Settings: TFormatSettings): AnsiString;
function TryStrToDate(const S: AnsiString; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
function TryStrToTime(const S: AnsiString; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
function TryStrToDateTime(const S: AnsiString; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
function StrToDate(const S: AnsiString; const Settings: TFormatSettings): TDateTime;
function StrToTime(const S: AnsiString; const Settings: TFormatSettings): TDateTime;
function StrToDateTime(const S: AnsiString; const Settings: TFormatSettings): TDateTime;
function TryStrToDate(const S: AnsiString; out Value: TDateTime): Boolean;
function StrToDate(const S: AnsiString): TDateTime;
function StrToDateDef(const S: AnsiString; Default: TDateTime): TDateTime; export;
function TryStrToTime(const S: AnsiString; out Value: TDateTime): Boolean;
function StrToTime(const S: AnsiString): TDateTime;
function StrToTimeDef(const S: AnsiString; Default: TDateTime): TDateTime; export;
function TryStrToDateTime(const S: AnsiString; out Value: TDateTime): Boolean;
function StrToDateTime(const S: AnsiString): TDateTime;
function StrToDateTimeDef(const S: AnsiString; Default: TDateTime): TDateTime; export;

{ File names }
function IsPathDelimiter(const Path: AnsiString; Index: SizeInt): Boolean; export;
function ExtractFilePath(const Path: AnsiString): AnsiString; export;
function ExtractFileName(const Path: AnsiString): AnsiString; export;
function ExtractFileDir(const Path: AnsiString): AnsiString; export;
function ExtractFileDrive(const Path: AnsiString): AnsiString; export;
function ExtractFileExt(const Path: AnsiString): AnsiString; export;
function ChangeFileExt(const Path, Extension: AnsiString): AnsiString; export;
function IncludeTrailingPathDelimiter(const Path: AnsiString): AnsiString; export;
function ExcludeTrailingPathDelimiter(const Path: AnsiString): AnsiString; export;
function IncludeTrailingBackslash(const Path: AnsiString): AnsiString; export;
function ExcludeTrailingBackslash(const Path: AnsiString): AnsiString; export;
function SetDirSeparators(const Path: AnsiString): AnsiString; export;
function ConcatPaths(const Paths: array of AnsiString): AnsiString; export;
function ExpandFileName(const Path: AnsiString): AnsiString; export;
function ExtractRelativePath(const Base, Path: AnsiString): AnsiString; export;

{ Files, folders and the environment }
function FileExists(const Path: AnsiString): Boolean; export;
function DirectoryExists(const Path: AnsiString): Boolean; export;
function DeleteFile(const Path: AnsiString): Boolean;
function RenameFile(const OldPath, NewPath: AnsiString): Boolean;
function CreateDir(const Path: AnsiString): Boolean;
function RemoveDir(const Path: AnsiString): Boolean;
function ForceDirectories(const Path: AnsiString): Boolean;
function GetCurrentDir: AnsiString;
function SetCurrentDir(const Path: AnsiString): Boolean;
function FileOpen(const Path: AnsiString; Mode: LongInt): THandle;
function FileCreate(const Path: AnsiString): THandle; export;
procedure FileClose(Handle: THandle);
function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt;
function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt;
function FileSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
function FileTruncate(Handle: THandle; Size: Int64): Boolean;
function GetEnvironmentVariableCount: LongInt;
function GetEnvironmentString(Index: LongInt): AnsiString;
function GetEnvironmentVariable(const Name: AnsiString): AnsiString; export;
function GetTempDir: AnsiString; export;
function GetUserDir: AnsiString;
function FileGetAttr(const Path: AnsiString): LongInt;
function FileAge(const Path: AnsiString): LongInt; export;
function FindNext(var Search: TSearchRec): LongInt; export;
function FindFirst(const Path: AnsiString; Attributes: LongInt; out Search: TSearchRec): LongInt; export;
procedure FindClose(var Search: TSearchRec); export;

{ Code pages. The empty name and CP_NONE stand for one that is not known. }
function CodePageToCodePageName(Page: TSystemCodePage): AnsiString;
function CodePageNameToCodePage(const Name: AnsiString): TSystemCodePage;
