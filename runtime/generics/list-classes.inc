{ The declarations of the lists. }

type
  TArrayHelper<T> = class
    {$define TOutcome := TBinarySearchResult}
    {$I search-members.inc}
    {$define TOutcome := SizeInt}
    {$I search-members.inc}
    class procedure Sort(var Values: array of T); overload;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T>); overload;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T>; Index, Count: SizeInt); overload;
  end;

  { What lists, queues and stacks share. Their items end at FLength, and what follows is all zeros. }
  TCustomList<T> = class abstract(TEnumerable<T>)
  private
    FOnNotify: TCollectionNotifyEvent<T>;
    { Where the items start, and how far they have been moved down in all. Only a queue changes these. }
    FLow, FSlid: SizeInt;
    function GetCapacity: SizeInt;
  protected
    FLength: SizeInt;
    FItems: array of T;
    function DoGetEnumerator: TEnumerator<T>; override;
    function PrepareAddingItem: SizeInt; virtual;
    function PrepareAddingRange(Added: SizeInt): SizeInt; virtual;
    procedure Notify(constref Value: T; Action: TCollectionNotification); virtual;
    function DoRemove(Index: SizeInt; Action: TCollectionNotification): T; virtual;
    procedure SetCapacity(Wanted: SizeInt); virtual; abstract;
    function GetCount: SizeInt; virtual;
  public
    function ToArray: TArray<T>; override;
    procedure TrimExcess; virtual;
    property Count: SizeInt read GetCount;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property OnNotify: TCollectionNotifyEvent<T> read FOnNotify write FOnNotify;
  end;

  TCustomListEnumerator<T> = class(TEnumerator<T>)
  private
    FList: TCustomList<T>;
    FIndex: SizeInt;
  protected
    function DoMoveNext: Boolean; override;
    function DoGetCurrent: T; override;
    function GetCurrent: T; virtual;
  public
    constructor Create(List: TCustomList<T>);
  end;

  TList<T> = class(TCustomList<T>)
  private
    FComparer: IComparer<T>;
    function GetItem(Index: SizeInt): T; inline;
    procedure SetItem(Index: SizeInt; const Value: T);
  protected
    procedure SetCapacity(Wanted: SizeInt); override;
    procedure SetCount(Wanted: SizeInt);
    procedure InitializeList; virtual;
    procedure InternalInsert(Index: SizeInt; constref Value: T);
    {$I enumerator-members.inc}
    constructor Create; overload;
    constructor Create(const Comparer: IComparer<T>); overload;
    constructor Create(Collection: TEnumerable<T>); overload;
    destructor Destroy; override;
    function Add(constref Value: T): SizeInt; virtual;
    procedure AddRange(constref Values: array of T); overload; virtual;
    procedure AddRange(const Values: IEnumerable<T>); overload;
    procedure AddRange(Values: TEnumerable<T>); overload;
    procedure Insert(Index: SizeInt; constref Value: T); virtual;
    procedure InsertRange(Index: SizeInt; constref Values: array of T); overload; virtual;
    procedure InsertRange(Index: SizeInt; const Values: IEnumerable<T>); overload;
    procedure InsertRange(Index: SizeInt; const Values: TEnumerable<T>); overload;
    function Remove(constref Value: T): SizeInt;
    procedure Delete(Index: SizeInt);
    procedure DeleteRange(Index, Size: SizeInt);
    function Extract(constref Value: T): T;
    function ExtractIndex(const Index: SizeInt): T;
    procedure Clear;
    procedure Exchange(A, B: SizeInt); virtual;
    procedure Move(From, Target: SizeInt); virtual;
    procedure Reverse;
    procedure Sort; overload;
    procedure Sort(const Comparer: IComparer<T>); overload;
    function First: T;
    function Last: T;
    function Contains(constref Value: T): Boolean;
    function IndexOf(constref Value: T): SizeInt; virtual;
    function LastIndexOf(constref Value: T): SizeInt; virtual;
    function BinarySearch(constref Value: T; out Index: SizeInt): Boolean; overload;
    function BinarySearch(constref Value: T; out Index: SizeInt; const Comparer: IComparer<T>): Boolean; overload;
    property Count: SizeInt read FLength write SetCount;
    property Items[Index: SizeInt]: T read GetItem write SetItem; default;
  end;

  TObjectList<T: class> = class(TList<T>)
    {$I owner-members.inc}
    constructor Create(const Comparer: IComparer<T>; Owns: Boolean = True); overload;
  end;

  { With cssUser, the program vouches for the order. }
  TCollectionSortStyle = (cssNone, cssUser, cssAuto);
  TCollectionSortStyles = set of TCollectionSortStyle;

  TSortedList<T> = class(TList<T>)
  private
    FDuplicates: TDuplicates;
    FSortStyle: TCollectionSortStyle;
    function GetSorted: Boolean;
    procedure SetSorted(Wanted: Boolean);
    procedure SetSortStyle(Style: TCollectionSortStyle);
    procedure CheckUnsorted;
  protected
    procedure InitializeList; override;
  public
    function Add(constref Value: T): SizeInt; override;
    procedure Insert(Index: SizeInt; constref Value: T); override;
    procedure InsertRange(Index: SizeInt; constref Values: array of T); overload; override;
    procedure Exchange(A, B: SizeInt); override;
    procedure Move(From, Target: SizeInt); override;
    function ConsistencyCheck(Raises: Boolean = True): Boolean; virtual;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property Sorted: Boolean read GetSorted write SetSorted;
    property SortStyle: TCollectionSortStyle read FSortStyle write SetSortStyle;
  end;

  TThreadList<T> = class
  private
    FList: TList<T>;
    FLock: TRTLCriticalSection;
    FDuplicates: TDuplicates;
  public
    constructor Create;
    destructor Destroy; override;
    procedure Add(constref Value: T);
    procedure Remove(constref Value: T);
    procedure Clear;
    function LockList: TList<T>;
    procedure UnlockList;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;
