{ Searching, cutting, padding and splitting strings. "Text" in a name means that letter case is ignored. }
unit StrUtils;
{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils;

const
  Brackets = ['(', ')', '[', ']', '{', '}'];
  StdWordDelims = [#0..' ', ',', '.', ';', '/', '\', ':', '''', '"', '`'] + Brackets;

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

{ Words and numbers }
function WordCount(const S: string; const Delimiters: TSysCharSet): SizeInt;
function WordPosition(N: LongInt; const S: string; const Delimiters: TSysCharSet): SizeInt;
function ExtractWord(N: LongInt; const S: string; const Delimiters: TSysCharSet): string;
function ExtractDelimited(N: LongInt; const S: string; const Delimiters: TSysCharSet): string;
function AnsiProperCase(const S: string; const Delimiters: TSysCharSet): string;
function SplitString(const S, Separator: string): TStringArray;
function IntToBin(Value: LongInt; Digits: LongInt): string; export;
function IntToBin(Value: Int64; Digits: LongInt): string;
function IntToBin(Value: LongInt; Digits, GroupSize: LongInt): string;
function Hex2Dec(const S: string): LongInt;
function IntToRoman(Value: LongInt): string;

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

implementation

{$I strutils/search.inc}
{$I strutils/edit.inc}
{$I strutils/words.inc}
{$I strutils/wide.inc}
{$I strutils/older-names.inc}

end.
