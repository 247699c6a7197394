{ The declarations of TPersistent and the collections. }

  {$M+}
  TPersistent = class(TObject, IFPObserved)
  private
    FObservers: TPointerDynArray;
  protected
    procedure AssignTo(Target: TPersistent); virtual;
    procedure DefineProperties(Filer: TFiler); virtual;
    function GetOwner: TPersistent; virtual;
  public
    destructor Destroy; override;
    procedure Assign(Source: TPersistent); virtual;
    function GetNamePath: string; virtual;
    procedure FPOAttachObserver(Observer: TObject);
    procedure FPODetachObserver(Observer: TObject);
    procedure FPONotifyObservers(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;
  {$M-}
  TPersistentClass = class of TPersistent;

  TInterfacedPersistent = class(TPersistent, IUnknown)
  private
    FOwnerHandle: IUnknown;
  protected
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    function QueryInterface(constref Guid: TGuid; out Handle): HResult; virtual; cdecl;
    procedure AfterConstruction; override;
  end;

  TRecall = class
  private
    FStorage, FReference: TPersistent;
  public
    constructor Create(Storage, Original: TPersistent);
    destructor Destroy; override;
    procedure Store;
    procedure Forget;
    property Reference: TPersistent read FReference;
  end;

  TCollection = class;

  TCollectionItem = class(TPersistent)
  private
    FCollection: TCollection;
    FID: LongInt;
    function GetIndex: LongInt;
  protected
    procedure SetCollection(Value: TCollection); virtual;
    procedure Changed(AllItems: Boolean);
    function GetOwner: TPersistent; override;
    function GetDisplayName: string; virtual;
    procedure SetDisplayName(const Value: string); virtual;
    procedure SetIndex(Value: LongInt); virtual;
  public
    constructor Create(Holder: TCollection); virtual;
    destructor Destroy; override;
    function GetNamePath: string; override;
    property Collection: TCollection read FCollection write SetCollection;
    property ID: LongInt read FID;
    property Index: LongInt read GetIndex write SetIndex;
    property DisplayName: string read GetDisplayName write SetDisplayName;
  end;

  TCollectionItemClass = class of TCollectionItem;
  TCollectionNotification = (cnAdded, cnExtracting, cnDeleting);
  TCollectionSortCompare = function(A, B: TCollectionItem): LongInt;

  TCollectionEnumerator = class
  private
    FCollection: TCollection;
    FIndex: LongInt;
  public
    constructor Create(Collection: TCollection);
    function GetCurrent: TCollectionItem;
    function MoveNext: Boolean;
    property Current: TCollectionItem read GetCurrent;
  end;

  TCollection = class(TPersistent)
  private
    FItemClass: TCollectionItemClass;
    FItems: TFPList;
    FUpdateCount, FNextID: LongInt;
    FPropName: string;
    function GetCount: LongInt;
    function GetPropName: string;
    procedure Admit(Item: TCollectionItem);
    procedure Dismiss(Item: TCollectionItem);
    procedure FreeItems;
  protected
    function GetAttrCount: LongInt; virtual;
    function GetAttr(Index: LongInt): string; virtual;
    function GetItemAttr(Index, ItemIndex: LongInt): string; virtual;
    procedure Changed;
    function GetItem(Index: LongInt): TCollectionItem;
    procedure SetItem(Index: LongInt; Value: TCollectionItem);
    procedure SetItemName(Item: TCollectionItem); virtual;
    procedure SetPropName; virtual;
    procedure Update(Item: TCollectionItem); virtual;
    procedure Notify(Item: TCollectionItem; Action: TCollectionNotification); virtual;
    property PropName: string read GetPropName write FPropName;
    property UpdateCount: LongInt read FUpdateCount;
  public
    constructor Create(ClassOfItems: TCollectionItemClass);
    destructor Destroy; override;
    function Owner: TPersistent;
    function Add: TCollectionItem;
    function Insert(Index: LongInt): TCollectionItem;
    procedure Delete(Index: LongInt);
    procedure Clear;
    procedure Assign(Source: TPersistent); override;
    procedure BeginUpdate; virtual;
    procedure EndUpdate; virtual;
    procedure Exchange(const A, B: LongInt);
    procedure Move(const From, Target: LongInt);
    procedure Sort(const Compare: TCollectionSortCompare);
    function FindItemID(ID: LongInt): TCollectionItem;
    function GetEnumerator: TCollectionEnumerator;
    function GetNamePath: string; override;
    property Count: LongInt read GetCount;
    property ItemClass: TCollectionItemClass read FItemClass;
    property Items[Index: LongInt]: TCollectionItem read GetItem write SetItem;
  end;

  TOwnedCollection = class(TCollection)
  private
    FOwner: TPersistent;
  protected
    function GetOwner: TPersistent; override;
  public
    constructor Create(Holder: TPersistent; ClassOfItems: TCollectionItemClass);
  end;
