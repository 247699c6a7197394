{ Reading lines from a stream, a string or a file; and numbers of either byte order in a stream. }
unit StreamEx;
{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, Classes;

const
  MIN_BUFFER_SIZE = 128;
  BUFFER_SIZE = 4096;
  FILE_RIGHTS = &666;

type
  TTextReader = class
  protected
    function IsEof: Boolean; virtual; abstract;
  public
    constructor Create; virtual;
    procedure Reset; virtual; abstract;
    procedure Close; virtual; abstract;
    procedure ReadLine(out Line: string); virtual; abstract; overload;
    function ReadLine: string; overload;
    property Eof: Boolean read IsEof;
  end;

  TStreamReader = class(TTextReader)
  private
    FStream: TStream;
    FOwnsStream, FIsClosed: Boolean;
    FBuffer: array of Char;
    FAt, FStop: LongInt;
  protected
    function IsEof: Boolean; override;
  public
    constructor Create(Stream: TStream; BufferSize: LongInt; IsOwned: Boolean); virtual;
    constructor Create(Stream: TStream); virtual;
    destructor Destroy; override;
    procedure Reset; override;
    procedure Close; override;
    procedure ReadLine(out Line: string); override; overload;
    property BaseStream: TStream read FStream;
    property OwnsStream: Boolean read FOwnsStream write FOwnsStream;
  end;

  { What the next two share: a reader of a stream of their own. }
  TOwnStreamReader = class(TTextReader)
  private
    FReader: TStreamReader;
  protected
    function IsEof: Boolean; override;
  public
    destructor Destroy; override;
    procedure Reset; override;
    procedure Close; override;
    procedure ReadLine(out Line: string); override; overload;
  end;

  TStringReader = class(TOwnStreamReader)
  public
    constructor Create(const S: string; BufferSize: LongInt); virtual;
    constructor Create(const S: string); virtual;
  end;

  TFileReader = class(TOwnStreamReader)
  public
    constructor Create(const Path: TFileName; Mode: Word; Rights: LongWord; BufferSize: LongInt); virtual;
    constructor Create(const Path: TFileName; Mode: Word; BufferSize: LongInt); virtual;
    constructor Create(const Path: TFileName; BufferSize: LongInt); virtual;
    constructor Create(const Path: TFileName); virtual;
  end;

  TStreamHelper = class helper for TStream
    function ReadWordLE: Word;
    function ReadWordBE: Word;
    function ReadDWordLE: LongWord;
    function ReadDWordBE: LongWord;
    function ReadQWordLE: QWord;
    function ReadQWordBE: QWord;
    function ReadSingle: Single;
    function ReadDouble: Double;
    procedure WriteWordLE(Value: Word);
    procedure WriteWordBE(Value: Word);
    procedure WriteDWordLE(Value: LongWord);
    procedure WriteDWordBE(Value: LongWord);
    procedure WriteQWordLE(Value: QWord);
    procedure WriteQWordBE(Value: QWord);
    procedure WriteSingle(Value: Single);
    procedure WriteDouble(Value: Double);
  end;

implementation

uses
  RtlConsts;

{$I streamex/readers.inc}
{$I streamex/numbers.inc}

end.
