{ The declarations of TFPSList and TFPSMap, which take and give the addresses of items. }

type
  TFPSListCompareFunc = function(A, B: Pointer): LongInt of object;

  TFPSList = class
  private
    procedure CloseGap(Index, Size: LongInt);
    procedure CheckItemSize(Source: TFPSList);
    procedure ExtractAt(Index: LongInt; Target: Pointer);
  protected
    { The items, then zeros up to the capacity, then room for one that is on its way elsewhere. }
    FList: PByte;
    FCount, FCapacity, FItemSize: LongInt;
    procedure CopyItem(Source, Target: Pointer); virtual;
    procedure CopyItems(Source, Target: Pointer; Size: LongInt); virtual;
    { Lets go of what an item holds. }
    procedure Deref(Item: Pointer); virtual; overload;
    procedure Deref(FromIndex, ToIndex: LongInt); overload;
    procedure CheckIndex(Index: LongInt); inline;
    procedure RaiseIndexError(Index: LongInt);
    function InternalGet(Index: LongInt): Pointer; inline;
    procedure InternalPut(Index: LongInt; Item: Pointer);
    procedure InternalExchange(A, B: LongInt);
    function Get(Index: LongInt): Pointer; inline;
    procedure Put(Index: LongInt; Item: Pointer);
    function GetFirst: Pointer;
    procedure SetFirst(const Item: Pointer);
    function GetLast: Pointer;
    procedure SetLast(const Item: Pointer);
    procedure SetCapacity(NewCapacity: LongInt);
    procedure SetCount(NewCount: LongInt);
    procedure QuickSort(Low, High: LongInt; Compare: TFPSListCompareFunc);
    property InternalItems[Index: LongInt]: Pointer read InternalGet write InternalPut;
  public
    constructor Create(Size: LongInt = SizeOf(Pointer));
    destructor Destroy; override;
    class function ItemIsManaged: Boolean; virtual;
    class procedure Error(const Message: ShortString; Data: PtrInt);
    procedure Clear;
    function Add(Item: Pointer): LongInt;
    procedure AddList(Source: TFPSList);
    procedure Assign(Source: TFPSList);
    function Insert(Index: LongInt): Pointer;
    procedure Insert(Index: LongInt; Item: Pointer);
    procedure Delete(Index: LongInt);
    procedure DeleteRange(FromIndex, ToIndex: LongInt);
    function Remove(Item: Pointer): LongInt;
    procedure Extract(Item, Target: Pointer);
    function Expand: TFPSList;
    procedure Pack;
    procedure Exchange(A, B: LongInt);
    procedure Move(From, Target: LongInt);
    procedure Sort(Compare: TFPSListCompareFunc);
    function IndexOf(Item: Pointer): LongInt;
    property Capacity: LongInt read FCapacity write SetCapacity;
    property Count: LongInt read FCount write SetCount;
    property Items[Index: LongInt]: Pointer read Get write Put; default;
    property ItemSize: LongInt read FItemSize;
    property List: PByte read FList;
    property First: Pointer read GetFirst write SetFirst;
    property Last: Pointer read GetLast write SetLast;
  end;

  { Each item is a key, with its data right after it. }
  TFPSMap = class(TFPSList)
  private
    FKeySize, FDataSize: LongInt;
    FDuplicates: TDuplicates;
    FSorted: Boolean;
    FOnKeyPtrCompare, FOnDataPtrCompare: TFPSListCompareFunc;
    procedure SetSorted(NewSorted: Boolean);
    procedure CheckUnsorted;
    function CompareStringData(A, B: Pointer): LongInt;
  protected
    function BinaryCompareKey(A, B: Pointer): LongInt;
    function BinaryCompareData(A, B: Pointer): LongInt;
    procedure SetOnKeyPtrCompare(Compare: TFPSListCompareFunc);
    procedure SetOnDataPtrCompare(Compare: TFPSListCompareFunc);
    procedure InitOnPtrCompare; virtual;
    procedure CopyKey(Source, Target: Pointer); virtual;
    procedure CopyData(Source, Target: Pointer); virtual;
    function GetKey(Index: LongInt): Pointer;
    procedure PutKey(Index: LongInt; Key: Pointer);
    function GetData(Index: LongInt): Pointer;
    procedure PutData(Index: LongInt; NewData: Pointer);
    function GetKeyData(Key: Pointer): Pointer;
    procedure PutKeyData(Key, NewData: Pointer);
    function LinearIndexOf(Key: Pointer): LongInt;
  public
    constructor Create(SizeOfKey: LongInt = SizeOf(Pointer); SizeOfData: LongInt = SizeOf(LongInt));
    function Add(Key: Pointer): LongInt;
    function Add(Key, NewData: Pointer): LongInt;
    function Insert(Index: LongInt): Pointer;
    procedure Insert(Index: LongInt; out Key, NewData: Pointer);
    procedure InsertKey(Index: LongInt; Key: Pointer);
    procedure InsertKeyData(Index: LongInt; Key, NewData: Pointer);
    function Remove(Key: Pointer): LongInt;
    procedure Sort;
    function Find(Key: Pointer; out Index: LongInt): Boolean;
    function IndexOf(Key: Pointer): LongInt;
    function IndexOfData(Wanted: Pointer): LongInt;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property KeySize: LongInt read FKeySize;
    property DataSize: LongInt read FDataSize;
    property Keys[Index: LongInt]: Pointer read GetKey write PutKey;
    property Data[Index: LongInt]: Pointer read GetData write PutData;
    property KeyData[Key: Pointer]: Pointer read GetKeyData write PutKeyData; default;
    property Sorted: Boolean read FSorted write SetSorted;
    property OnPtrCompare: TFPSListCompareFunc read FOnKeyPtrCompare write SetOnKeyPtrCompare;
    property OnKeyPtrCompare: TFPSListCompareFunc read FOnKeyPtrCompare write SetOnKeyPtrCompare;
    property OnDataPtrCompare: TFPSListCompareFunc read FOnDataPtrCompare write SetOnDataPtrCompare;
  end;
