{ Records that show the sign, the exponent and the mantissa of a real. }

type
  TFloatSpecial = (fsZero, fsNZero, fsDenormal, fsNDenormal, fsPositive, fsNegative, fsInf, fsNInf, fsNaN, fsInvalidOp);

  TSingleRec = packed record
  private
    function GetSign: Boolean;
    procedure SetSign(Negative: Boolean);
    function GetExp: QWord;
    procedure SetExp(Field: QWord);
    function GetFrac: QWord;
    procedure SetFrac(Field: QWord);
  public
    function Mantissa(IncludeHiddenBit: Boolean = False): QWord;
    function Fraction: Extended;
    function Exponent: LongInt;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(Negative: Boolean; Digits: QWord; Power: LongInt);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
    case Byte of
      0: (Bytes: array[0..3] of Byte);
      1: (Words: array[0..1] of Word);
      2: (Data: LongWord);
      3: (Value: Single);
  end;

  TDoubleRec = packed record
  private
    function GetSign: Boolean;
    procedure SetSign(Negative: Boolean);
    function GetExp: QWord;
    procedure SetExp(Field: QWord);
    function GetFrac: QWord;
    procedure SetFrac(Field: QWord);
  public
    function Mantissa(IncludeHiddenBit: Boolean = False): QWord;
    function Fraction: Extended;
    function Exponent: LongInt;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(Negative: Boolean; Digits: QWord; Power: LongInt);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
    case Byte of
      0: (Bytes: array[0..7] of Byte);
      1: (Words: array[0..3] of Word);
      2: (Data: QWord);
      3: (Value: Double);
  end;

  TExtended80Rec = packed record
  private
    function GetSign: Boolean;
    procedure SetSign(Negative: Boolean);
    function GetExp: QWord;
    procedure SetExp(Field: QWord);
  public
    function Mantissa(IncludeHiddenBit: Boolean = False): QWord;
    function Fraction: Extended;
    function Exponent: LongInt;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(Negative: Boolean; Digits: QWord; Power: LongInt);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    case Byte of
      0: (Bytes: array[0..9] of Byte);
      1: (Words: array[0..4] of Word);
      2: (Frac: QWord; _Exp: Word);
      3: (Value: Extended);
  end;

  { Turbo Pascal's Real, for reading its files: an exponent byte, 39 bits of mantissa, then the sign. }
  Real48 = array[0..5] of Byte;

function Real2Double(R: Real48): Double;
operator :=(R: Real48): Double;
operator :=(R: Real48): Extended;
