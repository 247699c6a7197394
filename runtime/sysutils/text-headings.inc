{ The less common routines on narrow text, and what they need. }

type
  TLocaleOptions = (loInvariantLocale, loUserLocale);
  TMbcsByteType = (mbSingleByte, mbLeadByte, mbTrailByte);
  PSysCharSet = ^TSysCharSet;

const
  NullStr: PString = @EmptyStr;
  HexDisplayPrefix: AnsiString = '$';
  LeadBytes: TSysCharSet = [];
  GUID_NULL: TGuid = '{00000000-0000-0000-0000-000000000000}';

var
  { The first of each is written, and any is read. One that is empty when it is needed gets 'True' or 'False'. }
  TrueBoolStrs, FalseBoolStrs: TStringArray;

{ loUserLocale picks the Ansi routine. }
function UpperCase(const S: AnsiString; Locale: TLocaleOptions): AnsiString; overload;
function LowerCase(const S: AnsiString; Locale: TLocaleOptions): AnsiString; overload;
function CompareStr(const A, B: AnsiString; Locale: TLocaleOptions): LongInt; overload;
function CompareText(const A, B: AnsiString; Locale: TLocaleOptions): LongInt; overload;
function SameStr(const A, B: AnsiString; Locale: TLocaleOptions): Boolean; overload;
function SameText(const A, B: AnsiString; Locale: TLocaleOptions): Boolean; overload;

{ Strings that end in #0 }
function AnsiStrLComp(A, B: PChar; Limit: SizeUInt): LongInt;
function AnsiStrLIComp(A, B: PChar; Limit: SizeUInt): LongInt;
function AnsiStrUpper(P: PChar): PChar;
function AnsiStrLower(P: PChar): PChar;
function AnsiStrPos(P, Part: PChar): PChar;
function AnsiStrScan(P: PChar; C: Char): PChar;
function AnsiStrRScan(P: PChar; C: Char): PChar;
function AnsiStrLastChar(P: PChar): PChar;
function AnsiLastChar(const S: AnsiString): PChar;
function HashName(Name: PChar): LongWord;

{ Characters of several bytes. As in fpc on Linux, each byte counts as a character. }
function ByteType(const S: AnsiString; Index: SizeUInt): TMbcsByteType;
function StrByteType(P: PChar; Index: SizeUInt): TMbcsByteType;
function ByteToCharIndex(const S: AnsiString; Index: SizeInt): SizeInt;
function ByteToCharLen(const S: AnsiString; Limit: SizeInt): SizeInt;
function CharToByteLen(const S: AnsiString; Limit: SizeInt): SizeInt;
function StrCharLength(P: PChar): SizeInt;
function StrNextChar(P: PChar): PChar;
function IsLeadChar(C: Char): Boolean;
function IsLeadChar(C: Byte): Boolean;
function IsLeadChar(C: WideChar): Boolean;

{ Strings and bytes in memory }
function BytesOf(const S: RawByteString): TBytes;
function BytesOf(const S: UnicodeString): TBytes;
function BytesOf(C: Char): TBytes;
function BytesOf(C: WideChar): TBytes;
function StringOf(const Bytes: TBytes): UnicodeString;
function ByteLength(const S: UnicodeString): LongInt;
function NewStr(const S: AnsiString): PString;
procedure DisposeStr(P: PString);
procedure DisposeStr(P: PShortString);
procedure AssignStr(var P: PString; const S: AnsiString);
function CompareMemRange(A, B: Pointer; Count: PtrUInt): LongInt;

{ Format, into a buffer }
function FormatBuf(var Buffer; Size: LongWord; const Template; TemplateSize: LongWord; const Args: array of const;
  const Settings: TFormatSettings): LongWord;
function FormatBuf(var Buffer; Size: LongWord; const Template; TemplateSize: LongWord;
  const Args: array of const): LongWord;
function StrLFmt(Buffer: PChar; Limit: LongWord; Template: PChar; const Args: array of const;
  const Settings: TFormatSettings): PChar;
function StrLFmt(Buffer: PChar; Limit: LongWord; Template: PChar; const Args: array of const): PChar;
function StrFmt(Buffer, Template: PChar; const Args: array of const; const Settings: TFormatSettings): PChar;
function StrFmt(Buffer, Template: PChar; const Args: array of const): PChar;

{ Lines and fields }
function WrapText(const S, LineBreak: AnsiString; const BreakAfter: TSysCharSet; Width: LongInt): AnsiString;
function WrapText(const S: AnsiString; Width: LongInt): AnsiString;
{ %d fills a LongInt, %f an Extended, %s an AnsiString and %c a Char. Returns how many were filled. }
function SScanf(const S, Template: AnsiString; const Targets: array of Pointer): LongInt;

{ Unsigned integers }
function TryStrToDWord(const S: AnsiString; out Value: LongWord): Boolean;
function StrToDWord(const S: AnsiString): LongWord;
function StrToDWordDef(const S: AnsiString; Default: LongWord): LongWord;
function TryStrToUInt(const S: AnsiString; out Value: LongWord): Boolean;
function StrToUInt(const S: AnsiString): LongWord;
function StrToUIntDef(const S: AnsiString; Default: LongWord): LongWord;
function TryStrToUInt64(const S: AnsiString; out Value: QWord): Boolean;
function StrToUInt64(const S: AnsiString): QWord;
function StrToUInt64Def(const S: AnsiString; Default: QWord): QWord;
function BCDToInt(Value: LongInt): LongInt;

{ GUIDs }
function GuidCase(const Guid: TGuid; const Choices: array of TGuid): LongInt;
