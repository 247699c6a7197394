{ The declarations of TStrings and TStringList. }

  TStrings = class;
  TStringList = class;
  TStringsClass = class of TStrings;
  TStringListSortCompare = function(List: TStringList; A, B: LongInt): LongInt;
  TStringsFilterMethod = function(const S: string): Boolean of object;
  TStringsMapMethod = function(const S: string): string of object;
  TStringsReduceMethod = function(const Sum, S: string): string of object;
  TStringsForEachMethod = procedure(const S: string) of object;
  TStringsForEachMethodEx = procedure(const S: string; const Index: LongInt) of object;
  TStringsForEachMethodExObj = procedure(const S: string; const Index: LongInt; Item: TObject) of object;
  TMissingNameValueSeparatorAction = (mnvaValue, mnvaName, mnvaEmpty, mnvaError);
  TMissingNameValueSeparatorActions = set of TMissingNameValueSeparatorAction;
  TStringsOption = (soStrictDelimiter, soWriteBOM, soTrailingLineBreak, soUseLocale, soPreserveBOM);
  TStringsOptions = set of TStringsOption;
  TStringsSortStyle = (sslNone, sslUser, sslAuto);
  TStringsSortStyles = set of TStringsSortStyle;

  IStringsAdapter = interface
    ['{739C2F34-52EC-11D0-9EA6-0020AF3D82DA}']
    procedure ReferenceStrings(Strings: TStrings);
    procedure ReleaseStrings;
  end;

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
    FHasSpecialChars, FAlwaysQuote: Boolean;
    FOptions: TStringsOptions;
    FLineBreak: string;
    FLineBreakStyle: TTextLineBreakStyle;
    FMissingSeparator: TMissingNameValueSeparatorAction;
    FUpdateCount: LongInt;
    { The list has its own copy of any but a standard encoding. }
    FEncoding, FDefaultEncoding: TEncoding;
    FAdapter: IStringsAdapter;
    function GetName(Index: LongInt): string;
    function GetValue(const Name: string): string;
    procedure SetValue(const Name, Value: string);
    function HasOption(Option: TStringsOption): Boolean;
    procedure SetOption(Option: TStringsOption; Value: Boolean);
    function GetSkipLastLineBreak: Boolean;
    procedure SetSkipLastLineBreak(Value: Boolean);
    function GetDefaultEncoding: TEncoding;
    procedure SetDefaultEncoding(Value: TEncoding);
    procedure SetAdapter(Value: IStringsAdapter);
    procedure Replace(const NewText: string);
    function EmptyOfSameClass: TStrings;
    procedure ReadStrings(Reader: TReader);
    procedure WriteStrings(Writer: TWriter);
    function Lines: string;
    procedure AddLines(const Source: string; ClearFirst: Boolean);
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
    function GetCapacity: LongInt; virtual;
    procedure SetCapacity(NewCapacity: LongInt); virtual;
    procedure SetUpdateState(IsUpdating: Boolean); virtual;
    function CompareStrings(const A, B: string): LongInt; virtual;
    function GetValueFromIndex(Index: LongInt): string;
    procedure SetValueFromIndex(Index: LongInt; const Value: string);
    function GetDelimitedText: string;
    procedure SetDelimitedText(const Text: string);
    procedure Error(const Message: string; Data: LongInt);
    procedure Error(const Message: PAnsiString; Data: LongInt);
    procedure DefineProperties(Filer: TFiler); override;
    procedure CheckSpecialChars;
    class function GetNextLine(const Source: string; var Line: string; var At: Int64): Boolean;
    class function GetNextLine(const Source: string; var Line: string; var At: LongInt): Boolean;
    function GetNextLineBreak(const Source: string; var Line: string; var At: Int64): Boolean;
    function GetNextLineBreak(const Source: string; var Line: string; var At: LongInt): Boolean;
    property UpdateCount: LongInt read FUpdateCount;
  public
    class function NewInstance: TObject; override;
    constructor Create;
    destructor Destroy; override;
    procedure Clear; virtual; abstract;
    procedure Delete(Index: LongInt); virtual; abstract;
    procedure Insert(Index: LongInt; const S: string); virtual; abstract;
    procedure Exchange(A, B: LongInt); virtual;
    function Add(const S: string): LongInt; virtual; overload;
    function Add(const Template: string; const Args: array of const): LongInt; overload;
    function AddObject(const S: string; Item: TObject): LongInt; virtual; overload;
    function AddObject(const Template: string; Args: array of const; Item: TObject): LongInt; overload;
    function AddPair(const Name, Value: string): TStrings; overload;
    function AddPair(const Name, Value: string; Item: TObject): TStrings; overload;
    procedure Append(const S: string);
    procedure AddStrings(Source: TStrings); virtual; overload;
    procedure AddStrings(Source: TStrings; ClearFirst: Boolean); overload;
    procedure AddStrings(const Source: array of string); virtual; overload;
    procedure AddStrings(const Source: array of string; ClearFirst: Boolean); overload;
    procedure SetStrings(Source: TStrings); virtual; overload;
    procedure SetStrings(Source: array of string); virtual; overload;
    procedure Assign(Source: TPersistent); override;
    procedure InsertObject(Index: LongInt; const S: string; Item: TObject);
    procedure Move(From, Target: LongInt); virtual;
    function Pop: string;
    function Shift: string;
    procedure BeginUpdate;
    procedure EndUpdate;

    function Equals(Other: TObject): Boolean; override; overload;
    function Equals(Other: TStrings): Boolean; overload;
    function IndexOf(const S: string): LongInt; virtual;
    function IndexOf(const S: string; Start: LongInt): LongInt; virtual;
    function LastIndexOf(const S: string; Start: LongInt): LongInt; virtual;
    function LastIndexOf(const S: string): LongInt;
    function IndexOfName(const Name: string): LongInt; virtual;
    function IndexOfObject(Item: TObject): LongInt; virtual;
    function ExtractName(const S: string): string;
    procedure GetNameValue(Index: LongInt; out Name, Value: string);
    function GetEnumerator: TStringsEnumerator;

    procedure ForEach(Action: TStringsForEachMethod);
    procedure ForEach(Action: TStringsForEachMethodEx);
    procedure ForEach(Action: TStringsForEachMethodExObj);
    procedure Filter(Test: TStringsFilterMethod; Target: TStrings);
    function Filter(Test: TStringsFilterMethod): TStrings;
    procedure Map(Change: TStringsMapMethod; Target: TStrings);
    function Map(Change: TStringsMapMethod): TStrings;
    function Reduce(Combine: TStringsReduceMethod; const Initial: string): string;
    procedure Reverse(Target: TStrings);
    function Reverse: TStrings;
    procedure Slice(First: LongInt; Target: TStrings);
    function Slice(First: LongInt): TStrings;
    procedure Fill(const Value: string; First, Last: LongInt);
    function ToStringArray(First, Last: LongInt): TStringDynArray; overload;
    function ToStringArray: TStringDynArray; overload;
    function ToObjectArray(First, Last: LongInt): TObjectDynArray; overload;
    function ToObjectArray: TObjectDynArray; overload;

    function GetText: PChar; virtual;
    procedure SetText(Chars: PChar); virtual;
    procedure AddText(const S: string); virtual;
    procedure AddCommaText(const S: string);
    procedure AddDelimitedText(const S: string; Separator: Char; IsStrict: Boolean); overload;
    procedure AddDelimitedText(const S: string); overload;

    procedure LoadFromStream(Stream: TStream); virtual; overload;
    procedure LoadFromStream(Stream: TStream; IgnoreEncoding: Boolean); overload;
    procedure LoadFromStream(Stream: TStream; Chosen: TEncoding); virtual; overload;
    procedure SaveToStream(Stream: TStream); virtual; overload;
    procedure SaveToStream(Stream: TStream; IgnoreEncoding: Boolean); overload;
    procedure SaveToStream(Stream: TStream; Chosen: TEncoding); virtual; overload;
    procedure LoadFromFile(const Path: string); virtual; overload;
    procedure LoadFromFile(const Path: string; IgnoreEncoding: Boolean); overload;
    procedure LoadFromFile(const Path: string; Chosen: TEncoding); virtual; overload;
    procedure SaveToFile(const Path: string); virtual; overload;
    procedure SaveToFile(const Path: string; IgnoreEncoding: Boolean); overload;
    procedure SaveToFile(const Path: string; Chosen: TEncoding); virtual; overload;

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
    property StrictDelimiter: Boolean index soStrictDelimiter read HasOption write SetOption;
    property AlwaysQuote: Boolean read FAlwaysQuote write FAlwaysQuote;
    property NameValueSeparator: Char read FNameValueSeparator write FNameValueSeparator;
    property LineBreak: string read FLineBreak write FLineBreak;
    property TextLineBreakStyle: TTextLineBreakStyle read FLineBreakStyle write FLineBreakStyle;
    property SkipLastLineBreak: Boolean read GetSkipLastLineBreak write SetSkipLastLineBreak;
    property TrailingLineBreak: Boolean index soTrailingLineBreak read HasOption write SetOption;
    property UseLocale: Boolean index soUseLocale read HasOption write SetOption;
    property WriteBOM: Boolean index soWriteBOM read HasOption write SetOption;
    property Options: TStringsOptions read FOptions write FOptions;
    property MissingNameValueSeparatorAction: TMissingNameValueSeparatorAction read FMissingSeparator
      write FMissingSeparator;
    property Encoding: TEncoding read FEncoding;
    property DefaultEncoding: TEncoding read GetDefaultEncoding write SetDefaultEncoding;
    property StringsAdapter: IStringsAdapter read FAdapter write SetAdapter;
  end;

  TStringItem = record
    FString: string;
    FObject: TObject;
  end;
  PStringItem = ^TStringItem;
  TStringItemList = array[0..MaxListSize] of TStringItem;
  PStringItemList = ^TStringItemList;

  TStringList = class(TStrings)
  private
    FCount: LongInt;
    FCaseSensitive, FOwnsObjects: Boolean;
    FSortStyle: TStringsSortStyle;
    FDuplicates: TDuplicates;
    FItems: array of TStringItem;
    FOnChange, FOnChanging: TNotifyEvent;
    procedure DropFrom(First: LongInt);
    procedure Swap(A, B: LongInt);
    function GetSorted: Boolean;
    procedure SetSortStyle(Value: TStringsSortStyle);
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
    procedure InsertItem(Index: LongInt; const S: string); virtual;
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
    function Find(const S: string; out Index: LongInt): Boolean; virtual;
    function IndexOf(const S: string): LongInt; override;
    procedure Sort; virtual;
    procedure CustomSort(Compare: TStringListSortCompare); virtual;
    property Sorted: Boolean read GetSorted write SetSorted;
    property SortStyle: TStringsSortStyle read FSortStyle write SetSortStyle;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property CaseSensitive: Boolean read FCaseSensitive write SetCaseSensitive;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property OnChange: TNotifyEvent read FOnChange write FOnChange;
    property OnChanging: TNotifyEvent read FOnChanging write FOnChanging;
  end;
