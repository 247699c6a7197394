{ The declarations of the drivers, which know a format of components in a stream, and of TParser, for their text. }

  TValueType = (vaNull, vaList, vaInt8, vaInt16, vaInt32, vaExtended, vaString, vaIdent, vaFalse, vaTrue, vaBinary, vaSet,
    vaLString, vaNil, vaCollection, vaSingle, vaCurrency, vaDate, vaWString, vaInt64, vaUTF8String, vaUString, vaQWord);
  TFilerFlag = (ffInherited, ffChildPos, ffInline);
  TFilerFlags = set of TFilerFlag;
  TObjectTextEncoding = (oteDFM, oteLFM);

  TAbstractObjectReader = class
  public
    procedure FlushBuffer; virtual;
{$define Supplied := virtual; abstract}
{$I reader-driver-methods.inc}
  end;

  TBinaryObjectReader = class(TAbstractObjectReader)
  private
    function ReadChars(Count: Int64): string;
    function ReadCount: LongInt;
    procedure SkipProperties;
  protected
    FStream: TStream;
    FBuffer: Pointer;
    FBufSize, FBufPos, FBufEnd: LongInt;
    function ReadWord: Word;
    function ReadDWord: LongWord;
    function ReadQWord: QWord;
    function ReadExtended: Extended;
    procedure SkipProperty;
    procedure SkipSetBody;
  public
    constructor Create(Stream: TStream; BufferSize: LongInt);
    destructor Destroy; override;
{$define Supplied := override}
{$I reader-driver-methods.inc}
  end;

  TAbstractObjectWriter = class
  public
    procedure FlushBuffer; virtual;
{$define Supplied := virtual; abstract}
{$I writer-driver-methods.inc}
  end;

  TBinaryObjectWriter = class(TAbstractObjectWriter)
  private
    procedure WriteHeading(Flags: TFilerFlags; ChildPos: LongInt; const NameOfClass, Name: string);
    procedure WriteWide(Kind: TValueType; const Value: UnicodeString);
  protected
    FStream: TStream;
    FBuffer: Pointer;
    FBufSize, FBufPos: LongInt;
    procedure WriteWord(Value: Word);
    procedure WriteDWord(Value: LongWord);
    procedure WriteQWord(Value: QWord);
    procedure WriteExtended(Value: Extended);
    procedure WriteValue(Value: TValueType);
  public
    constructor Create(Stream: TStream; BufferSize: LongInt);
    destructor Destroy; override;
    procedure FlushBuffer; override;
    procedure WriteStr(const Value: string);
{$define Supplied := override}
{$I writer-driver-methods.inc}
  end;
{$undef Supplied}

  TParser = class
  private
    FStream: TStream;
    FText, FSpelling: string;
    FWideSpelling: UnicodeString;
    { Offsets in FText. }
    FAt, FLineStart: SizeInt;
    FLine: LongInt;
    FToken, FFloatType: Char;
    function Peek: Char;
    function Accept(const Wanted: TSysCharSet): Boolean;
    function Take(const Wanted: TSysCharSet): string;
    procedure SkipBlanks;
    procedure ScanNumber;
    procedure ScanString;
  public
    constructor Create(Stream: TStream);
    destructor Destroy; override;
    function NextToken: Char;
    procedure CheckToken(Wanted: Char);
    procedure CheckTokenSymbol(const Wanted: string);
    function TokenSymbolIs(const Wanted: string): Boolean;
    function TokenComponentIdent: string;
    function TokenInt: Int64;
    function TokenFloat: Extended;
    function TokenString: string;
    function TokenWideString: WideString;
    procedure HexToBinary(Stream: TStream);
    procedure Error(const Message: string);
    procedure ErrorStr(const Message: string);
    procedure ErrorFmt(const Template: string; const Args: array of const);
    function SourcePos: LongInt;
    property SourceLine: LongInt read FLine;
    property Token: Char read FToken;
    property FloatType: Char read FFloatType;
  end;
