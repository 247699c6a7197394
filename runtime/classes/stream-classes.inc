{ The declarations of the streams. }

  TSeekOrigin = (soBeginning, soCurrent, soEnd);
  TStreamOwnership = (soReference, soOwned);

  TStream = class
  protected
    procedure InvalidSeek; virtual;
    procedure Discard(const Count: Int64);
    procedure DiscardLarge(Count: Int64; const MaxBufferSize: LongInt);
    procedure FakeSeekForward(Offset: Int64; const Origin: TSeekOrigin; const Current: Int64);
    function GetPosition: Int64; virtual;
    procedure SetPosition(const NewPosition: Int64); virtual;
    function GetSize: Int64; virtual;
    procedure SetSize64(const NewSize: Int64); virtual;
    procedure SetSize(NewSize: LongInt); virtual; overload;
    procedure SetSize(const NewSize: Int64); virtual; overload;
    procedure ReadNotImplemented;
    procedure WriteNotImplemented;
  public
    function Read(var Buffer; Count: LongInt): LongInt; virtual; overload;
    function Write(const Buffer; Count: LongInt): LongInt; virtual; overload;
    function Seek(Offset: LongInt; Origin: Word): LongInt; virtual; overload;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; virtual; overload;
    procedure ReadBuffer(var Buffer; Count: LongInt);
    procedure WriteBuffer(const Buffer; Count: LongInt);
    function CopyFrom(Source: TStream; Count: Int64): Int64;
    function ReadByte: Byte;
    function ReadWord: Word;
    function ReadDWord: LongWord;
    function ReadQWord: QWord;
    function ReadAnsiString: string;
    procedure WriteByte(Value: Byte);
    procedure WriteWord(Value: Word);
    procedure WriteDWord(Value: LongWord);
    procedure WriteQWord(Value: QWord);
    procedure WriteAnsiString(const S: string); virtual;
    function ReadComponent(Instance: TComponent): TComponent;
    function ReadComponentRes(Instance: TComponent): TComponent;
    procedure ReadResHeader;
    procedure WriteComponent(Instance: TComponent);
    procedure WriteComponentRes(const Name: string; Instance: TComponent);
    procedure WriteDescendent(Instance, Ancestor: TComponent);
    procedure WriteDescendentRes(const Name: string; Instance, Ancestor: TComponent);
    procedure WriteResourceHeader(const Name: string; var FixupInfo: LongInt);
    procedure FixupResourceHeader(FixupInfo: LongInt);
    property Position: Int64 read GetPosition write SetPosition;
    property Size: Int64 read GetSize write SetSize64;
  end;

  IStreamPersist = interface
    ['{B8CD12A3-267A-11D4-83DA-00C04F60B2DD}']
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToStream(Stream: TStream);
  end;

  TOwnerStream = class(TStream)
  protected
    FOwner: Boolean;
    FSource: TStream;
  public
    constructor Create(Wrapped: TStream);
    destructor Destroy; override;
    property Source: TStream read FSource;
    property SourceOwner: Boolean read FOwner write FOwner;
  end;

  THandleStream = class(TStream)
  private
    FHandle: THandle;
  protected
    procedure SetSize(NewSize: LongInt); override;
    procedure SetSize(const NewSize: Int64); override;
  public
    constructor Create(OpenHandle: THandle);
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    property Handle: THandle read FHandle;
  end;

  TFileStream = class(THandleStream)
  private
    FFileName: string;
    FIsOpen: Boolean;
  public
    constructor Create(const Path: string; Mode: Word);
    constructor Create(const Path: string; Mode: Word; Rights: LongWord);
    destructor Destroy; override;
    property FileName: string read FFileName;
  end;

  TCustomMemoryStream = class(TStream)
  private
    FMemory: Pointer;
    FSize, FPosition: Int64;
  protected
    function GetSize: Int64; override;
    function GetPosition: Int64; override;
    procedure SetPointer(Block: Pointer; NewSize: PtrInt);
  public
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    procedure SaveToStream(Stream: TStream);
    procedure SaveToFile(const Path: string);
    property Memory: Pointer read FMemory;
  end;

  TMemoryStream = class(TCustomMemoryStream)
  private
    FCapacity: PtrInt;
    procedure SetCapacity(NewCapacity: PtrInt);
  protected
    function Realloc(var NewCapacity: PtrInt): Pointer; virtual;
    property Capacity: PtrInt read FCapacity write SetCapacity;
  public
    destructor Destroy; override;
    procedure Clear;
    procedure LoadFromStream(Stream: TStream);
    procedure LoadFromFile(const Path: string);
    procedure SetSize(const NewSize: Int64); override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
  end;

  TBytesStream = class(TMemoryStream)
  private
    FBytes: TBytes;
  protected
    function Realloc(var NewCapacity: PtrInt): Pointer; override;
  public
    constructor Create(const Initial: TBytes); virtual; overload;
    property Bytes: TBytes read FBytes;
  end;

  TStringStream = class(TBytesStream)
  private
    FEncoding: TEncoding;
    FOwnsEncoding: Boolean;
    procedure Start(const Initial: TBytes; Chosen: TEncoding; IsOwned: Boolean);
    function GetDataString: string;
    function GetUnicodeDataString: UnicodeString;
  public
    constructor Create(const Initial: TBytes); override; overload;
    constructor Create(const S: string = ''); overload;
    constructor Create(const S: string; Chosen: TEncoding; IsOwned: Boolean = True); overload;
    constructor Create(const S: string; Page: LongInt); overload;
    constructor Create(const S: UnicodeString); overload;
    constructor Create(const S: UnicodeString; Chosen: TEncoding; IsOwned: Boolean = True); overload;
    constructor Create(const S: UnicodeString; Page: LongInt); overload;
    constructor CreateRaw(const S: RawByteString); overload;
    destructor Destroy; override;
    function ReadString(Count: LongInt): string;
    function ReadAnsiString(Count: LongInt): string; overload;
    function ReadUnicodeString(Count: LongInt): UnicodeString;
    procedure WriteString(const S: string);
    procedure WriteAnsiString(const S: string); override;
    procedure WriteUnicodeString(const S: UnicodeString);
    property DataString: string read GetDataString;
    property UnicodeDataString: UnicodeString read GetUnicodeDataString;
    property OwnsEncoding: Boolean read FOwnsEncoding;
    property Encoding: TEncoding read FEncoding;
  end;

  TRawByteStringStream = class(TBytesStream)
  public
    constructor Create(const S: RawByteString); overload;
    function DataString: RawByteString;
    function ReadString(Count: LongInt): RawByteString;
    procedure WriteString(const S: RawByteString);
  end;
