{ The declarations of the comparers that count no references, and of those for strings. }

type
  TSingletonImplementation = class
    function QueryInterface(constref IID: TGuid; out Obj): HResult; virtual; cdecl;
    function _AddRef: LongInt; virtual; cdecl;
    function _Release: LongInt; virtual; cdecl;
  end;

  TCustomComparer<T> = class(TSingletonImplementation, IComparer<T>, IEqualityComparer<T>)
  protected
    function Compare(constref Left, Right: T): LongInt; virtual; abstract;
    function Equals(constref Left, Right: T): Boolean; reintroduce; overload; virtual; abstract;
    function GetHashCode(constref Value: T): LongWord; reintroduce; overload; virtual; abstract;
  end;

  { Strings go by their code units. }
  TGStringComparer<T> = class(TCustomComparer<T>)
  private
    class var FOrdinal: TObject;
  public
    class destructor Destroy;
    class function Ordinal: TCustomComparer<T>; virtual;
    function Compare(constref Left, Right: T): LongInt; override;
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): LongWord; override;
  end;

  { Strings go by the code units of their lower case. }
  TGIStringComparer<T> = class(TGStringComparer<T>)
  private
    class var FCaseless: TObject;
    class function Folded(const Value: T): T; static;
  public
    class destructor Destroy;
    class function Ordinal: TCustomComparer<T>; override;
    function Compare(constref Left, Right: T): LongInt; override;
    function GetHashCode(constref Value: T): LongWord; override;
  end;

  TGOrdinalStringComparer<T> = class(TGStringComparer<T>);
  TGOrdinalIStringComparer<T> = class(TGIStringComparer<T>);

  TStringComparer = class(TGStringComparer<string>);
  TAnsiStringComparer = class(TGStringComparer<AnsiString>);
  TUnicodeStringComparer = class(TGStringComparer<UnicodeString>);
  TOrdinalStringComparer = class(TGOrdinalStringComparer<string>);
  TIStringComparer = class(TGIStringComparer<string>);
  TIAnsiStringComparer = class(TGIStringComparer<AnsiString>);
  TIUnicodeStringComparer = class(TGIStringComparer<UnicodeString>);
  TOrdinalIStringComparer = class(TGOrdinalIStringComparer<string>);
