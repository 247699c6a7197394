{ The helper of AnsiString. Its indices start at 0, and -1 means that nothing was found. }

type
  TCompareOption = System.TCompareOption;
  TCompareOptions = System.TCompareOptions;
  {$push}{$scopedenums on}
  TStringSplitOptions = (None, ExcludeEmpty, ExcludeLastEmpty);
  {$pop}

  TStringHelper = type helper for AnsiString
  private const
    { As an index or a count: the one that takes in the whole string. }
    Whole = Low(SizeInt);
  private
    function GetChar(Index: SizeInt): Char; inline;
    function GetLength: SizeInt; inline;
    function Counted(Count: SizeInt): SizeInt;
    function LastFrom(Start: SizeInt): SizeInt;
  public const
    Empty = '';
  public
    class function Create(C: Char; Count: SizeInt): AnsiString; static; overload;
    class function Create(const Characters: array of Char; Start: SizeInt = 0; Count: SizeInt = Whole): AnsiString;
      static; overload;
    class function Copy(const S: AnsiString): AnsiString; static;
    class function Join(const Separator: AnsiString; const Values: array of const): AnsiString; static; overload;
    class function Join(const Separator: AnsiString; const Values: array of AnsiString; Start: SizeInt = 0;
      Count: SizeInt = High(SizeInt)): AnsiString; static; overload;
    class function Format(const Template: AnsiString; const Args: array of const): AnsiString; static; overload;
    function Format(const Args: array of const): AnsiString; overload;

    { Comparing }
    class function Compare(const A, B: AnsiString; IgnoreCase: Boolean = False): LongInt; static; overload;
    class function Compare(const A, B: AnsiString; Options: TCompareOptions): LongInt; static; overload;
    class function Compare(const A: AnsiString; StartA: SizeInt; const B: AnsiString; StartB, Count: SizeInt;
      IgnoreCase: Boolean = False): LongInt; static; overload;
    class function Compare(const A: AnsiString; StartA: SizeInt; const B: AnsiString; StartB, Count: SizeInt;
      Options: TCompareOptions): LongInt; static; overload;
    class function CompareOrdinal(const A, B: AnsiString): LongInt; static; overload;
    class function CompareOrdinal(const A: AnsiString; StartA: SizeInt; const B: AnsiString;
      StartB, Count: SizeInt): LongInt; static; overload;
    class function CompareText(const A, B: AnsiString): LongInt; static;
    class function Equals(const A, B: AnsiString): Boolean; static; overload;
    class function EndsText(const Ending, S: AnsiString): Boolean; static;
    class function IsNullOrEmpty(const S: AnsiString): Boolean; static;
    class function IsNullOrWhiteSpace(const S: AnsiString): Boolean; static;
    function CompareTo(const Other: AnsiString): LongInt;
    function Equals(const Other: AnsiString): Boolean; overload;
    function StartsWith(const Part: AnsiString; IgnoreCase: Boolean = False): Boolean;
    function EndsWith(const Part: AnsiString; IgnoreCase: Boolean = False): Boolean;
    function IsEmpty: Boolean; inline;
    function GetHashCode: LongInt;

    { Searching and splitting }
    {$define TSought := Char}{$I string-sought-headings.inc}
    {$define TSought := AnsiString}{$I string-sought-headings.inc}
    function Contains(const Part: AnsiString): Boolean;
    function CountChar(C: Char): SizeInt;
    function IsDelimiter(const Delimiters: AnsiString; Index: SizeInt): Boolean;
    function LastDelimiter(const Delimiters: AnsiString): SizeInt;
    function IndexOfAny(const Choices: array of AnsiString; Start, Count: SizeInt; out Match: SizeInt): SizeInt;
      overload;
    function LastIndexOfAny(const Choices: array of Char; Start: SizeInt = Whole; Count: SizeInt = Whole): SizeInt;
    function IndexOfUnQuoted(const Part: AnsiString; Opening, Closing: Char; Start: SizeInt = 0): SizeInt;
    function IndexOfAnyUnquoted(const Choices: array of Char; Opening, Closing: Char; Start: SizeInt = 0;
      Count: SizeInt = Whole): SizeInt; overload;
    function IndexOfAnyUnquoted(const Choices: array of AnsiString; Opening, Closing: Char; Start: SizeInt;
      out Match: SizeInt): SizeInt; overload;

    { Editing. Only Insert changes the string itself. }
    class function LowerCase(const S: AnsiString): AnsiString; static;
    class function UpperCase(const S: AnsiString): AnsiString; static;
    function ToLower: AnsiString;
    function ToLowerInvariant: AnsiString;
    function ToUpper: AnsiString;
    function ToUpperInvariant: AnsiString;
    function Insert(Start: SizeInt; const Part: AnsiString): AnsiString;
    function Remove(Start: SizeInt; Count: SizeInt = Whole): AnsiString;
    function Substring(Start: SizeInt; Count: SizeInt = Whole): AnsiString;
    function Replace(const Old, New: AnsiString; Flags: TReplaceFlags = [rfReplaceAll]): AnsiString;
    function PadLeft(Width: SizeInt; Padding: Char = ' '): AnsiString;
    function PadRight(Width: SizeInt; Padding: Char = ' '): AnsiString;
    function QuotedString(Quote: Char = ''''): AnsiString;
    function DeQuotedString(Quote: Char = ''''): AnsiString;
    function Trim: AnsiString; overload;
    function TrimLeft: AnsiString; overload;
    function TrimRight: AnsiString; overload;
    function Trim(const Unwanted: array of Char): AnsiString; overload;
    function TrimLeft(const Unwanted: array of Char): AnsiString; overload;
    function TrimRight(const Unwanted: array of Char): AnsiString; overload;
    function TrimStart(const Unwanted: array of Char): AnsiString;
    function TrimEnd(const Unwanted: array of Char): AnsiString;

    { Converting }
    class function Parse(Value: Boolean): AnsiString; static; overload;
    class function Parse(Value: Extended): AnsiString; static; overload;
    class function Parse(Value: Int64): AnsiString; static; overload;
    class function ToBoolean(const S: AnsiString): Boolean; static; overload;
    class function ToInteger(const S: AnsiString): LongInt; static; overload;
    class function ToInt64(const S: AnsiString): Int64; static; overload;
    class function ToSingle(const S: AnsiString): Single; static; overload;
    class function ToDouble(const S: AnsiString): Double; static; overload;
    class function ToExtended(const S: AnsiString): Extended; static; overload;
    function ToBoolean: Boolean; overload;
    function ToInteger: LongInt; overload;
    function ToInt64: Int64; overload;
    function ToSingle: Single; overload;
    function ToDouble: Double; overload;
    function ToExtended: Extended; overload;
    function ToCharArray(Start: SizeInt = 0; Count: SizeInt = Whole): TCharArray;
    procedure CopyTo(Start: SizeInt; var Target: array of Char; TargetStart, Count: SizeInt);

    property Chars[Index: SizeInt]: Char read GetChar;
    property Length: SizeInt read GetLength;
  end;
