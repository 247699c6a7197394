{ The declarations of TReader and TWriter. What a component's own virtual methods call here is virtual too, so that only a
  program that makes a reader or a writer links TypInfo. }

  TReaderProc = procedure(Reader: TReader) of object;
  TWriterProc = procedure(Writer: TWriter) of object;
  TStreamProc = procedure(Stream: TStream) of object;

  TFiler = class
  private
    FRoot, FLookupRoot: TComponent;
    FAncestor: TPersistent;
    FIgnoreChildren: Boolean;
  protected
    procedure SetRoot(Value: TComponent); virtual;
  public
    procedure DefineProperty(const Name: string; ReadIt: TReaderProc; WriteIt: TWriterProc; HasData: Boolean);
      virtual; abstract;
    procedure DefineBinaryProperty(const Name: string; ReadIt, WriteIt: TStreamProc; HasData: Boolean); virtual; abstract;
    procedure FlushBuffer; virtual; abstract;
    property Root: TComponent read FRoot write SetRoot;
    property LookupRoot: TComponent read FLookupRoot;
    property Ancestor: TPersistent read FAncestor write FAncestor;
    property IgnoreChildren: Boolean read FIgnoreChildren write FIgnoreChildren;
  end;

  TReadComponentsProc = procedure(Component: TComponent) of object;
  TReaderError = procedure(Reader: TReader; const Message: string; var Handled: Boolean) of object;
  TPropertyNotFoundEvent = procedure(Reader: TReader; Instance: TPersistent; var PropName: string; IsPath: Boolean;
    var Handled, Skip: Boolean) of object;
  TFindMethodEvent = procedure(Reader: TReader; const MethodName: string; var Address: CodePointer;
    var Error: Boolean) of object;
  TSetMethodPropertyEvent = procedure(Reader: TReader; Instance: TPersistent; PropInfo: PPropInfo;
    const MethodName: string; var Handled: Boolean) of object;
  TSetNameEvent = procedure(Reader: TReader; Component: TComponent; var Name: string) of object;
  TReferenceNameEvent = procedure(Reader: TReader; var Name: string) of object;
  TAncestorNotFoundEvent = procedure(Reader: TReader; const ComponentName: string; ComponentClass: TPersistentClass;
    var Component: TComponent) of object;
  TFindComponentClassEvent = procedure(Reader: TReader; const ClassName: string;
    var ComponentClass: TComponentClass) of object;
  TCreateComponentEvent = procedure(Reader: TReader; ComponentClass: TComponentClass; var Component: TComponent) of object;
  TReadWriteStringPropertyEvent = procedure(Sender: TObject; const Instance: TPersistent; PropInfo: PPropInfo;
    var Content: string) of object;

  TReader = class(TFiler)
  private
    type
      { A property that names a component, which may come later in the stream. }
      TReference = record
        Instance: TPersistent;
        Info: PPropInfo;
        Root: TComponent;
        Path: string;
      end;
    var
      FDriver: TAbstractObjectReader;
      FOwner, FParent: TComponent;
      FLoaded: TFPList;
      FReferences: array of TReference;
      FPropName: string;
      FIsValueUnread, FCanHandleExceptions: Boolean;
      FOnError: TReaderError;
      FOnPropertyNotFound: TPropertyNotFoundEvent;
      FOnFindMethod: TFindMethodEvent;
      FOnSetMethodProperty: TSetMethodPropertyEvent;
      FOnSetName: TSetNameEvent;
      FOnReferenceName: TReferenceNameEvent;
      FOnAncestorNotFound: TAncestorNotFoundEvent;
      FOnCreateComponent: TCreateComponentEvent;
      FOnFindComponentClass: TFindComponentClassEvent;
      FOnReadStringProperty: TReadWriteStringPropertyEvent;
    function Claims(const Name: string): Boolean;
    function IsSkipped(Instance: TPersistent; IsPath: Boolean): Boolean;
    procedure ReadNamedProperty(Instance: TPersistent; Path: string);
    procedure ReadProperties(Instance: TPersistent);
    procedure ReadMethodValue(Instance: TPersistent; Info: PPropInfo);
    procedure ReadObjectValue(Instance: TPersistent; Info: PPropInfo);
    procedure ResolveReferences;
    procedure StartLoading(Component: TComponent);
    procedure NoteLoaded(Component: TComponent);
    function ClassNamed(const NameOfClass: string): TComponentClass;
    function NewComponent(const NameOfClass: string; IsInline: Boolean): TComponent;
    function InheritedComponent(const NameOfClass, Name: string): TComponent;
    procedure ReadBody(Component: TComponent);
    procedure ReadContents(Instance: TComponent); virtual;
    procedure ReadLines(Lines: TStrings); virtual;
  protected
    function CreateDriver(Stream: TStream; BufferSize: LongInt): TAbstractObjectReader; virtual;
    function Error(const Message: string): Boolean; virtual;
    function FindMethod(Holder: TComponent; const Name: string): CodePointer; virtual;
    procedure ReadData(Instance: TComponent);
    procedure ReadProperty(Instance: TPersistent);
    procedure ReadPropValue(Instance: TPersistent; Info: Pointer);
    procedure PropertyError;
    property PropName: string read FPropName;
    property CanHandleExceptions: Boolean read FCanHandleExceptions;
  public
    constructor Create(Stream: TStream; BufferSize: LongInt);
    destructor Destroy; override;
    procedure FlushBuffer; override;
    procedure DefineProperty(const Name: string; ReadIt: TReaderProc; WriteIt: TWriterProc; HasData: Boolean); override;
    procedure DefineBinaryProperty(const Name: string; ReadIt, WriteIt: TStreamProc; HasData: Boolean); override;
    procedure Read(var Buffer; Count: LongInt); virtual;
    function NextValue: TValueType;
    function ReadValue: TValueType;
    procedure CheckValue(Wanted: TValueType);
    function EndOfList: Boolean;
    procedure ReadListBegin;
    procedure ReadListEnd;
    procedure ReadSignature;
    function ReadBoolean: Boolean;
    function ReadChar: Char;
    function ReadWideChar: WideChar;
    function ReadUnicodeChar: UnicodeChar;
    function ReadInteger: LongInt;
    function ReadInt64: Int64;
    function ReadFloat: Extended;
    function ReadSingle: Single;
    function ReadDate: TDateTime;
    function ReadCurrency: Currency;
    function ReadIdent: string;
    function ReadSet(EnumType: Pointer): LongInt;
    function ReadString: string;
    function ReadWideString: WideString;
    function ReadUnicodeString: UnicodeString;
    function ReadVariant: Variant;
    procedure ReadCollection(Collection: TCollection);
    function ReadComponent(Component: TComponent): TComponent;
    function ReadRootComponent(Given: TComponent): TComponent;
    procedure ReadComponents(NewOwner, NewParent: TComponent; Proc: TReadComponentsProc);
    procedure BeginReferences;
    procedure FixupReferences;
    procedure EndReferences;
    property Driver: TAbstractObjectReader read FDriver;
    property Owner: TComponent read FOwner write FOwner;
    property Parent: TComponent read FParent write FParent;
    property OnError: TReaderError read FOnError write FOnError;
    property OnPropertyNotFound: TPropertyNotFoundEvent read FOnPropertyNotFound write FOnPropertyNotFound;
    property OnFindMethod: TFindMethodEvent read FOnFindMethod write FOnFindMethod;
    property OnSetMethodProperty: TSetMethodPropertyEvent read FOnSetMethodProperty write FOnSetMethodProperty;
    property OnSetName: TSetNameEvent read FOnSetName write FOnSetName;
    property OnReferenceName: TReferenceNameEvent read FOnReferenceName write FOnReferenceName;
    property OnAncestorNotFound: TAncestorNotFoundEvent read FOnAncestorNotFound write FOnAncestorNotFound;
    property OnCreateComponent: TCreateComponentEvent read FOnCreateComponent write FOnCreateComponent;
    property OnFindComponentClass: TFindComponentClassEvent read FOnFindComponentClass write FOnFindComponentClass;
    property OnReadStringProperty: TReadWriteStringPropertyEvent read FOnReadStringProperty write FOnReadStringProperty;
  end;

  TFindAncestorEvent = procedure(Writer: TWriter; Component: TComponent; const Name: string;
    var Ancestor, RootAncestor: TComponent) of object;
  TWriteMethodPropertyEvent = procedure(Writer: TWriter; Instance: TPersistent; PropInfo: PPropInfo;
    const Value, DefaultValue: TMethod; var Handled: Boolean) of object;

  TWriter = class(TFiler)
  private
    FDriver: TAbstractObjectWriter;
    FOwnsDriver: Boolean;
    FRootAncestor: TComponent;
    FPropertyPath: string;
    { While children are written: those of the ancestor, if there is one, and how many have gone before. }
    FAncestorsChildren: TFPList;
    FChildPos: LongInt;
    FHasMoved: Boolean;
    FOnFindAncestor: TFindAncestorEvent;
    FOnWriteMethodProperty: TWriteMethodPropertyEvent;
    FOnWriteStringProperty: TReadWriteStringPropertyEvent;
    procedure BeginProperty(const Name: string);
    function ModelFor(Instance: TPersistent; Info: PPropInfo): TPersistent;
    procedure WriteOrdinalProperty(Instance, Model: TPersistent; Info: PPropInfo);
    procedure WriteFloatProperty(Instance, Model: TPersistent; Info: PPropInfo);
    procedure WriteTextProperty(Instance, Model: TPersistent; Info: PPropInfo);
    procedure WriteWideTextProperty(Instance, Model: TPersistent; Info: PPropInfo);
    procedure WriteVariantProperty(Instance, Model: TPersistent; Info: PPropInfo);
    procedure WriteMethodProperty(Instance, Model: TPersistent; Info: PPropInfo);
    procedure WriteObjectProperty(Instance, Model: TPersistent; Info: PPropInfo);
    procedure WriteParts(Whole, Model: TPersistent; const Name: string);
    procedure NoteAncestorsChild(Child: TComponent);
    function PlaceOfAncestor(Child: TComponent): LongInt;
    procedure WriteContents(Instance: TComponent); virtual;
  protected
    function CreateDriver(Stream: TStream; BufferSize: LongInt): TAbstractObjectWriter; virtual;
    procedure SetRoot(Value: TComponent); override;
    procedure WriteBinary(WriteIt: TStreamProc);
    procedure WriteProperty(Instance: TPersistent; Info: Pointer);
    procedure WriteProperties(Instance: TPersistent);
    procedure WriteChildren(Component: TComponent);
  public
    constructor Create(Given: TAbstractObjectWriter);
    constructor Create(Stream: TStream; BufferSize: LongInt);
    destructor Destroy; override;
    procedure FlushBuffer; override;
    procedure DefineProperty(const Name: string; ReadIt: TReaderProc; WriteIt: TWriterProc; HasData: Boolean); override;
    procedure DefineBinaryProperty(const Name: string; ReadIt, WriteIt: TStreamProc; HasData: Boolean); override;
    procedure Write(const Buffer; Count: LongInt); virtual;
    procedure WriteListBegin;
    procedure WriteListEnd;
    procedure WriteSignature;
    procedure WriteBoolean(Value: Boolean);
    procedure WriteChar(Value: Char);
    procedure WriteWideChar(Value: WideChar);
    procedure WriteInteger(Value: LongInt); overload;
    procedure WriteInteger(Value: Int64); overload;
    procedure WriteFloat(const Value: Extended);
    procedure WriteSingle(const Value: Single);
    procedure WriteDate(const Value: TDateTime);
    procedure WriteCurrency(const Value: Currency);
    procedure WriteIdent(const Ident: string);
    procedure WriteSet(Value: LongInt; EnumType: Pointer);
    procedure WriteString(const Value: string);
    procedure WriteWideString(const Value: WideString);
    procedure WriteUnicodeString(const Value: UnicodeString);
    procedure WriteVariant(const Value: Variant);
    procedure WriteCollection(Collection: TCollection);
    procedure WriteComponent(Component: TComponent);
    procedure WriteRootComponent(Given: TComponent);
    procedure WriteDescendent(Given, Model: TComponent);
    property Driver: TAbstractObjectWriter read FDriver;
    property RootAncestor: TComponent read FRootAncestor write FRootAncestor;
    property PropertyPath: string read FPropertyPath;
    property OnFindAncestor: TFindAncestorEvent read FOnFindAncestor write FOnFindAncestor;
    property OnWriteMethodProperty: TWriteMethodPropertyEvent read FOnWriteMethodProperty write FOnWriteMethodProperty;
    property OnWriteStringProperty: TReadWriteStringPropertyEvent read FOnWriteStringProperty
      write FOnWriteStringProperty;
  end;
