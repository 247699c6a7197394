{ The declaration of a hash table of pointers, strings or objects. }

type
  TSomeNode = class(THTCustomNode)
  private
    FData: TSomeData;
  public
    property Data: TSomeData read FData write FData;
  end;

  TSomeMethod = procedure(Item: TSomeData; const Key: string; var Continue: Boolean) of object;
  TSomeCallback = procedure(Item: TSomeData; const Key: string; var Continue: Boolean);

  TSomeTable = class(TFPCustomHashTable)
  private
    FCallback: TSomeCallback;
    function DataOf(Node: THTCustomNode): TSomeData;
    procedure CallBack(Item: TSomeData; const Key: string; var Continue: Boolean);
  protected
    function CreateNewNode(const Key: string): THTCustomNode; override;
    procedure AddNode(Node: THTCustomNode); override;
    procedure SetData(const Key: string; {$ifndef OF_OBJECTS} const {$endif} Item: TSomeData); virtual;
    function GetData(const Key: string): TSomeData; virtual;
    function ForEachCall(Visit: TSomeMethod): TSomeNode; virtual;
  public
    function Iterate(Visit: TSomeMethod): TSomeData; virtual;
    function Iterate(Visit: TSomeCallback): TSomeData; virtual;
    procedure Add(const Key: string; ItemIn); virtual;
    property Items[const Key: string]: TSomeData read GetData write SetData; default;
  {$ifdef OF_OBJECTS}
  private
    FOwnsObjects: Boolean;
  public
    constructor Create(FreeObjects: Boolean = True);
    constructor CreateWith(Size: LongWord; Hash: THashFunction; FreeObjects: Boolean = True);
    property OwnsObjects: Boolean read FOwnsObjects;
  {$endif}
  end;
