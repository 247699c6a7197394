{ The declaration of TBits. }

const
  BitShift = 5;
  Mask = 31;
  MaxBitFlags = $7FFFFFE0;
  MaxBitRec = MaxBitFlags shr BitShift;

type
  TBitArray = array[0..MaxBitRec - 1] of LongWord;

  TBits = class
  private
    { The bits beyond FSize are zero. }
    FWords: array of LongWord;
    FSize, FFoundAt: LongInt;
    FSought: Boolean;
    procedure SetBit(Bit: LongInt; Value: Boolean);
    procedure SetSize(NewSize: LongInt);
    function WordAt(Index: LongInt): LongWord;
    function NextWith(State: Boolean; Bit, Step: LongInt): LongInt;
    function FindFurther(Step: LongInt): LongInt;
  protected
    procedure CheckBitIndex(Bit: LongInt; WithinSize: Boolean);
  public
    constructor Create(InitialSize: LongInt = 0); virtual;
    function GetFSize: LongInt;
    procedure Grow(NewSize: LongInt);
    function Get(Bit: LongInt): Boolean;
    procedure SetOn(Bit: LongInt);
    procedure Clear(Bit: LongInt);
    procedure ClearAll;
    procedure CopyBits(Other: TBits);
    procedure AndBits(Other: TBits);
    procedure OrBits(Other: TBits);
    procedure XorBits(Other: TBits);
    procedure NotBits(Other: TBits);
    function Equals(Other: TObject): Boolean; override; overload;
    function Equals(Other: TBits): Boolean; overload;
    procedure SetIndex(Index: LongInt);
    function FindFirstBit(State: Boolean): LongInt;
    function FindNextBit: LongInt;
    function FindPrevBit: LongInt;
    function OpenBit: LongInt;
    property Bits[Bit: LongInt]: Boolean read Get write SetBit; default;
    property Size: LongInt read FSize write SetSize;
  end;
