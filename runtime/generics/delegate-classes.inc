{ The declarations of the comparers that call methods, or plain functions. }

type
  TSomeComparer<T> = class(TComparer<T>)
  private
    FComparison: TSomeComparison<T>;
  public
    constructor Create(Comparison: TSomeComparison<T>);
    function Compare(constref Left, Right: T): LongInt; override;
  end;

  TSomeEqualityComparer<T> = class(TEqualityComparer<T>)
  private
    FEquality: TSomeEquality<T>;
    FHasher: TSomeHasher<T>;
  public
    constructor Create(const Equality: TSomeEquality<T>; const Hasher: TSomeHasher<T>);
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): LongWord; override;
  end;
