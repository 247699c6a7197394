{ The declarations of the dictionaries. }

type
  { The keys, the values or the pairs of a table: each is at one offset in an entry. }
  TSlotEnumerator<T> = class(TEnumerator<T>)
  private
    FTable: PSlotTable;
    FOffset, FIndex: SizeInt;
  protected
    function DoMoveNext: Boolean; override;
    function DoGetCurrent: T; override;
  public
    constructor Create(Table: PSlotTable; Offset: SizeInt);
  end;

  TSlotCollection<T> = class(TEnumerable<T>)
  private
    FTable: PSlotTable;
    FOffset: SizeInt;
    function GetCount: SizeInt;
  protected
    function DoGetEnumerator: TEnumerator<T>; override;
  public
    constructor Create(Table: PSlotTable; Offset: SizeInt);
    function GetEnumerator: TSlotEnumerator<T>; reintroduce;
    property Count: SizeInt read GetCount;
  end;

  TDictionary<TKey, TValue> = class(TEnumerable<TPair<TKey, TValue>>)
  public
    type
      TDictionaryPair = TPair<TKey, TValue>;
      PDictionaryPair = ^TDictionaryPair;
      PKey = ^TKey;
      PValue = ^TValue;
      TPairEnumerator = TSlotEnumerator<TDictionaryPair>;
      TKeyEnumerator = TSlotEnumerator<TKey>;
      TValueEnumerator = TSlotEnumerator<TValue>;
      TKeyCollection = TSlotCollection<TKey>;
      TValueCollection = TSlotCollection<TValue>;
  private
    FTable: TSlotTable;
    FKeys: TKeyCollection;
    FValues: TValueCollection;
    FOnKeyNotify: TCollectionNotifyEvent<TKey>;
    FOnValueNotify: TCollectionNotifyEvent<TValue>;
    procedure AddNew(Hash: LongWord; constref Key: TKey; constref Value: TValue);
    function TakeOut(Entry: PDictionaryPair; Action: TCollectionNotification): TDictionaryPair;
    procedure Discard(Entry: Pointer; Notifies: Boolean);
    function GetItem(const Key: TKey): TValue;
    procedure SetItem(const Key: TKey; const Value: TValue);
    function GetKeys: TKeyCollection;
    function GetValues: TValueCollection;
    function GetCount: SizeInt; inline;
  protected
    FEqualityComparer: IEqualityComparer<TKey>;
    function DoGetEnumerator: TEnumerator<TDictionaryPair>; override;
    procedure KeyNotify(constref Key: TKey; Action: TCollectionNotification); virtual;
    procedure ValueNotify(constref Value: TValue; Action: TCollectionNotification); virtual;
    procedure PairNotify(constref Pair: TDictionaryPair; Action: TCollectionNotification);
    procedure SetValue(var Value: TValue; constref NewValue: TValue);
    function GetCapacity: SizeInt; virtual;
    procedure SetCapacity(Wanted: SizeInt); virtual;
    function GetLoadFactor: Single; virtual;
    function GetMaxLoadFactor: Single;
    procedure SetMaxLoadFactor(Load: Single); virtual;
  public
    constructor Create; overload; virtual;
    constructor Create(Room: SizeInt); overload; virtual;
    constructor Create(const Comparer: IEqualityComparer<TKey>); overload;
    constructor Create(Room: SizeInt; const Comparer: IEqualityComparer<TKey>); overload; virtual;
    constructor Create(Collection: TEnumerable<TDictionaryPair>); overload; virtual;
    constructor Create(Collection: TEnumerable<TDictionaryPair>; const Comparer: IEqualityComparer<TKey>); overload; virtual;
    destructor Destroy; override;
    procedure Add(constref Pair: TDictionaryPair); overload; virtual;
    procedure Add(constref Key: TKey; constref Value: TValue); overload;
    function TryAdd(constref Key: TKey; constref Value: TValue): Boolean;
    procedure AddOrSetValue(constref Key: TKey; constref Value: TValue);
    procedure Remove(constref Key: TKey);
    function ExtractPair(constref Key: TKey): TDictionaryPair;
    procedure Clear; virtual;
    procedure TrimExcess;
    function TryGetValue(constref Key: TKey; out Value: TValue): Boolean;
    function ContainsKey(constref Key: TKey): Boolean;
    function ContainsValue(constref Value: TValue): Boolean; overload;
    function ContainsValue(constref Value: TValue; const Comparer: IEqualityComparer<TValue>): Boolean; overload; virtual;
    function GetEnumerator: TPairEnumerator; reintroduce;
    property Items[const Key: TKey]: TValue read GetItem write SetItem; default;
    property Keys: TKeyCollection read GetKeys;
    property Values: TValueCollection read GetValues;
    property Count: SizeInt read GetCount;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property LoadFactor: Single read GetLoadFactor;
    property MaxLoadFactor: Single read GetMaxLoadFactor write SetMaxLoadFactor;
    property OnKeyNotify: TCollectionNotifyEvent<TKey> read FOnKeyNotify write FOnKeyNotify;
    property OnValueNotify: TCollectionNotifyEvent<TValue> read FOnValueNotify write FOnValueNotify;
  end;

  TDictionaryOwnerships = set of (doOwnsKeys, doOwnsValues);

  TObjectDictionary<TKey, TValue> = class(TDictionary<TKey, TValue>)
  private
    FOwnerships: TDictionaryOwnerships;
  protected
    procedure KeyNotify(constref Key: TKey; Action: TCollectionNotification); override;
    procedure ValueNotify(constref Value: TValue; Action: TCollectionNotification); override;
  public
    constructor Create(Ownerships: TDictionaryOwnerships; Room: SizeInt = 0); overload;
    constructor Create(Ownerships: TDictionaryOwnerships; const Comparer: IEqualityComparer<TKey>); overload;
    constructor Create(Ownerships: TDictionaryOwnerships; Room: SizeInt; const Comparer: IEqualityComparer<TKey>); overload;
  end;

  { fpc's other kinds of table differ only in their order, and their speed. }
  TOpenAddressingLP<TKey, TValue> = class(TDictionary<TKey, TValue>);
  THashMap<TKey, TValue> = class(TDictionary<TKey, TValue>);
  TFastHashMap<TKey, TValue> = class(TDictionary<TKey, TValue>);
  TObjectOpenAddressingLP<TKey, TValue> = class(TObjectDictionary<TKey, TValue>);
  TObjectHashMap<TKey, TValue> = class(TObjectDictionary<TKey, TValue>);
  TFastObjectHashMap<TKey, TValue> = class(TObjectDictionary<TKey, TValue>);
