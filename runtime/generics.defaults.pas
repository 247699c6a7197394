{ The comparers that Generics.Collections orders and hashes its items with. }
unit Generics.Defaults;
{$mode delphi}{$R-}{$Q-}{$macro on}

interface

uses
  SysUtils, ContainerKit;

type
  IComparer<T> = interface
    function Compare(constref Left, Right: T): LongInt;
  end;

  IEqualityComparer<T> = interface
    function Equals(constref Left, Right: T): Boolean;
    function GetHashCode(constref Value: T): LongWord;
  end;

  TOnComparison<T> = function(constref Left, Right: T): LongInt of object;
  TComparisonFunc<T> = function(constref Left, Right: T): LongInt;
  TOnEqualityComparison<T> = function(constref Left, Right: T): Boolean of object;
  TEqualityComparisonFunc<T> = function(constref Left, Right: T): Boolean;
  TOnHasher<T> = function(constref Value: T): LongWord of object;
  THasherFunc<T> = function(constref Value: T): LongWord;

  TComparer<T> = class(TInterfacedObject, IComparer<T>)
    class function Default: IComparer<T>; static;
    class function Construct(const Comparison: TOnComparison<T>): IComparer<T>; overload;
    class function Construct(const Comparison: TComparisonFunc<T>): IComparer<T>; overload;
    function Compare(constref Left, Right: T): LongInt; virtual; abstract; overload;
  end;

  TEqualityComparer<T> = class(TInterfacedObject, IEqualityComparer<T>)
    class function Default: IEqualityComparer<T>; static;
    class function Construct(const Equality: TOnEqualityComparison<T>; const Hasher: TOnHasher<T>):
      IEqualityComparer<T>; overload;
    class function Construct(const Equality: TEqualityComparisonFunc<T>; const Hasher: THasherFunc<T>):
      IEqualityComparer<T>; overload;
    function Equals(constref Left, Right: T): Boolean; reintroduce; overload; virtual; abstract;
    function GetHashCode(constref Value: T): LongWord; reintroduce; overload; virtual; abstract;
  end;

{$define TSomeComparer := TDelegatedComparerEvents}{$define TSomeEqualityComparer := TDelegatedEqualityComparerEvents}
{$define TSomeComparison := TOnComparison}{$define TSomeEquality := TOnEqualityComparison}{$define TSomeHasher := TOnHasher}
{$I generics/delegate-classes.inc}
{$define TSomeComparer := TDelegatedComparerFunc}{$define TSomeEqualityComparer := TDelegatedEqualityComparerFunc}
{$define TSomeComparison := TComparisonFunc}{$define TSomeEquality := TEqualityComparisonFunc}
{$define TSomeHasher := THasherFunc}
{$I generics/delegate-classes.inc}

{$I generics/string-comparer-classes.inc}

function BobJenkinsHash(const Data; Length, Seed: LongInt): LongInt;
function BinaryCompare(const Left, Right: Pointer; Size: PtrUInt): LongInt;

implementation

class function TComparer<T>.Default: IComparer<T>;
begin
  if ItemKindOf(T) = ikVariant then
    IOrder(Result) := VariantOrder
  else
    IOrder(Result) := DefaultOrder(ItemKindOf(T), UnitSizeOf(T));
end;

class function TEqualityComparer<T>.Default: IEqualityComparer<T>;
begin
  if ItemKindOf(T) = ikVariant then
    IEquality(Result) := VariantEquality
  else
    IEquality(Result) := DefaultEquality(ItemKindOf(T), UnitSizeOf(T));
end;

{$I generics/delegates.inc}
{$define TSomeComparer := TDelegatedComparerEvents}{$define TSomeEqualityComparer := TDelegatedEqualityComparerEvents}
{$define TSomeComparison := TOnComparison}{$define TSomeEquality := TOnEqualityComparison}{$define TSomeHasher := TOnHasher}
{$I generics/delegates.inc}

{$I generics/string-comparers.inc}
{$I generics/jenkins.inc}

function BinaryCompare(const Left, Right: Pointer; Size: PtrUInt): LongInt;
begin
  Result := CompareMemRange(Left, Right, Size);
end;

end.
