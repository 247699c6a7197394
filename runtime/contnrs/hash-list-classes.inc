{ The declarations of the lists whose items can be found by name. }

const
  MaxHashListSize = MaxInt div 16;
  MaxHashStrSize = MaxInt;
  MaxHashTableSize = MaxInt div 4;
  MaxItemsPerHash = 3;

type
  THashItem = record
    HashValue: LongWord;
    { Where its name starts in Strs, as a short string. }
    StrIndex: LongInt;
    { The next item of its chain, or -1. }
    NextIndex: LongInt;
    Data: Pointer;
  end;
  PHashItem = ^THashItem;
  THashItemList = array[0..MaxHashListSize - 1] of THashItem;
  PHashItemList = ^THashItemList;
  THashTable = array[0..MaxHashTableSize - 1] of LongInt;
  PHashTable = ^THashTable;

  TFPHashList = class
  private
    FItems: array of THashItem;
    FCount: LongInt;
    { The latest item of each chain, or -1. }
    FChains: array of LongInt;
    FNames: array of Char;
    FNamesUsed: LongInt;
    function ItemAt(Index: LongInt): PHashItem;
    function NameOf(const Item: THashItem): PShortString; inline;
    function Search(const Name: ShortString; Hash: LongWord): LongInt;
    function GetCapacity: LongInt;
    function GetList: PHashItemList;
    procedure Unlink(Index: LongInt);
    function GetStrs: PChar;
  protected
    function Get(Index: LongInt): Pointer;
    procedure Put(Index: LongInt; Item: Pointer);
    procedure SetCapacity(NewCapacity: LongInt);
    procedure SetCount(NewCount: LongInt);
    procedure RaiseIndexError(Index: LongInt);
    function AddStr(const Name: ShortString): LongInt;
    procedure AddToHashTable(Index: LongInt);
    procedure StrExpand(Needed: LongInt);
    procedure SetStrCapacity(NewCapacity: LongInt);
    procedure SetHashCapacity(NewCapacity: LongInt);
    procedure ReHash;
  public
    constructor Create;
    class procedure Error(const Message: string; Data: PtrInt);
    procedure Clear;
    function Add(const Name: ShortString; Item: Pointer): LongInt;
    function Rename(const OldName, NewName: ShortString): LongInt;
    procedure Delete(Index: LongInt);
    function Remove(Item: Pointer): LongInt;
    function Extract(Item: Pointer): Pointer;
    function Expand: TFPHashList;
    procedure Pack;
    function NameOfIndex(Index: LongInt): ShortString;
    function HashOfIndex(Index: LongInt): LongWord;
    function GetNextCollision(Index: LongInt): LongInt;
    function IndexOf(Item: Pointer): LongInt;
    function Find(const Name: ShortString): Pointer;
    function FindIndexOf(const Name: ShortString): LongInt;
    function FindWithHash(const Name: ShortString; Hash: LongWord): Pointer;
    procedure ShowStatistics;
    procedure ForEachCall(Visit: TListCallback; Arg: Pointer);
    procedure ForEachCall(Visit: TListStaticCallback; Arg: Pointer);
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property Count: LongInt read FCount write SetCount;
    property Items[Index: LongInt]: Pointer read Get write Put; default;
    property List: PHashItemList read GetList;
    property Strs: PChar read GetStrs;
  end;

  TFPHashObjectList = class
  private
    FList: TFPHashList;
    FOwnsObjects: Boolean;
    function GetCount: LongInt;
    procedure SetCount(NewCount: LongInt);
  protected
    function GetItem(Index: LongInt): TObject;
    procedure SetItem(Index: LongInt; Item: TObject);
    function GetCapacity: LongInt;
    procedure SetCapacity(NewCapacity: LongInt);
  public
    constructor Create(FreeObjects: Boolean = True);
    destructor Destroy; override;
    procedure Clear;
    function Add(const Name: ShortString; Item: TObject): LongInt;
    function Rename(const OldName, NewName: ShortString): LongInt;
    procedure Delete(Index: LongInt);
    function Remove(Item: TObject): LongInt;
    function Extract(Item: TObject): TObject;
    function Expand: TFPHashObjectList;
    procedure Pack;
    function NameOfIndex(Index: LongInt): ShortString;
    function HashOfIndex(Index: LongInt): LongWord;
    function GetNextCollision(Index: LongInt): LongInt;
    function IndexOf(Item: TObject): LongInt;
    function Find(const Name: ShortString): TObject;
    function FindIndexOf(const Name: ShortString): LongInt;
    function FindWithHash(const Name: ShortString; Hash: LongWord): Pointer;
    function FindInstanceOf(Wanted: TClass; Exact: Boolean; StartAt: LongInt): LongInt;
    procedure ShowStatistics;
    procedure ForEachCall(Visit: TObjectListCallback; Arg: Pointer);
    procedure ForEachCall(Visit: TObjectListStaticCallback; Arg: Pointer);
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property Count: LongInt read GetCount write SetCount;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property Items[Index: LongInt]: TObject read GetItem write SetItem; default;
    property List: TFPHashList read FList;
  end;

  { An object that knows its list, and its name there. }
  TFPHashObject = class
  private
    FOwner: TFPHashObjectList;
    FName: string;
  protected
    function GetName: ShortString; virtual;
    function GetHash: LongWord; virtual;
  public
    constructor CreateNotOwned;
    constructor Create(Owner: TFPHashObjectList; const NewName: ShortString);
    procedure ChangeOwner(Owner: TFPHashObjectList);
    procedure ChangeOwnerAndName(Owner: TFPHashObjectList; const NewName: ShortString);
    procedure Rename(const NewName: ShortString);
    property Name: ShortString read GetName;
    property Hash: LongWord read GetHash;
  end;
