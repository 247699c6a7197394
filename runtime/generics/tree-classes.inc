{ The declarations of the trees. }

type
  EAVLTree = class(Exception);

  { What is at one offset in each node of a tree, in order. With the offset 0, the nodes themselves. }
  TTreeEnumerator<T> = class(TEnumerator<T>)
  private
    FTree: PBalancedTree;
    FNode: Pointer;
    FOffset: SizeInt;
  protected
    function DoMoveNext: Boolean; override;
    function DoGetCurrent: T; override;
  public
    constructor Create(Tree: PBalancedTree; Offset: SizeInt);
  end;

  TTreeCollection<T> = class(TEnumerable<T>)
  private
    FTree: PBalancedTree;
    FOffset: SizeInt;
    function GetCount: SizeInt;
  protected
    function DoGetEnumerator: TEnumerator<T>; override;
  public
    constructor Create(Tree: PBalancedTree; Offset: SizeInt);
    property Count: SizeInt read GetCount;
  end;

  TAVLTreeMap<TKey, TValue> = class
  public
    type
      TTreePair = TPair<TKey, TValue>;
      PKey = ^TKey;
      PValue = ^TValue;
      PNode = ^TNode;
      { It starts as a TTreeLinks does. }
      TNode = record
        Parent, Left, Right: PNode;
        Balance: LongInt;
        Data: TTreePair;
        function Successor: PNode;
        function Precessor: PNode;
        function TreeDepth: LongInt;
        property Key: TKey read Data.Key write Data.Key;
        property Value: TValue read Data.Value write Data.Value;
      end;
      TPairEnumerator = TTreeEnumerator<TTreePair>;
      TNodeCollection = TTreeCollection<PNode>;
      TKeyCollection = TTreeCollection<TKey>;
      TValueCollection = TTreeCollection<TValue>;
  private
    FTree: TBalancedTree;
    FDuplicates: TDuplicates;
    FNodes: TNodeCollection;
    FKeys: TKeyCollection;
    FValues: TValueCollection;
    FOnKeyNotify: TCollectionNotifyEvent<TKey>;
    FOnValueNotify: TCollectionNotifyEvent<TValue>;
    procedure PairNotify(constref Pair: TTreePair; Action: TCollectionNotification);
    function TakeOut(Node: PNode; Action: TCollectionNotification; Disposes: Boolean): TTreePair;
    function Require(constref Key: TKey): PNode;
    function GetRoot: PNode;
  protected
    procedure KeyNotify(constref Key: TKey; Action: TCollectionNotification);
    procedure ValueNotify(constref Value: TValue; Action: TCollectionNotification);
    function GetItem(const Key: TKey): TValue;
    procedure SetItem(const Key: TKey; const Value: TValue);
  public
    constructor Create; overload; virtual;
    constructor Create(const Comparer: IComparer<TKey>); overload; virtual;
    destructor Destroy; override;
    function NewNode: PNode;
    procedure DisposeNode(Node: PNode);
    function AddNode(Node: PNode): Boolean;
    function Add(constref Pair: TTreePair): PNode; overload;
    function Add(constref Key: TKey; constref Value: TValue): PNode; overload;
    function Remove(constref Key: TKey; Disposes: Boolean = True): Boolean;
    procedure Delete(Node: PNode; Disposes: Boolean = True);
    function ExtractPair(constref Key: TKey; Disposes: Boolean = True): TTreePair; overload;
    function ExtractPair(constref Node: PNode; Disposes: Boolean = True): TTreePair; overload;
    procedure Clear(Disposes: Boolean = True); virtual;
    function Find(constref Key: TKey): PNode;
    function FindLowest: PNode;
    function FindHighest: PNode;
    function ContainsKey(constref Key: TKey): Boolean; overload;
    function ContainsKey(constref Key: TKey; out Node: PNode): Boolean; overload;
    function GetEnumerator: TPairEnumerator;
    property Items[const Key: TKey]: TValue read GetItem write SetItem; default;
    property Count: SizeInt read FTree.Count;
    property Root: PNode read GetRoot;
    property Nodes: TNodeCollection read FNodes;
    property Keys: TKeyCollection read FKeys;
    property Values: TValueCollection read FValues;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property OnKeyNotify: TCollectionNotifyEvent<TKey> read FOnKeyNotify write FOnKeyNotify;
    property OnValueNotify: TCollectionNotifyEvent<TValue> read FOnValueNotify write FOnValueNotify;
  end;

  TAVLTree<T> = class(TAVLTreeMap<T, TEmptyRecord>)
    function Add(constref Value: T): PNode; reintroduce;
    property OnNotify: TCollectionNotifyEvent<T> read FOnKeyNotify write FOnKeyNotify;
  end;
