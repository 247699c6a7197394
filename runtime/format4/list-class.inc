{ The declaration of TList or TFPList. }

type
  TSomeList = class;

  TSomeEnumerator = class
  private
    FList: TSomeList;
    FIndex: LongInt;
  public
    constructor Create(List: TSomeList);
    function GetCurrent: Pointer;
    function MoveNext: Boolean;
    property Current: Pointer read GetCurrent;
  end;

  TSomeList = class
  private
    FItems: array of Pointer;
    FCount: LongInt;
    function TakeOut(Index: LongInt): Pointer;
    procedure DeleteWhere(Other: TSomeList; IsThere: Boolean);
    procedure AddMissing(Source, Other: TSomeList);
  public
    procedure Clear; virtual;
  protected
    function Get(Index: LongInt): Pointer;
    procedure Put(Index: LongInt; Item: Pointer);
    procedure SetCount(NewCount: LongInt);
    procedure SetCapacity(NewCapacity: LongInt);
  {$ifndef NOTIFIES} private {$endif}
    function GetCapacity: LongInt;
    function GetList: PPointerList;
    procedure Notify(Item: Pointer; Action: TListNotification); virtual;
  public
    destructor Destroy; override;
    function Add(Item: Pointer): LongInt;
    procedure AddList(Source: TSomeList);
    procedure Assign(Source: TSomeList); export;
    procedure Assign(A: TSomeList; Operation: TListAssignOp; B: TSomeList = nil);
    procedure Insert(Index: LongInt; Item: Pointer);
    procedure Delete(Index: LongInt);
    function Remove(Item: Pointer): LongInt;
    function Extract(Item: Pointer): Pointer;
    function Expand: TSomeList;
    procedure Pack;
    procedure Exchange(A, B: LongInt);
    procedure Move(From, Target: LongInt);
    procedure Sort(Compare: TListSortCompare);
    function IndexOf(Item: Pointer): LongInt;
    function First: Pointer;
    function Last: Pointer;
    function GetEnumerator: TSomeEnumerator;
    property Count: LongInt read FCount write SetCount;
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property Items[Index: LongInt]: Pointer read Get write Put; default;
    property List: PPointerList read GetList;
  end;
