{ The members that the three maps from TKey to TData share. }

public
  type
    TKeyCompareFunc = function(const A, B: TKey): LongInt;
    TDataCompareFunc = function(const A, B: TData): LongInt;
    PKey = ^TKey;
protected
  FOnKeyCompare: TKeyCompareFunc;
  FOnDataCompare: TDataCompareFunc;
  procedure CopyItem(Source, Target: Pointer); override;
  procedure CopyKey(Source, Target: Pointer); override;
  procedure CopyData(Source, Target: Pointer); override;
  procedure Deref(Item: Pointer); override;
  procedure InitOnPtrCompare; override;
  function GetKey(Index: LongInt): TKey;
  procedure PutKey(Index: LongInt; const Key: TKey);
  function GetData(Index: LongInt): TData;
  procedure PutData(Index: LongInt; const NewData: TData);
  function GetKeyData(const Key: TKey): TData;
  procedure PutKeyData(const Key: TKey; const NewData: TData);
  function KeyCompare(A, B: Pointer): LongInt;
  function KeyCustomCompare(A, B: Pointer): LongInt;
  function DataCustomCompare(A, B: Pointer): LongInt;
  procedure SetOnKeyCompare(Compare: TKeyCompareFunc);
  procedure SetOnDataCompare(Compare: TDataCompareFunc);
public
  class function ItemIsManaged: Boolean; override;
  function Add(const Key: TKey): LongInt;
  function Add(const Key: TKey; const NewData: TData): LongInt;
  procedure AddOrSetData(const Key: TKey; const NewData: TData);
  procedure InsertKey(Index: LongInt; const Key: TKey);
  procedure InsertKeyData(Index: LongInt; const Key: TKey; const NewData: TData);
  function Remove(const Key: TKey): LongInt;
  function Find(const Key: TKey; out Index: LongInt): Boolean;
  function TryGetData(const Key: TKey; out Found: TData): Boolean;
  function IndexOf(const Key: TKey): LongInt;
  function IndexOfData(const Wanted: TData): LongInt;
  property Keys[Index: LongInt]: TKey read GetKey write PutKey;
  property Data[Index: LongInt]: TData read GetData write PutData;
  property KeyData[const Key: TKey]: TData read GetKeyData write PutKeyData; default;
  property OnCompare: TKeyCompareFunc read FOnKeyCompare write SetOnKeyCompare;
  property OnKeyCompare: TKeyCompareFunc read FOnKeyCompare write SetOnKeyCompare;
  property OnDataCompare: TDataCompareFunc read FOnDataCompare write SetOnDataCompare;
