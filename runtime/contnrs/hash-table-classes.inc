{ The declarations that the hash tables share. }

type
  EDuplicate = class(Exception);
  EKeyNotFound = class(Exception);

  THashFunction = function(const S: string; const TableSize: LongWord): LongWord;

  THTCustomNode = class
  private
    FKey: string;
  public
    constructor CreateWith(const NewKey: string);
    function HasKey(const Wanted: string): Boolean;
    property Key: string read FKey;
  end;
  THTCustomNodeClass = class of THTCustomNode;

  TFPCustomHashTable = class
  private
    { For each slot, nil or a TFPObjectList that owns its nodes. }
    FChains: TFPObjectList;
    FHashFunction: THashFunction;
    FCount: LongWord;
    function ChainFor(const Key: string): TFPObjectList;
    function NextNode(var Slot, Position: LongInt): THTCustomNode;
    procedure SetHashTableSize(Wanted: LongWord);
    function GetVoidSlots: LongWord;
    function GetDensity: LongWord;
    function GetLoadFactor: Double;
    function GetAvgChainLen: Double;
    function GetMaxChainLength: LongWord;
    function GetNumberOfCollisions: LongWord;
  protected
    FHashTableSize: LongWord;
    function Chain(const Index: LongWord): TFPObjectList;
    function CreateNewNode(const Key: string): THTCustomNode; virtual; abstract;
    procedure AddNode(Node: THTCustomNode); virtual; abstract;
    function ChainLength(const Index: LongWord): LongWord; virtual;
    function FindOrCreateNew(const Key: string): THTCustomNode; virtual;
    procedure SetHashFunction(Hash: THashFunction); virtual;
    function FindChainForAdd(const Key: string): TFPObjectList;
  public
    constructor Create;
    constructor CreateWith(Size: LongWord; Hash: THashFunction);
    destructor Destroy; override;
    procedure ChangeTableSize(const NewSize: LongWord); virtual;
    procedure Clear; virtual;
    procedure Delete(const Key: string); virtual;
    function Find(const Key: string): THTCustomNode;
    function IsEmpty: Boolean;
    property HashFunction: THashFunction read FHashFunction write SetHashFunction;
    property Count: LongWord read FCount;
    property HashTableSize: LongWord read FHashTableSize write SetHashTableSize;
    property HashTable: TFPObjectList read FChains;
    property VoidSlots: LongWord read GetVoidSlots;
    property LoadFactor: Double read GetLoadFactor;
    property AvgChainLen: Double read GetAvgChainLen;
    property MaxChainLength: LongWord read GetMaxChainLength;
    property NumberOfCollisions: LongWord read GetNumberOfCollisions;
    property Density: LongWord read GetDensity;
  end;
