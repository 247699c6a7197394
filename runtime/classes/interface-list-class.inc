{ The declaration of TInterfaceList. }

type
  IInterfaceList = interface
    ['{285DEA8A-B865-11D1-AAA7-00C04FB17A72}']
    function Get(Index: LongInt): IUnknown;
    function GetCapacity: LongInt;
    function GetCount: LongInt;
    procedure Put(Index: LongInt; Item: IUnknown);
    procedure SetCapacity(NewCapacity: LongInt);
    procedure SetCount(NewCount: LongInt);
    procedure Clear;
    procedure Delete(Index: LongInt);
    procedure Exchange(A, B: LongInt);
    function First: IUnknown;
    function IndexOf(const Item: IUnknown): LongInt;
    function Add(Item: IUnknown): LongInt;
    procedure Insert(Index: LongInt; Item: IUnknown);
    function Last: IUnknown;
    function Remove(Item: IUnknown): LongInt;
    procedure Lock;
    procedure Unlock;
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property Count: LongInt read GetCount write SetCount;
    property Items[Index: LongInt]: IUnknown read Get write Put; default;
  end;

  TInterfaceList = class;

  TInterfaceListEnumerator = class
  private
    FList: TInterfaceList;
    FIndex: LongInt;
  public
    constructor Create(List: TInterfaceList);
    function GetCurrent: IUnknown;
    function MoveNext: Boolean;
    property Current: IUnknown read GetCurrent;
  end;

  TInterfaceList = class(TInterfacedObject, IInterfaceList)
  private
    { Each pointer is a handle, and counts as a reference. }
    FHandles: TFPList;
    FLock: TRTLCriticalSection;
  protected
    function Get(Index: LongInt): IUnknown;
    procedure Put(Index: LongInt; Item: IUnknown);
    function GetCapacity: LongInt;
    procedure SetCapacity(NewCapacity: LongInt);
    function GetCount: LongInt;
    procedure SetCount(NewCount: LongInt);
  public
    constructor Create;
    destructor Destroy; override;
    function Add(Item: IUnknown): LongInt;
    procedure Insert(Index: LongInt; Item: IUnknown);
    procedure Delete(Index: LongInt);
    function Remove(Item: IUnknown): LongInt;
    procedure Clear;
    procedure Exchange(A, B: LongInt);
    function Expand: TInterfaceList;
    function IndexOf(const Item: IUnknown): LongInt;
    function First: IUnknown;
    function Last: IUnknown;
    function GetEnumerator: TInterfaceListEnumerator;
    procedure Lock;
    procedure Unlock;
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property Count: LongInt read GetCount write SetCount;
    property Items[Index: LongInt]: IUnknown read Get write Put; default;
  end;
