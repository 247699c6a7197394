{ Searching, cutting, padding and splitting strings. "Text" in a name means that letter case is ignored. }
unit StrUtils;
{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils;

const
  Brackets = ['(', ')', '[', ']', '{', '}'];
  StdWordDelims = [#0..' ', ',', '.', ';', '/', '\', ':', '''', '"', '`'] + Brackets;
  DigitChars = ['0'..'9'];
  StdSwitchChars = ['-', '/'];
  SErrAmountStrings = 'Amount of search and replace strings don''t match';
  SInvalidRomanNumeral = '%s is not a valid Roman numeral';

type
  SizeIntArray = array of SizeInt;
  TRawByteStringArray = array of RawByteString;
  TUnicodeStringArray = array of UnicodeString;
  TStringSearchOption = (soDown, soMatchCase, soWholeWord);
  TStringSeachOption = TStringSearchOption;
  TStringSearchOptions = set of TStringSearchOption;
  TStringReplaceAlgorithm = (sraDefault, sraManySmall, sraBoyerMoore);
  TRomanConversionStrictness = (rcsStrict, rcsRelaxed, rcsDontCare);
  TSoundexLength = 1..MaxInt;
  TSoundexIntLength = 1..8;
  TCompareTextProc = function(const A, B: string): Boolean;

var
  WordDelimiters: TSysCharSet = [#0..#255] - ['a'..'z', 'A'..'Z', '0'..'9'];

{ Searching }
function PosEx(const Part, S: string; Offset: SizeInt = 1): SizeInt; export;
function RPos(const Part, S: string): SizeInt; export;
function NPos(const Part, S: string; N: LongInt): SizeInt;
function PosSet(const Chars: TSysCharSet; const S: string): SizeInt; export;
function PosSet(const Chars, S: string): SizeInt;
function ContainsStr(const S, Part: string): Boolean;
function ContainsText(const S, Part: string): Boolean;
function StartsStr(const Part, S: string): Boolean;
function StartsText(const Part, S: string): Boolean;
function EndsStr(const Part, S: string): Boolean;
function EndsText(const Part, S: string): Boolean;
function IndexStr(const S: string; const Choices: array of string): LongInt; export;
function IndexText(const S: string; const Choices: array of string): LongInt; export;
function MatchStr(const S: string; const Choices: array of string): Boolean; export;
function MatchText(const S: string; const Choices: array of string): Boolean; export;
function IsEmptyStr(const S: string; const Blanks: TSysCharSet): Boolean;
function PosSetEx(const Chars: TSysCharSet; const S: string; Offset: LongInt): SizeInt;
function PosSetEx(const Chars, S: string; Offset: LongInt): SizeInt;
function RPosEx(C: Char; const S: string; Last: LongWord): SizeInt;
function RPosEx(const Part, S: string; Last: LongWord): SizeInt;

{ Matching. In a pattern ? is any character, and for IsWild * is any text. }
function FindPart(const Pattern, S: string): SizeInt;
function IsWild(const S, Pattern: string; IgnoreCase: Boolean): Boolean;
function SearchBuf(Buffer: PChar; Size, SelectionStart, SelectionSize: SizeInt; const Part: string;
  Options: TStringSearchOptions = [soDown]): PChar;
{ Matches count from 1 in a string, and from 0 in a buffer. }
function FindMatchesBoyerMooreCaseSensitive(const S, Part: string; out Matches: SizeIntArray; All: Boolean): Boolean;
function FindMatchesBoyerMooreCaseSensitive(S, Part: PChar; Size, PartSize: SizeInt; out Matches: SizeIntArray;
  All: Boolean): Boolean;
function FindMatchesBoyerMooreCaseInSensitive(const S, Part: string; out Matches: SizeIntArray; All: Boolean): Boolean;
function FindMatchesBoyerMooreCaseInSensitive(S, Part: PChar; Size, PartSize: SizeInt; out Matches: SizeIntArray;
  All: Boolean): Boolean;
{ Runs of digits compare as numbers. As in fpc, the separators change nothing. }
function NaturalCompareText(const A, B: string): LongInt;
function NaturalCompareText(const A, B: string; DecimalSeparator, ThousandSeparator: Char): LongInt;

{ Names that sound alike }
function Soundex(const S: string; Size: TSoundexLength = 4): string;
function SoundexInt(const S: string; Size: TSoundexIntLength = 4): LongInt;
function DecodeSoundexInt(Value: LongInt): string;
function SoundexWord(const S: string): Word;
function DecodeSoundexWord(Value: Word): string;
function SoundexCompare(const A, B: string; Size: TSoundexLength = 4): LongInt;
function SoundexSimilar(const A, B: string; Size: TSoundexLength = 4): Boolean;
function SoundexProc(const A, B: string): Boolean;
function AnsiResemblesText(const A, B: string): Boolean;
function ResemblesText(const A, B: string): Boolean;

var
  AnsiResemblesProc: TCompareTextProc = @SoundexProc;
  ResemblesProc: TCompareTextProc = @SoundexProc;

{ Editing }
function IfThen(Condition: Boolean; const WhenTrue: string; const WhenFalse: string = ''): string; overload;
function LeftStr(const S: string; Count: SizeInt): string; export;
function RightStr(const S: string; Count: SizeInt): string; export;
function MidStr(const S: string; Start, Count: SizeInt): string; export;
function ReverseString(const S: string): string;
function DupeString(const S: string; Count: LongInt): string;
function StuffString(const S: string; Start, Count: LongWord; const Part: string): string;
function StringReplace(const S, Old, New: string; Flags: TReplaceFlags): string; overload;
function StringReplace(const S, Old, New: string; Flags: TReplaceFlags; out Count: LongInt): string; overload;
function StringReplace(const S, Old, New: string; Flags: TReplaceFlags;
  Algorithm: TStringReplaceAlgorithm): string; overload;
function StringReplace(const S, Old, New: string; Flags: TReplaceFlags; out Count: LongInt;
  Algorithm: TStringReplaceAlgorithm): string; overload;
function StringsReplace(const S: string; const Olds, News: array of string; Flags: TReplaceFlags): string;
function ReplaceStr(const S, Old, New: string): string;
function ReplaceText(const S, Old, New: string): string;
function AddChar(C: Char; const S: string; Width: LongInt): string;
function AddCharR(C: Char; const S: string; Width: LongInt): string;
function PadLeft(const S: string; Width: LongInt): string;
function PadRight(const S: string; Width: LongInt): string;
function PadCenter(const S: string; Width: SizeInt): string;
function DelChars(const S: string; C: Char): string;
function DelSpace(const S: string): string;
function DelSpace1(const S: string): string;
function TrimLeftSet(const S: string; const Chars: TSysCharSet): string;
function TrimRightSet(const S: string; const Chars: TSysCharSet): string;
function TrimSet(const S: string; const Chars: TSysCharSet): string;
procedure RemoveLeadingChars(var S: string; const Chars: TSysCharSet);
procedure RemoveTrailingChars(var S: string; const Chars: TSysCharSet);
procedure RemovePadChars(var S: string; const Chars: TSysCharSet);
function Tab2Space(const S: string; Width: Byte): string;
function RandomFrom(const Choices: array of string): string;

{ Words and fields }
function WordCount(const S: string; const Delimiters: TSysCharSet): SizeInt;
function WordPosition(N: LongInt; const S: string; const Delimiters: TSysCharSet): SizeInt;
function ExtractWord(N: LongInt; const S: string; const Delimiters: TSysCharSet): string;
function ExtractDelimited(N: LongInt; const S: string; const Delimiters: TSysCharSet): string;
function AnsiProperCase(const S: string; const Delimiters: TSysCharSet): string;
function SplitString(const S, Separator: string): TStringArray;
function ExtractWordPos(N: LongInt; const S: string; const Delimiters: TSysCharSet; out Position: Int64): string;
function ExtractWordPos(N: LongInt; const S: string; const Delimiters: TSysCharSet; out Position: LongInt): string;
function ExtractSubstr(const S: string; var Position: Int64; const Delimiters: TSysCharSet): string;
function ExtractSubstr(const S: string; var Position: LongInt; const Delimiters: TSysCharSet): string;
function IsWordPresent(const Wanted, S: string; const Delimiters: TSysCharSet): Boolean;
function Copy2Symb(const S: string; Symbol: Char): string;
function Copy2SymbDel(var S: string; Symbol: Char): string;
function Copy2Space(const S: string): string;
function Copy2SpaceDel(var S: string): string;
function SplitCommandLine(const S: RawByteString): TRawByteStringArray;
function GetCmdLineArg(const Switch: string; const Prefixes: TSysCharSet): string;

{ Numerals }
function IntToBin(Value: LongInt; Digits: LongInt): string; export;
function IntToBin(Value: Int64; Digits: LongInt): string;
function IntToBin(Value: LongInt; Digits, GroupSize: LongInt): string;
function Hex2Dec(const S: string): LongInt;
function Hex2Dec64(const S: string): Int64;
function Dec2Numb(Value: LongInt; Digits, Base: Byte): string;
function Numb2Dec(const S: string; Base: Byte): LongInt;
function Numb2USA(const S: string): string;
function IntToRoman(Value: LongInt): string;
function TryRomanToInt(const S: string; out Value: LongInt;
  Strictness: TRomanConversionStrictness = rcsRelaxed): Boolean;
function RomanToInt(const S: string; Strictness: TRomanConversionStrictness = rcsRelaxed): LongInt;
function RomanToIntDef(const S: string; Default: LongInt = 0;
  Strictness: TRomanConversionStrictness = rcsRelaxed): LongInt;

{ Bytes as hexadecimal digits, and masked with a key }
procedure BinToHex(Bytes: Pointer; Digits: PChar; Count: LongInt);
procedure BinToHex(Bytes: Pointer; Digits: PWideChar; Count: LongInt);
procedure BinToHex(Bytes, Digits: PChar; Count: LongInt);
procedure BinToHex(Bytes: PChar; Digits: PWideChar; Count: LongInt);
procedure BinToHex(const Bytes; Digits: PChar; Count: LongInt);
procedure BinToHex(const Bytes; Digits: PWideChar; Count: LongInt);
procedure BinToHex(const Bytes: TBytes; First: LongInt; var Digits: TBytes; FirstDigit, Count: LongInt);
function HexToBin(Digits, Bytes: PChar; Count: LongInt): LongInt;
function XorString(const Key, S: ShortString): ShortString;
function XorEncode(const Key, S: string): string;
function XorDecode(const Key, Digits: string): string;

{ The same for wide text, where a position counts WideChars }
function PosEx(const Part, S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function RPos(const Part, S: UnicodeString): SizeInt; overload;
function IndexStr(const S: UnicodeString; const Choices: array of UnicodeString): LongInt;
function IndexText(const S: UnicodeString; const Choices: array of UnicodeString): LongInt;
function MatchStr(const S: UnicodeString; const Choices: array of UnicodeString): Boolean;
function MatchText(const S: UnicodeString; const Choices: array of UnicodeString): Boolean;
function StringReplace(const S, Old, New: UnicodeString; Flags: TReplaceFlags): UnicodeString; overload;
function LeftStr(const S: UnicodeString; Count: SizeInt): UnicodeString;
function RightStr(const S: UnicodeString; Count: SizeInt): UnicodeString;
function MidStr(const S: UnicodeString; Start, Count: SizeInt): UnicodeString;
function RPosEx(C: WideChar; const S: UnicodeString; Last: LongWord): SizeInt;
function RPosEx(const Part, S: UnicodeString; Last: LongWord): SizeInt;
function SplitCommandLine(const S: UnicodeString): TUnicodeStringArray;

{ The same under Delphi's older names }
function AnsiContainsStr(const S, Part: string): Boolean;
function AnsiContainsText(const S, Part: string): Boolean;
function AnsiStartsStr(const Part, S: string): Boolean;
function AnsiStartsText(const Part, S: string): Boolean;
function AnsiEndsStr(const Part, S: string): Boolean;
function AnsiEndsText(const Part, S: string): Boolean;
function AnsiIndexStr(const S: string; const Choices: array of string): LongInt;
function AnsiIndexText(const S: string; const Choices: array of string): LongInt;
function AnsiMatchStr(const S: string; const Choices: array of string): Boolean;
function AnsiMatchText(const S: string; const Choices: array of string): Boolean;
function AnsiLeftStr(const S: string; Count: SizeInt): string;
function AnsiRightStr(const S: string; Count: SizeInt): string;
function AnsiMidStr(const S: string; Start, Count: SizeInt): string;
function AnsiReverseString(const S: string): string;
function AnsiReplaceStr(const S, Old, New: string): string;
function AnsiReplaceText(const S, Old, New: string): string;
function LeftBStr(const S: string; Count: SizeInt): string;
function RightBStr(const S: string; Count: SizeInt): string;
function MidBStr(const S: string; Start, Count: SizeInt): string;

implementation

{$I strutils/search.inc}
{$I strutils/edit.inc}
{$I strutils/words.inc}
{$I strutils/match.inc}
{$I strutils/soundex.inc}
{$I strutils/numerals.inc}
{$I strutils/bytes.inc}
{$I strutils/wide.inc}
{$I strutils/older-names.inc}

end.
