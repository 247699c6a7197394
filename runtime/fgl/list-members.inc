{ The members that the three lists of T share. }

public
  type
    TCompareFunc = function(const A, B: T): LongInt;
    PT = ^T;
    TTypeList = PT;
    PTypeList = ^TTypeList;
    TFPGListEnumeratorSpec = specialize TFPGListEnumerator<T>;
protected
  FOnCompare: TCompareFunc;
  procedure CopyItem(Source, Target: Pointer); override;
  procedure Deref(Item: Pointer); override;
  function Get(Index: LongInt): T; inline;
  procedure Put(Index: LongInt; const Item: T);
  function GetFirst: T;
  procedure SetFirst(const Item: T);
  function GetLast: T;
  procedure SetLast(const Item: T);
  function GetList: PTypeList;
  function ItemPtrCompare(A, B: Pointer): LongInt;
public
  function Add(const Item: T): LongInt;
  procedure AddList(Source: TSomeList);
  procedure Assign(Source: TSomeList);
  procedure Insert(Index: LongInt; const Item: T);
  function Remove(const Item: T): LongInt;
  function Extract(const Item: T): T;
  procedure Sort(Compare: TCompareFunc);
  function IndexOf(const Item: T): LongInt;
  function GetEnumerator: TFPGListEnumeratorSpec;
  property First: T read GetFirst write SetFirst;
  property Last: T read GetLast write SetLast;
  property Items[Index: LongInt]: T read Get write Put; default;
  property List: PTypeList read GetList;
