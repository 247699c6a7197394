{ The routines that take wide text and give it back. The rest narrow their arguments, as in fpc. }

function UpperCase(const S: UnicodeString): UnicodeString;
function LowerCase(const S: UnicodeString): UnicodeString;
function Trim(const S: UnicodeString): UnicodeString;
function TrimLeft(const S: UnicodeString): UnicodeString;
function TrimRight(const S: UnicodeString): UnicodeString;
function CharInSet(C: WideChar; const Chars: TSysCharSet): Boolean;
function GetEnvironmentVariable(const Name: UnicodeString): UnicodeString;

function IsPathDelimiter(const Path: UnicodeString; Index: SizeInt): Boolean;
function ExtractFilePath(const Path: UnicodeString): UnicodeString;
function ExtractFileName(const Path: UnicodeString): UnicodeString;
function ExtractFileDir(const Path: UnicodeString): UnicodeString;
function ExtractFileDrive(const Path: UnicodeString): UnicodeString;
function ExtractFileExt(const Path: UnicodeString): UnicodeString;
function ExpandFileName(const Path: UnicodeString): UnicodeString;
function IncludeTrailingPathDelimiter(const Path: UnicodeString): UnicodeString;
function ExcludeTrailingPathDelimiter(const Path: UnicodeString): UnicodeString;
function IncludeTrailingBackslash(const Path: UnicodeString): UnicodeString;
function ExcludeTrailingBackslash(const Path: UnicodeString): UnicodeString;
function SetDirSeparators(const Path: UnicodeString): UnicodeString;
function ChangeFileExt(const Path, Extension: UnicodeString): UnicodeString;
function ExtractRelativePath(const Base, Path: UnicodeString): UnicodeString;
function ConcatPaths(const Paths: array of UnicodeString): UnicodeString;

function StrPas(P: PWideChar): UnicodeString; overload;
function StrPCopy(Target: PWideChar; const Source: UnicodeString): PWideChar; overload;
function StrPLCopy(Target: PWideChar; const Source: UnicodeString; Limit: SizeUInt): PWideChar; overload;
function WideStrAlloc(Size: LongWord): PWideChar;
function StrBufSize(P: PWideChar): LongWord;
function StrNew(P: PWideChar): PWideChar; overload;
procedure StrDispose(P: PWideChar);

{ These know every letter, and order text by its code points. }
function UnicodeUpperCase(const S: UnicodeString): UnicodeString;
function UnicodeLowerCase(const S: UnicodeString): UnicodeString;
function UnicodeCompareStr(const A, B: UnicodeString): PtrInt;
function UnicodeCompareText(const A, B: UnicodeString): PtrInt;
function UnicodeSameStr(const A, B: UnicodeString): Boolean;
function UnicodeSameText(const A, B: UnicodeString): Boolean;
function WideUpperCase(const S: WideString): WideString;
function WideLowerCase(const S: WideString): WideString;
function WideCompareStr(const A, B: WideString): PtrInt;
function WideCompareText(const A, B: WideString): PtrInt;
function WideSameStr(const A, B: WideString): Boolean;
function WideSameText(const A, B: WideString): Boolean;
