{ The declarations of TStrings and TStringList. Snapshots hold the offsets of fields and the slots of virtual methods, so
  new ones come last. }

type
  TStrings = class;
  TStringList = class;
  TStringListSortCompare = function(List: TStringList; A, B: LongInt): LongInt;

  TStringsEnumerator = class
  private
    FStrings: TStrings;
    FIndex: LongInt;
  public
    constructor Create(Strings: TStrings);
    function GetCurrent: string;
    function MoveNext: Boolean;
    property Current: string read GetCurrent;
  end;

  TStrings = class(TPersistent)
  private
    FDelimiter, FQuoteChar, FNameValueSeparator: Char;
    FStrictDelimiter: Boolean;
    FLineBreak: string;
    FUpdateCount: Word;
    FAlwaysQuote, FSkipLastLineBreak: Boolean;
    function GetName(Index: LongInt): string;
    function GetValue(const Name: string): string;
    procedure SetValue(const Name, Value: string);
    function GetUpdateCount: LongInt;
    function GetTrailingLineBreak: Boolean;
    procedure SetTrailingLineBreak(Value: Boolean);
    function Lines: string;
    procedure AddLines(const Text: string; ClearFirst: Boolean);
    function Joined(Separator, Quote: Char; IsStrict: Boolean): string;
    procedure AddFields(const Text: string; Separator, Quote: Char; IsStrict, ClearFirst: Boolean);
    function GetCommaText: string;
    procedure SetCommaText(const Text: string);
    procedure MakeRoom(Added: LongInt; ClearFirst: Boolean);
  protected
    function Get(Index: LongInt): string; virtual; abstract;
    procedure Put(Index: LongInt; const S: string); virtual;
    function GetObject(Index: LongInt): TObject; virtual;
    procedure PutObject(Index: LongInt; Item: TObject); virtual;
    function GetCount: LongInt; virtual; abstract;
    function GetTextStr: string; virtual;
    procedure SetTextStr(const Text: string); virtual;
    function DoCompareText(const A, B: string): PtrInt; virtual;
  public
    procedure Clear; virtual; abstract;
    procedure Delete(Index: LongInt); virtual; abstract;
    procedure Insert(Index: LongInt; const S: string); virtual; abstract;
    procedure Exchange(A, B: LongInt); virtual;
    function Add(const S: string): LongInt; virtual; overload; export;
    function IndexOf(const S: string): LongInt; virtual; export;
  private
    { These keep the next three slots for TStringList. }
    function Find(const S: string; out Index: LongInt): Boolean; virtual; abstract;
    procedure Sort; virtual; abstract;
    procedure CustomSort(Compare: TStringListSortCompare); virtual; abstract;
  protected
    function GetCapacity: LongInt; virtual;
    procedure SetCapacity(NewCapacity: LongInt); virtual;
    procedure SetUpdateState(IsUpdating: Boolean); virtual;
    function CompareStrings(const A, B: string): LongInt; virtual;
    function GetValueFromIndex(Index: LongInt): string;
    procedure SetValueFromIndex(Index: LongInt; const Value: string);
    function GetDelimitedText: string;
    procedure SetDelimitedText(const Text: string);
    procedure Error(const Message: string; Data: LongInt);
    property UpdateCount: LongInt read GetUpdateCount;
  public
    constructor Create;
    function Add(const Template: string; const Args: array of const): LongInt; overload;
    function AddObject(const S: string; Item: TObject): LongInt; virtual; overload; export;
    function AddObject(const Template: string; Args: array of const; Item: TObject): LongInt; overload;
    function AddPair(const Name, Value: string): TStrings; overload; export;
    function AddPair(const Name, Value: string; Item: TObject): TStrings; overload;
    procedure Append(const S: string);
    procedure AddStrings(Source: TStrings); virtual; overload;
    procedure AddStrings(Source: TStrings; ClearFirst: Boolean); overload;
    procedure AddStrings(const Source: array of string); virtual; overload;
    procedure AddStrings(const Source: array of string; ClearFirst: Boolean); overload;
    procedure SetStrings(Source: TStrings); virtual; overload;
    procedure SetStrings(Source: array of string); virtual; overload;
    procedure Assign(Source: TPersistent); virtual;
    procedure InsertObject(Index: LongInt; const S: string; Item: TObject);
    procedure Move(From, Target: LongInt); virtual;
    function Pop: string;
    function Shift: string;
    procedure BeginUpdate;
    procedure EndUpdate;

    function Equals(Other: TObject): Boolean; override; overload;
    function Equals(Other: TStrings): Boolean; overload;
    function IndexOf(const S: string; Start: LongInt): LongInt; virtual;
    function LastIndexOf(const S: string; Start: LongInt): LongInt; virtual;
    function LastIndexOf(const S: string): LongInt;
    function IndexOfName(const Name: string): LongInt; virtual;
    function IndexOfObject(Item: TObject): LongInt; virtual;
    function ExtractName(const S: string): string;
    procedure GetNameValue(Index: LongInt; out Name, Value: string);
    function GetEnumerator: TStringsEnumerator;

    function GetText: PChar; virtual;
    procedure SetText(Chars: PChar); virtual;
    procedure AddText(const S: string); virtual;
    procedure AddCommaText(const S: string);
    procedure AddDelimitedText(const S: string; Separator: Char; IsStrict: Boolean); overload;
    procedure AddDelimitedText(const S: string); overload;
    procedure LoadFromFile(const Path: string); virtual; overload; export;
    procedure LoadFromFile(const Path: string; IgnoreEncoding: Boolean); overload;
    procedure SaveToFile(const Path: string); virtual; overload; export;
    procedure SaveToFile(const Path: string; IgnoreEncoding: Boolean); overload;

    property Count: LongInt read GetCount;
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property Strings[Index: LongInt]: string read Get write Put; default;
    property Objects[Index: LongInt]: TObject read GetObject write PutObject;
    property Names[Index: LongInt]: string read GetName;
    property ValueFromIndex[Index: LongInt]: string read GetValueFromIndex write SetValueFromIndex;
    property Values[const Name: string]: string read GetValue write SetValue;
    property Text: string read GetTextStr write SetTextStr;
    property CommaText: string read GetCommaText write SetCommaText;
    property DelimitedText: string read GetDelimitedText write SetDelimitedText;
    property Delimiter: Char read FDelimiter write FDelimiter;
    property QuoteChar: Char read FQuoteChar write FQuoteChar;
    property StrictDelimiter: Boolean read FStrictDelimiter write FStrictDelimiter;
    property AlwaysQuote: Boolean read FAlwaysQuote write FAlwaysQuote;
    property NameValueSeparator: Char read FNameValueSeparator write FNameValueSeparator;
    property LineBreak: string read FLineBreak write FLineBreak;
    property SkipLastLineBreak: Boolean read FSkipLastLineBreak write FSkipLastLineBreak;
    property TrailingLineBreak: Boolean read GetTrailingLineBreak write SetTrailingLineBreak;
  end;

  TStringItem = record
    FString: string;
    FObject: TObject;
  end;

  TStringList = class(TStrings)
  private
    FCount: LongInt;
    FSorted, FCaseSensitive, FOwnsObjects: Boolean;
    FDuplicates: TDuplicates;
    FItems: array of TStringItem;
    FOnChange, FOnChanging: TNotifyEvent;
    procedure DropFrom(First: LongInt);
    procedure Swap(A, B: LongInt);
    procedure RefuseIfSorted;
    procedure SetSorted(Value: Boolean);
    procedure SetCaseSensitive(Value: Boolean);
  protected
    function Get(Index: LongInt): string; override;
    procedure Put(Index: LongInt; const S: string); override;
    function GetObject(Index: LongInt): TObject; override;
    procedure PutObject(Index: LongInt; Item: TObject); override;
    function GetCount: LongInt; override;
    function GetCapacity: LongInt; override;
    procedure SetCapacity(NewCapacity: LongInt); override;
    procedure SetUpdateState(IsUpdating: Boolean); override;
    function DoCompareText(const A, B: string): PtrInt; override;
    procedure Changing; virtual;
    procedure Changed; virtual;
    procedure InsertItem(Index: LongInt; const S: string); virtual; export;
    procedure InsertItem(Index: LongInt; const S: string; Item: TObject); virtual;
    procedure ExchangeItems(A, B: LongInt); virtual;
    procedure CheckIndex(Index: LongInt);
  public
    destructor Destroy; override;
    function Add(const S: string): LongInt; override;
    procedure Clear; override;
    procedure Delete(Index: LongInt); override;
    procedure Insert(Index: LongInt; const S: string); override;
    procedure Exchange(A, B: LongInt); override;
    function Find(const S: string; out Index: LongInt): Boolean; override;
    function IndexOf(const S: string): LongInt; override;
    procedure Sort; override;
    procedure CustomSort(Compare: TStringListSortCompare); override;
    property Sorted: Boolean read FSorted write SetSorted;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property CaseSensitive: Boolean read FCaseSensitive write SetCaseSensitive;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property OnChange: TNotifyEvent read FOnChange write FOnChange;
    property OnChanging: TNotifyEvent read FOnChanging write FOnChanging;
  end;
