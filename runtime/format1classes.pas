{ Classes as snapshots of format 1 know it. Their own classes descend from these, field for field and slot for slot, so
  nothing here may change. Only the migration in passes/driver/snapshots/format-1.ts names this unit. }
unit Format1Classes;
{$mode objfpc}{$modeswitch nestedprocvars}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils;

type
  EListError = class(Exception);
  EStringListError = class(Exception);
  EStreamError = class(Exception);
  EFOpenError = class(EStreamError);
  EFCreateError = class(EStreamError);

  TNotifyEvent = procedure(Sender: TObject) of object;
  TDuplicates = (dupIgnore, dupAccept, dupError);
  TListSortCompare = function(A, B: Pointer): LongInt;

  TPersistent = class
  end;

  TList = class;

  TListEnumerator = class
  private
    FList: TList;
    FIndex: LongInt;
    function GetCurrent: Pointer;
  public
    constructor Create(List: TList);
    function MoveNext: Boolean;
    property Current: Pointer read GetCurrent;
  end;

  TList = class
  private
    FItems: array of Pointer;
    FCount: LongInt;
    function Get(Index: LongInt): Pointer;
    procedure Put(Index: LongInt; Item: Pointer);
    procedure SetCount(NewCount: LongInt);
    function GetCapacity: LongInt;
    procedure SetCapacity(NewCapacity: LongInt);
  public
    destructor Destroy; override;
    function Add(Item: Pointer): LongInt;
    procedure Insert(Index: LongInt; Item: Pointer);
    procedure Delete(Index: LongInt);
    function Remove(Item: Pointer): LongInt;
    function Extract(Item: Pointer): Pointer;
    procedure Clear; virtual;
    procedure Pack;
    procedure Assign(Source: TList);
    procedure Exchange(A, B: LongInt);
    procedure Move(From, Target: LongInt);
    procedure Sort(Compare: TListSortCompare);
    function IndexOf(Item: Pointer): LongInt;
    function First: Pointer;
    function Last: Pointer;
    function GetEnumerator: TListEnumerator;
    property Count: LongInt read FCount write SetCount;
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property Items[Index: LongInt]: Pointer read Get write Put; default;
  end;

  TFPList = class(TList);

  TStrings = class;

  TStringsEnumerator = class
  private
    FStrings: TStrings;
    FIndex: LongInt;
    function GetCurrent: string;
  public
    constructor Create(Strings: TStrings);
    function MoveNext: Boolean;
    property Current: string read GetCurrent;
  end;

  TStrings = class(TPersistent)
  private
    FDelimiter, FQuoteChar, FNameValueSeparator: Char;
    FStrictDelimiter: Boolean;
    FLineBreak: string;
    function GetName(Index: LongInt): string;
    function GetValueFromIndex(Index: LongInt): string;
    function GetValue(const Name: string): string;
    procedure SetValue(const Name, Value: string);
    function Joined(Separator, Quote: Char; IsStrict: Boolean): string;
    procedure Split(const Text: string; Separator, Quote: Char; IsStrict: Boolean);
    function GetDelimitedText: string;
    procedure SetDelimitedText(const Text: string);
    function GetCommaText: string;
    procedure SetCommaText(const Text: string);
  protected
    function Get(Index: LongInt): string; virtual; abstract;
    procedure Put(Index: LongInt; const S: string); virtual; abstract;
    function GetObject(Index: LongInt): TObject; virtual; abstract;
    procedure PutObject(Index: LongInt; Item: TObject); virtual; abstract;
    function GetCount: LongInt; virtual; abstract;
    function GetTextStr: string; virtual;
    procedure SetTextStr(const Text: string); virtual;
    function DoCompareText(const A, B: string): PtrInt; virtual;
  public
    constructor Create;
    procedure Clear; virtual; abstract;
    procedure Delete(Index: LongInt); virtual; abstract;
    procedure Insert(Index: LongInt; const S: string); virtual; abstract;
    procedure Exchange(A, B: LongInt); virtual; abstract;
    function Add(const S: string): LongInt; virtual;
    function AddObject(const S: string; Item: TObject): LongInt;
    function AddPair(const Name, Value: string): TStrings;
    procedure Append(const S: string);
    procedure AddStrings(Source: TStrings); overload;
    procedure AddStrings(const Source: array of string); overload;
    procedure Assign(Source: TStrings);
    procedure InsertObject(Index: LongInt; const S: string; Item: TObject);
    procedure Move(From, Target: LongInt);
    procedure BeginUpdate;
    procedure EndUpdate;
    function IndexOf(const S: string): LongInt; virtual;
    function IndexOfName(const Name: string): LongInt;
    function IndexOfObject(Item: TObject): LongInt;
    procedure LoadFromFile(const Path: string);
    procedure SaveToFile(const Path: string);
    function GetEnumerator: TStringsEnumerator;
    property Count: LongInt read GetCount;
    property Strings[Index: LongInt]: string read Get write Put; default;
    property Objects[Index: LongInt]: TObject read GetObject write PutObject;
    property Names[Index: LongInt]: string read GetName;
    property ValueFromIndex[Index: LongInt]: string read GetValueFromIndex;
    property Values[const Name: string]: string read GetValue write SetValue;
    property Text: string read GetTextStr write SetTextStr;
    property CommaText: string read GetCommaText write SetCommaText;
    property DelimitedText: string read GetDelimitedText write SetDelimitedText;
    property Delimiter: Char read FDelimiter write FDelimiter;
    property QuoteChar: Char read FQuoteChar write FQuoteChar;
    property StrictDelimiter: Boolean read FStrictDelimiter write FStrictDelimiter;
    property NameValueSeparator: Char read FNameValueSeparator write FNameValueSeparator;
    property LineBreak: string read FLineBreak write FLineBreak;
  end;

  TStringList = class;
  TStringListSortCompare = function(List: TStringList; A, B: LongInt): LongInt;

  TStringItem = record
    FString: string;
    FObject: TObject;
  end;

  TStringList = class(TStrings)
  private
    FItems: array of TStringItem;
    FCount: LongInt;
    FSorted, FCaseSensitive, FOwnsObjects: Boolean;
    FDuplicates: TDuplicates;
    procedure InsertItem(Index: LongInt; const S: string);
    procedure RefuseIfSorted;
    procedure SetSorted(Value: Boolean);
    procedure SetCaseSensitive(Value: Boolean);
  protected
    function Get(Index: LongInt): string; override;
    procedure Put(Index: LongInt; const S: string); override;
    function GetObject(Index: LongInt): TObject; override;
    procedure PutObject(Index: LongInt; Item: TObject); override;
    function GetCount: LongInt; override;
    function DoCompareText(const A, B: string): PtrInt; override;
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
    property Sorted: Boolean read FSorted write SetSorted;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property CaseSensitive: Boolean read FCaseSensitive write SetCaseSensitive;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

implementation

{$I format1/indices.inc}
{$I format1/list.inc}
{$I format1/strings.inc}
{$I format1/strings-as-text.inc}
{$I format1/string-list.inc}

end.
