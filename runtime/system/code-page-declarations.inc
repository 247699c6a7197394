{ Code pages, and the routines that convert between UTF-8, UTF-16 and UCS-4. }

const
  CP_ACP = 0;
  CP_OEMCP = 1;
  CP_UTF16 = 1200;
  CP_UTF16BE = 1201;
  CP_ASCII = 20127;
  CP_UTF7 = 65000;
  CP_UTF8 = 65001;
  CP_NONE = $FFFF;

type
  TSystemCodePage = Word;
  TStandardCodePageEnum = (scpAnsi, scpConsoleInput, scpConsoleOutput, scpFileSystemSingleByte);
  Utf8Char = Char;
  PUtf8Char = PChar;
  WChar = WideChar;
  UCS2Char = WideChar;
  PUCS2Char = PWideChar;
  UCS4Char = 0..$10FFFF;
  PUCS4Char = ^UCS4Char;
  TUCS4CharArray = array[0..$EFFFFFF] of UCS4Char;
  PUCS4CharArray = ^TUCS4CharArray;
  { Its last element is a zero, and is no part of the text. }
  UCS4String = array of UCS4Char;
  PRawByteString = ^RawByteString;
  PUTF8String = ^UTF8String;
  PWideString = ^WideString;

var
  { CP_ACP stands for UTF-8 in each of these. }
  DefaultSystemCodePage, DefaultUnicodeCodePage, DefaultFileSystemCodePage, DefaultRTLFileSystemCodePage,
    UTF8CompareLocale: TSystemCodePage;

function StringCodePage(S: AnyString): TSystemCodePage;
function StringCodePage(const S: UnicodeString): TSystemCodePage;
procedure SetCodePage(var S: RawByteString; Page: TSystemCodePage; Convert: Boolean = True);
procedure SetMultiByteConversionCodePage(Page: TSystemCodePage);
procedure SetMultiByteFileSystemCodePage(Page: TSystemCodePage);
procedure SetMultiByteRTLFileSystemCodePage(Page: TSystemCodePage);
function GetTextCodePage(var F: Text): TSystemCodePage;
procedure SetTextCodePage(var F: Text; Page: TSystemCodePage);
procedure AssignFile(out F: Text; const Name: AnsiString; Page: TSystemCodePage);
function ToSingleByteFileSystemEncodedFileName(const Name: RawByteString): RawByteString;
function ToSingleByteFileSystemEncodedFileName(const Name: UnicodeString): RawByteString;
function Pos(Part: Char; const S: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, S: RawByteString; Offset: SizeInt = 1): SizeInt;

procedure SetString(var S: UTF8String; Chars: PChar; Count: SizeInt);
procedure SetString(var S: UTF8String; Chars: PWideChar; Count: SizeInt);
function UTF8Encode(const S: RawByteString): RawByteString;
function AnsiToUtf8(const S: RawByteString): RawByteString;
{ These take the bytes as UTF-8, whatever their page. Like Utf8ToUnicode, UTF8ToString marks what is malformed with '?'. }
function UTF8Decode(const S: RawByteString): UnicodeString;
function UTF8ToString(const S: RawByteString): UnicodeString;
function UTF8ToString(Chars: PChar): UnicodeString;
function UTF8ToString(const Bytes: array of Byte): UnicodeString;
function UTF8ToString(const Chars: array of Char): UnicodeString;
function Utf8ToAnsi(const S: RawByteString): RawByteString;

{ Each stores the whole characters that fit, and gives one more than the elements that they take. With a nil Target it
  only counts. UnicodeToUtf8 also stores a zero. }
function UnicodeToUtf8(Target: PChar; Source: PWideChar; Room: SizeInt): SizeInt;
function UnicodeToUtf8(Target: PChar; Room: SizeUInt; Source: PWideChar; Count: SizeUInt): SizeUInt;
function Utf8ToUnicode(Target: PWideChar; Source: PChar; Room: SizeInt): SizeInt;
function Utf8ToUnicode(Target: PWideChar; Room: SizeUInt; Source: PChar; Count: SizeUInt): SizeUInt;
{ The bytes of the sequence at P: 0 if it goes on past Available, and negative if it is malformed. }
function Utf8CodePointLen(P: PChar; Available: SizeInt; WithCombiningMarks: Boolean): SizeInt;

function WideCharToString(Chars: PWideChar): UnicodeString;
function WideCharLenToString(Chars: PWideChar; Count: SizeInt): UnicodeString;
procedure WideCharToStrVar(Chars: PWideChar; out S: UnicodeString);
procedure WideCharToStrVar(Chars: PWideChar; out S: AnsiString);
procedure WideCharLenToStrVar(Chars: PWideChar; Count: SizeInt; out S: UnicodeString);
procedure WideCharLenToStrVar(Chars: PWideChar; Count: SizeInt; out S: AnsiString);
{ Room includes the zero that ends the text. }
function StringToWideChar(const S: RawByteString; Target: PWideChar; Room: SizeInt): PWideChar;
function UnicodeCharToString(Chars: PWideChar): UnicodeString;
function UnicodeCharLenToString(Chars: PWideChar; Count: SizeInt): UnicodeString;
procedure UnicodeCharToStrVar(Chars: PWideChar; out S: AnsiString);
procedure UnicodeCharLenToStrVar(Chars: PWideChar; Count: SizeInt; out S: UnicodeString);
procedure UnicodeCharLenToStrVar(Chars: PWideChar; Count: SizeInt; out S: AnsiString);
function StringToUnicodeChar(const S: RawByteString; Target: PWideChar; Room: SizeInt): PWideChar;

function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
function WideStringToUCS4String(const S: WideString): UCS4String;
function UCS4StringToWideString(const S: UCS4String): WideString;
