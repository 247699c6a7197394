{ A string builder, for the macros of builder-narrow.inc or builder-wide.inc. }

type
  TBuilder = class
  private
    function GetChar(Index: LongInt): TCharacter;
    procedure SetChar(Index: LongInt; Value: TCharacter);
    function GetCapacity: LongInt;
    procedure SetCapacity(Value: LongInt);
    procedure Resize(Value: LongInt);
    procedure Splice(Index, Removed: LongInt; const Added: TText);
  protected
    FData: array of TCharacter;
    FLength, FMaxCapacity: LongInt;
    { All that is appended or inserted passes through these. }
    procedure DoAppend(const S: TStored); virtual;
    procedure DoInsert(Index: LongInt; const S: TText); virtual;
  public
    constructor Create;
    constructor Create(Room: LongInt; MostRoom: LongInt = MaxLongInt);
    constructor Create(const S: TText; Room: LongInt = 64);
    constructor Create(const S: TText; StartIndex, Count, Room: LongInt);

    { Indices count from 0. }
    function Append(const S: TText): TBuilder;
    function Append(const S: TText; StartIndex, Count: LongInt): TBuilder;
    function Append(const Values: array of TCharacter): TBuilder;
    function Append(const Values: array of TCharacter; StartIndex, Count: LongInt): TBuilder;
    function Append(Value: TCharacter; Times: LongInt = 1): TBuilder;
    function Append(Value: PCharacter): TBuilder;
    function Append(Value: Boolean): TBuilder;
    function Append(Value: Int64): TBuilder;
    function Append(Value: QWord): TBuilder;
    function Append(Value: Single): TBuilder;
    function Append(Value: Double): TBuilder;
    function Append(Value: Currency): TBuilder;
    function Append(Value: TObject): TBuilder;
    function Append(const Template: TText; const Args: array of const): TBuilder;
    function AppendFormat(const Template: TText; const Args: array of const): TBuilder;
    function AppendLine(const S: TText = ''): TBuilder;

    function Insert(Index: LongInt; const S: TText; Times: LongInt = 1): TBuilder;
    function Insert(Index: LongInt; const Values: array of TCharacter): TBuilder;
    function Insert(Index: LongInt; const Values: array of TCharacter; StartIndex, Count: LongInt): TBuilder;
    function Insert(Index: LongInt; Value: TCharacter): TBuilder;
    function Insert(Index: LongInt; Value: Boolean): TBuilder;
    function Insert(Index: LongInt; Value: Int64): TBuilder;
    function Insert(Index: LongInt; Value: QWord): TBuilder;
    function Insert(Index: LongInt; Value: Single): TBuilder;
    function Insert(Index: LongInt; Value: Double): TBuilder;
    function Insert(Index: LongInt; Value: Currency): TBuilder;
    function Insert(Index: LongInt; Value: TObject): TBuilder;

    function Remove(StartIndex, Count: LongInt): TBuilder;
    function Replace(const Old, New: TText): TBuilder;
    { Those that start in the range. }
    function Replace(const Old, New: TText; StartIndex, Count: LongInt): TBuilder;
    procedure Clear;
    procedure CopyTo(StartIndex: LongInt; var Target: array of TCharacter; TargetIndex, Count: LongInt);
    function EnsureCapacity(Room: LongInt): LongInt;
    function Equals(Other: TBuilder): Boolean; reintroduce;
    function ToString: TText; {$ifdef NARROW} override {$else} reintroduce {$endif};
    function ToString(StartIndex, Count: LongInt): TText; reintroduce;
    property Chars[Index: LongInt]: TCharacter read GetChar write SetChar; default;
    property Length: LongInt read FLength write Resize;
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property MaxCapacity: LongInt read FMaxCapacity;
  end;
