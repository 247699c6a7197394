{ Views of type information. A ShortString in it takes only the bytes that it needs, so what comes after one is reached
  through a property. }

type
  PTypeInfo = ^TTypeInfo;
  PPTypeInfo = ^PTypeInfo;
  TTypeInfo = packed record
    Kind: TTypeKind;
    Name: ShortString;
  end;

  PPropInfo = ^TPropInfo;
  TPropInfo = packed record
  private type
    { Value has the property's own type. }
    TThunk = procedure(Instance: TObject; var Value);
  private
    function GetPropType: PTypeInfo;
    function GetTail: Pointer;
    function GetNext: PPropInfo;
  public
    PropTypeRef: PPTypeInfo;
    GetProc, SetProc, StoredProc: CodePointer;
    Index, Default: LongInt;
    NameIndex: SmallInt;
    PropProcs: Byte;
  private
    FRead, FWrite, FIsStored: TThunk;
  public
    Name: ShortString;
    property PropType: PTypeInfo read GetPropType;
    property Tail: Pointer read GetTail;
    property Next: PPropInfo read GetNext;
  end;
  TProcInfoProc = procedure(PropInfo: PPropInfo) of object;

  PPropList = ^TPropList;
  TPropList = array[0..65535] of PPropInfo;

  PPropData = ^TPropData;
  TPropData = packed record
  private
    function GetProp(Position: Word): PPropInfo;
    function GetTail: Pointer;
  public
    PropCount: Word;
    PropList: record
      AlignmentDummy: PtrInt;
    end;
    property Prop[Position: Word]: PPropInfo read GetProp;
    property Tail: Pointer read GetTail;
  end;

  TArrayTypeData = packed record
  private
    function GetElType: PTypeInfo;
    function GetDims(Dimension: Byte): PTypeInfo;
  public
    Size, ElCount: SizeInt;
    ElTypeRef: PPTypeInfo;
    DimCount: Byte;
    DimsRef: array[Byte] of PPTypeInfo;
    property ElType: PTypeInfo read GetElType;
    property Dims[Dimension: Byte]: PTypeInfo read GetDims;
  end;

  PManagedField = ^TManagedField;
  TManagedField = packed record
  private
    function GetTypeRef: PTypeInfo;
  public
    TypeRefRef: PPTypeInfo;
    FldOffset: SizeInt;
    property TypeRef: PTypeInfo read GetTypeRef;
  end;
  PInitManagedField = ^TInitManagedField;
  TInitManagedField = TManagedField;

  PRecInitData = ^TRecInitData;
  TRecInitData = packed record
    Terminator: Pointer;
    Size: LongInt;
    InitOffsetOp, ManagementOp: Pointer;
    ManagedFieldCount: LongInt;
  end;

  PProcedureParam = ^TProcedureParam;
  TProcedureParam = packed record
  private
    function GetParamType: PTypeInfo;
    function GetFlags: Byte;
  public
    ParamFlags: TParamFlags;
    ParamTypeRef: PPTypeInfo;
    Name: ShortString;
    property ParamType: PTypeInfo read GetParamType;
    property Flags: Byte read GetFlags;
  end;

  TProcedureSignature = packed record
  private
    function GetResultType: PTypeInfo;
  public
    Flags: Byte;
    CC: TCallConv;
    ResultTypeRef: PPTypeInfo;
    ParamCount: Byte;
    function GetParam(Position: LongInt): PProcedureParam;
    property ResultType: PTypeInfo read GetResultType;
  end;

  PClassData = ^TClassData;
  TClassData = packed record
  private
    function GetPropertyTable: PPropData;
  public
    ClassType: TClass;
    Parent: PPTypeInfo;
    PropCount: SmallInt;
    UnitName: ShortString;
    property PropertyTable: PPropData read GetPropertyTable;
  end;

  PTypeData = ^TTypeData;
  TTypeData = packed record
  private
    { The description that is referred to so many bytes into the record. }
    function TypeAt(Offset: LongInt): PTypeInfo;
    function GetRecInitData: PRecInitData;
    function GetIIDStr: ShortString;
  public
    property BaseType: PTypeInfo index 1 + 2 * SizeOf(LongInt) read TypeAt;
    property CompType: PTypeInfo index 1 + SizeOf(SizeInt) read TypeAt;
    property ParentInfo: PTypeInfo index LongInt(SizeOf(TClass)) read TypeAt;
    property HelperParent: PTypeInfo index 0 read TypeAt;
    property ExtendedInfo: PTypeInfo index LongInt(SizeOf(PPTypeInfo)) read TypeAt;
    property IntfParent: PTypeInfo index 0 read TypeAt;
    property RawIntfParent: PTypeInfo index 0 read TypeAt;
    property ElType2: PTypeInfo index LongInt(SizeOf(PtrUInt)) read TypeAt;
    property ElType: PTypeInfo index SizeOf(PtrUInt) + SizeOf(PPTypeInfo) + SizeOf(LongInt) read TypeAt;
    property InstanceType: PTypeInfo index 0 read TypeAt;
    property RefType: PTypeInfo index 0 read TypeAt;
    property RecInitData: PRecInitData read GetRecInitData;
    property IIDStr: ShortString read GetIIDStr;
    case TTypeKind of
      tkAString: (CodePage: TSystemCodePage);
      tkInteger, tkChar, tkEnumeration, tkBool, tkWChar, tkInt64, tkQWord, tkSet: (
        OrdType: TOrdType;
        case TTypeKind of
          tkInteger: (MinValue, MaxValue: LongInt; BaseTypeRef: PPTypeInfo; NameList: ShortString);
          tkInt64: (MinInt64Value, MaxInt64Value: Int64);
          tkQWord: (MinQWordValue, MaxQWordValue: QWord);
          { SetBase is the ordinal that the lowest bit stands for. fpc leaves it unsaid. }
          tkSet: (SetSize: SizeInt; CompTypeRef: PPTypeInfo; SetBase: Byte));
      tkFloat: (FloatType: TFloatType);
      tkSString: (MaxLength: Byte);
      tkClass: (ClassType: TClass; ParentInfoRef: PPTypeInfo; PropCount: SmallInt; UnitName: ShortString);
      tkRecord, tkObject: (
        RecInitInfo: Pointer;
        RecSize: LongInt;
        case Boolean of
          False: (ManagedFldCount: LongInt);
          True: (TotalFieldCount: LongInt));
      tkHelper: (HelperParentRef, ExtendedInfoRef: PPTypeInfo; HelperProps: SmallInt; HelperUnit: ShortString);
      tkMethod: (MethodKind: TMethodKind; ParamCount: Byte; ParamList: array[0..1023] of Char);
      tkProcVar: (ProcSig: TProcedureSignature);
      tkInterface: (IntfParentRef: PPTypeInfo; IntfFlags: TIntfFlagsBase; GUID: TGuid; IntfUnit: ShortString);
      tkInterfaceRaw: (RawIntfParentRef: PPTypeInfo; RawIntfFlags: TIntfFlagsBase; IID: TGuid; RawIntfUnit: ShortString);
      tkArray: (ArrayData: TArrayTypeData);
      tkDynArray: (ElSize: PtrUInt; ElType2Ref: PPTypeInfo; VarType: LongInt; ElTypeRef: PPTypeInfo;
        DynUnitName: ShortStringBase);
      tkClassRef: (InstanceTypeRef: PPTypeInfo);
      tkPointer: (RefTypeRef: PPTypeInfo);
  end;

  PVmtMethodEntry = ^TVmtMethodEntry;
  TVmtMethodEntry = packed record
    Name: PShortString;
    CodeAddress: CodePointer;
  end;

  PVmtMethodTable = ^TVmtMethodTable;
  TVmtMethodTable = packed record
  private
    function GetEntry(Position: LongWord): PVmtMethodEntry;
  public
    Count: LongWord;
    property Entry[Position: LongWord]: PVmtMethodEntry read GetEntry;
  end;

  PVmtFieldClassTab = ^TVmtFieldClassTab;
  TVmtFieldClassTab = packed record
    Count: Word;
    ClassRef: array[0..0] of PClass;
  end;

  PVmtFieldEntry = ^TVmtFieldEntry;
  TVmtFieldEntry = packed record
  private
    function GetTail: Pointer;
    function GetNext: PVmtFieldEntry;
  public
    FieldOffset: PtrUInt;
    TypeIndex: Word;
    Name: ShortString;
    property Tail: Pointer read GetTail;
    property Next: PVmtFieldEntry read GetNext;
  end;

  PVmtFieldTable = ^TVmtFieldTable;
  TVmtFieldTable = packed record
  private
    function GetField(Position: Word): PVmtFieldEntry;
  public
    Count: Word;
    ClassTab: PVmtFieldClassTab;
    Fields: array[0..0] of TVmtFieldEntry;
    property Field[Position: Word]: PVmtFieldEntry read GetField;
  end;
