{ The declarations of the tables whose keys are addresses. }

type
  TBucketItem = record
    Item, Data: Pointer;
  end;
  TBucketItemArray = array of TBucketItem;

  TBucket = record
    Count: LongInt;
    Items: TBucketItemArray;
  end;
  PBucket = ^TBucket;
  TBucketArray = array of TBucket;

  TBucketProc = procedure(Info, Item, Data: Pointer; out Continue: Boolean);
  TBucketProcObject = procedure(Item, Data: Pointer; out Continue: Boolean) of object;

  TCustomBucketList = class
  private
    FBuckets: TBucketArray;
    function GetBucketCount: LongInt;
    procedure SetBucketCount(NewCount: LongInt);
    function GetData(Item: Pointer): Pointer;
    procedure SetData(Item: Pointer; const NewData: Pointer);
  protected
    procedure GetBucketItem(Item: Pointer; out Bucket, Index: LongInt);
    function AddItem(Bucket: LongInt; Item, Data: Pointer): Pointer; virtual;
    function BucketFor(Item: Pointer): LongInt; virtual; abstract;
    function DeleteItem(Bucket, Index: LongInt): Pointer; virtual;
    procedure Error(Message: string; Args: array of const);
    function FindItem(Item: Pointer; out Bucket, Index: LongInt): Boolean; virtual;
    property Buckets: TBucketArray read FBuckets;
    property BucketCount: LongInt read GetBucketCount write SetBucketCount;
  public
    destructor Destroy; override;
    procedure Clear;
    function Add(Item, Data: Pointer): Pointer;
    procedure Assign(Source: TCustomBucketList);
    function Remove(Item: Pointer): Pointer;
    function Exists(Item: Pointer): Boolean;
    function Find(Item: Pointer; out Data: Pointer): Boolean;
    function ForEach(Visit: TBucketProc; Info: Pointer = nil): Boolean;
    function ForEach(Visit: TBucketProcObject): Boolean;
    property Data[Item: Pointer]: Pointer read GetData write SetData; default;
  end;

  TBucketListSizes = (bl2, bl4, bl8, bl16, bl32, bl64, bl128, bl256);

  TBucketList = class(TCustomBucketList)
  protected
    function BucketFor(Item: Pointer): LongInt; override;
  public
    constructor Create(Size: TBucketListSizes = bl16);
  end;

  TObjectBucketList = class(TBucketList)
  protected
    function GetData(Item: TObject): TObject;
    procedure SetData(Item: TObject; const NewData: TObject);
  public
    function Add(Item, NewData: TObject): TObject;
    function Remove(Item: TObject): TObject;
    property Data[Item: TObject]: TObject read GetData write SetData; default;
  end;
