{ What programs see of classes, interfaces, exceptions and `array of const`. }

const
  S_OK = 0;
  S_False = 1;
  E_NoInterface = HResult($80004002);
  E_NotImpl = HResult($80004001);
  E_Unexpected = HResult($8000FFFF);

  vtInteger = 0;
  vtBoolean = 1;
  vtChar = 2;
  vtExtended = 3;
  vtString = 4;
  vtPointer = 5;
  vtPChar = 6;
  vtObject = 7;
  vtClass = 8;
  vtWideChar = 9;
  vtPWideChar = 10;
  vtAnsiString = 11;
  vtCurrency = 12;
  vtVariant = 13;
  vtInterface = 14;
  vtWideString = 15;
  vtInt64 = 16;
  vtQWord = 17;
  vtUnicodeString = 18;

type
  PGuid = ^TGuid;
  TGuid = packed record
    case Byte of
      0: (D1: LongWord; D2, D3: Word; D4: array[0..7] of Byte);
      1: (Data1: LongWord; Data2, Data3: Word; Data4: array[0..7] of Byte);
      2: (Time_Low: LongWord; Time_Mid, Time_Hi_And_Version: Word; Clock_Seq_Hi_And_Reserved, Clock_Seq_Low: Byte;
        Node: array[0..5] of Byte);
  end;

  { A view of what class-tables.inc calls TImplemented. }
  PInterfaceEntry = ^TInterfaceEntry;
  TInterfaceEntry = record
    IID: PGuid;
    IOffset: SizeUInt;
  end;

  {$push}{$packenum 1}
  TTypeKind = (tkUnknown, tkInteger, tkChar, tkEnumeration, tkFloat, tkSet, tkMethod, tkSString, tkLString, tkAString,
    tkWString, tkVariant, tkArray, tkRecord, tkInterface, tkClass, tkObject, tkWChar, tkBool, tkInt64, tkQWord,
    tkDynArray, tkInterfaceRaw, tkProcVar, tkUString, tkUChar, tkHelper, tkFile, tkClassRef, tkPointer);
  {$pop}

  PMsgStrTable = ^TMsgStrTable;
  TMsgStrTable = record
    Name: PShortString;
    Method: CodePointer;
  end;

  PStringMessageTable = ^TStringMessageTable;
  TStringMessageTable = record
    Count: LongInt;
    MsgStrTable: array[0..0] of TMsgStrTable;
  end;

  TObject = class;
  TClass = class of TObject;
  PClass = ^TClass;

  TObject = class
  public
    constructor Create;
    { class-tables.inc knows the order of the first five virtual methods. }
    destructor Destroy; virtual;
    procedure Free;
    class function NewInstance: TObject; virtual;
    procedure FreeInstance; virtual;
    class function InitInstance(Instance: Pointer): TObject;
    procedure CleanupInstance;
    procedure AfterConstruction; virtual;
    procedure BeforeDestruction; virtual;
    class function ClassType: TClass;
    class function ClassParent: TClass;
    class function ClassName: ShortString;
    class function ClassNameIs(const Name: AnsiString): Boolean;
    class function InstanceSize: SizeInt;
    class function InheritsFrom(Ancestor: TClass): Boolean;
    function GetInterface(const Guid: TGuid; out Handle): Boolean; export;
    function GetInterface(const Name: ShortString; out Handle): Boolean;
    function GetInterfaceByStr(const Name: ShortString; out Handle): Boolean;
    function GetInterfaceWeak(const Guid: TGuid; out Handle): Boolean;
    class function GetInterfaceEntry(const Guid: TGuid): PInterfaceEntry;
    class function GetInterfaceEntryByStr(const Name: ShortString): PInterfaceEntry;
    function Equals(Other: TObject): Boolean; virtual;
    function GetHashCode: PtrInt; virtual;
    function ToString: AnsiString; virtual;
    class function ClassInfo: Pointer;
    class function UnitName: AnsiString;
    class function QualifiedClassName: AnsiString;
    class function MethodAddress(const Name: ShortString): CodePointer;
    class function MethodName(Address: CodePointer): ShortString;
    function FieldAddress(const Name: ShortString): Pointer;
    class function StringMessageTable: PStringMessageTable;
    { These four can be overridden, though they have no slots: see reflection.inc. }
    procedure Dispatch(var Message);
    procedure DispatchStr(var Message);
    procedure DefaultHandler(var Message);
    procedure DefaultHandlerStr(var Message);
    function SafeCallException(Raised: TObject; Address: Pointer): HResult;
  end;

  IUnknown = interface
    ['{00000000-0000-0000-C000-000000000046}']
    function QueryInterface(constref Guid: TGuid; out Handle): HResult; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  end;
  IInterface = IUnknown;

  TInterfacedObject = class(TObject, IUnknown)
  protected
    FRefCount: LongInt;
    function QueryInterface(constref Guid: TGuid; out Handle): HResult; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    class function NewInstance: TObject; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    property RefCount: LongInt read FRefCount;
  end;
  TInterfacedClass = class of TInterfacedObject;

  IInvokable = interface(IUnknown)
  end;

  IEnumerator = interface(IUnknown)
    function GetCurrent: TObject;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: TObject read GetCurrent;
  end;

  IEnumerable = interface(IUnknown)
    function GetEnumerator: IEnumerator;
  end;

  { A part of another object, its controller, which counts its references and answers for its interfaces. }
  TAggregatedObject = class
  private
    { Not counted, since the controller owns this object. }
    FController: Pointer;
    function GetController: IUnknown;
  protected
    function QueryInterface(constref Guid: TGuid; out Handle): HResult; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    constructor Create(const AController: IUnknown);
    property Controller: IUnknown read GetController;
  end;

  { The same, but it answers for its own interfaces. }
  TContainedObject = class(TAggregatedObject, IUnknown)
  protected
    function QueryInterface(constref Guid: TGuid; out Handle): HResult; virtual; cdecl;
  end;

  PVarRec = ^TVarRec;
  TVarRec = record
    case VType: SizeInt of
      vtInteger: (VInteger: LongInt);
      vtBoolean: (VBoolean: Boolean);
      vtChar: (VChar: Char);
      vtExtended: (VExtended: PExtended);
      vtString: (VString: PShortString);
      vtPointer: (VPointer: Pointer);
      vtPChar: (VPChar: PChar);
      vtObject: (VObject: TObject);
      vtClass: (VClass: TClass);
      vtWideChar: (VWideChar: WideChar);
      vtPWideChar: (VPWideChar: PWideChar);
      vtAnsiString: (VAnsiString: Pointer);
      vtCurrency: (VCurrency: PCurrency);
      vtVariant: (VVariant: PVariant);
      vtInterface: (VInterface: Pointer);
      vtWideString: (VWideString: Pointer);
      vtInt64: (VInt64: PInt64);
      vtQWord: (VQWord: PQWord);
      vtUnicodeString: (VUnicodeString: Pointer);
  end;

function ExceptObject: TObject;
function ExceptAddr: Pointer;
function AcquireExceptionObject: Pointer;
procedure ReleaseExceptionObject;
