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

  TSomeList = class{$ifdef NOTIFIES}(TObject, IFPObserved){$endif}
  private
    FItems: array of Pointer;
    FCount: LongInt;
    function TakeOut(Index: LongInt): Pointer;
    procedure Swap(A, B: LongInt);
    procedure CopyFrom(Source: TSomeList);
    procedure DeleteWhere(Other: TSomeList; IsThere: Boolean);
    procedure AddMissing(Source, Other: TSomeList);
  {$ifdef NOTIFIES}
  private
    FObservers: TPointerDynArray;
  public
    class procedure Error(const Message: string; Data: PtrInt); virtual;
    procedure Clear; virtual;
    procedure FPOAttachObserver(Observer: TObject);
    procedure FPODetachObserver(Observer: TObject);
    procedure FPONotifyObservers(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  protected
    procedure Notify(Item: Pointer; Action: TListNotification); virtual;
    procedure Grow; virtual;
    function GetCount: LongInt;
  {$else}
  public
    type
      TDirection = (FromBeginning, FromEnd);
    class procedure Error(const Message: string; Data: PtrInt);
    procedure Clear;
    function IndexOfItem(Item: Pointer; Direction: TDirection): LongInt;
    procedure ForEachCall(Action: TListCallback; Argument: Pointer);
    procedure ForEachCall(Action: TListStaticCallback; Argument: Pointer);
  protected
    procedure RaiseIndexError(Index: LongInt);
    procedure CheckIndex(Index: LongInt);
  private
    procedure Notify(Item: Pointer; Action: TListNotification); inline;
  {$endif}
    function GetCapacity: LongInt;
    function GetList: PPointerList;
  protected
    function Get(Index: LongInt): Pointer;
    procedure Put(Index: LongInt; Item: Pointer);
    procedure SetCount(NewCount: LongInt);
    procedure SetCapacity(NewCapacity: LongInt);
  public
    destructor Destroy; override;
    function Add(Item: Pointer): LongInt;
    procedure AddList(Source: TSomeList);
    procedure Assign(A: TSomeList; Operation: TListAssignOp = laCopy; B: TSomeList = nil);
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
