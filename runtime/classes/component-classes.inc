{ The declarations of TComponent and the actions. }

  TOperation = (opInsert, opRemove);
  TComponentState = set of (csLoading, csReading, csWriting, csDestroying, csDesigning, csAncestor, csUpdating, csFixups,
    csFreeNotification, csInline, csDesignInstance);
  TComponentStyle = set of (csInheritable, csCheckPropAvail, csSubComponent, csTransient);
  TComponentName = type string;
  TGetChildProc = procedure(Child: TComponent) of object;
  TBasicAction = class;

  IInterfaceComponentReference = interface
    ['{3FEEC8E1-E400-4A24-BCAC-1F01476439B1}']
    function GetComponent: TComponent;
  end;

  IDesignerNotify = interface
    ['{B971E807-E3A6-11D1-AAB1-00C04FB16FBC}']
    procedure Modified;
    procedure Notification(Subject: TPersistent; Operation: TOperation);
  end;

  TComponentEnumerator = class
  private
    FComponent: TComponent;
    FIndex: LongInt;
  public
    constructor Create(Component: TComponent);
    function GetCurrent: TComponent;
    function MoveNext: Boolean;
    property Current: TComponent read GetCurrent;
  end;

  TComponent = class(TPersistent, IUnknown, IInterfaceComponentReference)
  private
    FOwner: TComponent;
    FName: TComponentName;
    FTag: PtrInt;
    { Each is nil while it would be empty. }
    FComponents, FWatchers: TFPList;
    FDesignInfo: LongInt;
    FComponentState: TComponentState;
    function GetComponent(Index: LongInt): TComponent;
    function GetComponentCount: LongInt;
    function GetComponentIndex: LongInt;
    procedure SetComponentIndex(Value: LongInt);
    procedure SetState(const States: TComponentState; IsOn: Boolean);
    procedure Disown(Component: TComponent);
    procedure SetOwnersField(Value: TComponent);
    procedure ReadLeft(Reader: TReader);
    procedure ReadTop(Reader: TReader);
    procedure WriteLeft(Writer: TWriter);
    procedure WriteTop(Writer: TWriter);
  protected
    FComponentStyle: TComponentStyle;
    procedure Notification(Component: TComponent; Operation: TOperation); virtual;
    procedure ValidateContainer(Component: TComponent); virtual;
    procedure ValidateInsert(Component: TComponent); virtual;
    procedure ValidateRename(Component: TComponent; const OldName, NewName: string); virtual;
    procedure SetName(const NewName: TComponentName); virtual;
    procedure ChangeName(const NewName: TComponentName);
    function GetOwner: TPersistent; override;
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); virtual;
    function GetChildOwner: TComponent; virtual;
    function GetChildParent: TComponent; virtual;
    procedure SetChildOrder(Child: TComponent; Order: LongInt); virtual;
    procedure SetParentComponent(Value: TComponent); virtual;
    procedure DefineProperties(Filer: TFiler); override;
    procedure ReadState(Reader: TReader); virtual;
    procedure Loading; virtual;
    procedure Loaded; virtual;
    procedure Updating; virtual;
    procedure Updated; virtual;
    procedure PaletteCreated; virtual;
    procedure SetAncestor(Value: Boolean);
    procedure SetDesigning(Value: Boolean; SetChildren: Boolean = True);
    procedure SetDesignInstance(Value: Boolean);
    procedure SetInline(Value: Boolean);
    function QueryInterface(constref Guid: TGuid; out Handle): HResult; virtual; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
    function IicrGetComponent: TComponent;
    function IInterfaceComponentReference.GetComponent = IicrGetComponent;
  public
    constructor Create(NewOwner: TComponent); virtual;
    destructor Destroy; override;
    procedure BeforeDestruction; override;
    procedure Destroying;
    procedure DestroyComponents;
    procedure InsertComponent(Component: TComponent);
    procedure RemoveComponent(Component: TComponent);
    function FindComponent(const Wanted: string): TComponent;
    function GetEnumerator: TComponentEnumerator;
    procedure FreeNotification(Component: TComponent);
    procedure RemoveFreeNotification(Component: TComponent);
    function IsImplementorOf(const Handle: IUnknown): Boolean;
    procedure ReferenceInterface(const Handle: IUnknown; Operation: TOperation);
    function GetNamePath: string; override;
    function GetParentComponent: TComponent; virtual;
    function HasParent: Boolean; virtual;
    procedure WriteState(Writer: TWriter); virtual;
    procedure SetSubComponent(Value: Boolean);
    function ExecuteAction(Action: TBasicAction): Boolean; virtual;
    function UpdateAction(Action: TBasicAction): Boolean; virtual;
    property Components[Index: LongInt]: TComponent read GetComponent;
    property ComponentCount: LongInt read GetComponentCount;
    property ComponentIndex: LongInt read GetComponentIndex write SetComponentIndex;
    property ComponentState: TComponentState read FComponentState;
    property ComponentStyle: TComponentStyle read FComponentStyle;
    property DesignInfo: LongInt read FDesignInfo write FDesignInfo;
    property Owner: TComponent read FOwner;
  published
    property Name: TComponentName read FName write SetName stored False;
    property Tag: PtrInt read FTag write FTag default 0;
  end;

  TBasicActionLink = class
  private
    FOnChange: TNotifyEvent;
  protected
    FAction: TBasicAction;
    procedure AssignClient(Client: TObject); virtual;
    procedure Change; virtual;
    function IsOnExecuteLinked: Boolean; virtual;
    procedure SetAction(Value: TBasicAction); virtual;
    procedure SetOnExecute(Value: TNotifyEvent); virtual;
  public
    constructor Create(Client: TObject); virtual;
    destructor Destroy; override;
    function Execute(Component: TComponent = nil): Boolean; virtual;
    function Update: Boolean; virtual;
    property Action: TBasicAction read FAction write SetAction;
    property OnChange: TNotifyEvent read FOnChange write FOnChange;
  end;
  TBasicActionLinkClass = class of TBasicActionLink;

  TBasicAction = class(TComponent)
  private
    FActionComponent: TComponent;
    FOnChange, FOnExecute, FOnUpdate: TNotifyEvent;
  protected
    FClients: TFPList;
    procedure Change; virtual;
    procedure SetOnExecute(Value: TNotifyEvent); virtual;
    property OnChange: TNotifyEvent read FOnChange write FOnChange;
  public
    constructor Create(NewOwner: TComponent); override;
    destructor Destroy; override;
    function HandlesTarget(Target: TObject): Boolean; virtual;
    procedure UpdateTarget(Target: TObject); virtual;
    procedure ExecuteTarget(Target: TObject); virtual;
    function Execute: Boolean; virtual;
    function Update: Boolean; virtual;
    procedure RegisterChanges(Link: TBasicActionLink);
    procedure UnRegisterChanges(Link: TBasicActionLink);
    property ActionComponent: TComponent read FActionComponent write FActionComponent;
    property OnExecute: TNotifyEvent read FOnExecute write SetOnExecute;
    property OnUpdate: TNotifyEvent read FOnUpdate write FOnUpdate;
  end;
  TBasicActionClass = class of TBasicAction;
