{ Powers, angles, rounding, comparison and statistics. The formulas give fpc's digits. }
unit Math;
{$mode objfpc}{$H+}{$R-}{$Q-}{$macro on}

interface

uses
  SysUtils;

const
  MinSingle = 1.1754943508e-38;
  MaxSingle = 3.4028234664e+38;
  MinDouble = 2.2250738585072014e-308;
  MaxDouble = 1.7976931348623157e+308;
  MinExtended = 3.4e-4932;
  MaxExtended = 1.1e+4932;
  MinFloat = MinExtended;
  MaxFloat = MaxExtended;
  NaN = 0.0 / 0.0;
  Infinity = 1.0 / 0.0;
  NegInfinity = -1.0 / 0.0;

type
  Float = Extended;
  PFloat = ^Float;
  TValueSign = -1..1;
  TValueRelationship = -1..1;
  TRoundToRange = -37..37;
  TFPUException = System.TFPUException;
  TFPUExceptionMask = System.TFPUExceptionMask;
  TFPURoundingMode = System.TFPURoundingMode;
  TFPUPrecisionMode = System.TFPUPrecisionMode;
  TPaymentTime = (ptEndOfPeriod, ptStartOfPeriod);
  EInvalidArgument = class(EMathError);

const
  NegativeValue = Low(TValueSign);
  ZeroValue = 0;
  PositiveValue = High(TValueSign);
  LessThanValue = Low(TValueRelationship);
  EqualsValue = 0;
  GreaterThanValue = High(TValueRelationship);

{ Choosing and comparing }
function Min(A, B: LongInt): LongInt; inline;
function Min(A, B: Int64): Int64; inline;
function Min(A, B: QWord): QWord; inline;
function Max(A, B: LongInt): LongInt; inline;
function Max(A, B: Int64): Int64; inline;
function Max(A, B: QWord): QWord; inline;
function IfThen(Condition: Boolean; WhenTrue: LongInt; WhenFalse: LongInt = 0): LongInt; overload;
function IfThen(Condition: Boolean; WhenTrue: Int64; WhenFalse: Int64 = 0): Int64; overload;
function IfThen(Condition: Boolean; WhenTrue: Double; WhenFalse: Double = 0): Double; overload;
function InRange(Value, Least, Most: Int64): Boolean;
function InRange(Value, Least, Most: Double): Boolean;
function EnsureRange(Value, Least, Most: LongInt): LongInt;
function EnsureRange(Value, Least, Most: Int64): Int64;
function EnsureRange(Value, Least, Most: Double): Double;
function Sign(Value: Int64): TValueSign;
function Sign(Value: QWord): TValueSign;
function CompareValue(A, B: Int64): TValueRelationship;
function CompareValue(A, B: QWord): TValueRelationship;

{ Rounding and dividing }
function Floor(X: Float): LongInt;
function Floor64(X: Float): Int64;
function Ceil(X: Float): LongInt;
function Ceil64(X: Float): Int64;
operator mod (A, B: Float): Float;
procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: Word);
procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: SmallInt);
procedure DivMod(Dividend, Divisor: LongWord; var Quotient, Remainder: LongWord);
procedure DivMod(Dividend, Divisor: LongInt; var Quotient, Remainder: LongInt);

{ Powers and logarithms }
function IntPower(Base: Float; Exponent: LongInt): Float;
function Power(Base, Exponent: Float): Float;
operator ** (Base, Exponent: Float): Float;
operator ** (Base, Exponent: Int64): Int64;
function LdExp(X: Float; Exponent: LongInt): Float;
procedure FrExp(X: Float; var Mantissa: Float; var Exponent: LongInt);
function Log10(X: Float): Float;
function Log2(X: Float): Float;
function LogN(Base, X: Float): Float;
function LnXP1(X: Float): Float;
function Hypot(X, Y: Float): Float;

{ Angles }
function DegToRad(Degrees: Float): Float;
function RadToDeg(Radians: Float): Float;
function GradToRad(Grads: Float): Float;
function RadToGrad(Radians: Float): Float;
function DegToGrad(Degrees: Float): Float;
function GradToDeg(Grads: Float): Float;
function CycleToRad(Cycles: Float): Float;
function RadToCycle(Radians: Float): Float;
function Tan(X: Float): Float;
function Cot(X: Float): Float;
function Cotan(X: Float): Float;
function Sec(X: Float): Float;
function Secant(X: Float): Float;
function Csc(X: Float): Float;
function Cosecant(X: Float): Float;
function ArcSin(X: Float): Float;
function ArcCos(X: Float): Float;
function ArcTan2(Y, X: Float): Float;
function SinH(X: Float): Float;
function CosH(X: Float): Float;
function TanH(X: Float): Float;
function ArcSinH(X: Float): Float;
function ArcCosH(X: Float): Float;
function ArcTanH(X: Float): Float;
function ArSinH(X: Float): Float;
function ArCosH(X: Float): Float;
function ArTanH(X: Float): Float;

{ Statistics }
function MinIntValue(const Data: array of LongInt): LongInt;
function MaxIntValue(const Data: array of LongInt): LongInt;
function MinValue(const Data: array of LongInt): LongInt;
function MaxValue(const Data: array of LongInt): LongInt;
function SumInt(const Data: array of LongInt): Int64;
function SumInt(const Data: array of Int64): Int64;
function Mean(const Data: array of LongInt): Float;
function Mean(const Data: array of Int64): Float;
function MinValue(Data: PLongInt; Count: LongInt): LongInt;
function MaxValue(Data: PLongInt; Count: LongInt): LongInt;
function SumInt(Data: PLongInt; Count: LongInt): Int64;
function SumInt(Data: PInt64; Count: LongInt): Int64;
function Mean(Data: PLongInt; Count: LongInt): Float;
function Mean(Data: PInt64; Count: LongInt): Float;
function RandomRange(First, Limit: LongInt): LongInt;
function RandomRange(First, Limit: Int64): Int64;
function RandomFrom(const Choices: array of Double): Double;
function RandomFrom(const Choices: array of LongInt): LongInt;
function RandomFrom(const Choices: array of Int64): Int64;
generic function RandomFrom<T>(const Choices: array of T): T;
function RandG(Average, Deviation: Float): Float;

{ Annuities. Money that is paid out is negative. }
function FutureValue(Rate: Float; Periods: LongInt; Each, Present: Float; Time: TPaymentTime): Float;
function PresentValue(Rate: Float; Periods: LongInt; Each, Future: Float; Time: TPaymentTime): Float;
function Payment(Rate: Float; Periods: LongInt; Present, Future: Float; Time: TPaymentTime): Float;
function NumberOfPeriods(Rate, Each, Present, Future: Float; Time: TPaymentTime): Float;
function InterestRate(Periods: LongInt; Each, Present, Future: Float; Time: TPaymentTime): Float;

{ For each real type }
{$define TReal := Single}{$define PReal := PSingle}{$I math/each-real-headings.inc}
{$define TReal := Double}{$define PReal := PDouble}{$I math/each-real-headings.inc}
{$define TReal := Extended}{$define PReal := PExtended}{$I math/each-real-headings.inc}

{ Errors }
function GetExceptionMask: TFPUExceptionMask;
function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
procedure ClearExceptions(RaisePending: Boolean = True);
function GetRoundMode: TFPURoundingMode;
function GetPrecisionMode: TFPUPrecisionMode;

implementation

{$I math/compare.inc}
{$I math/rounding.inc}
{$I math/powers.inc}
{$I math/angles.inc}
{$I math/statistics.inc}
{$I math/annuities.inc}
{$I math/errors.inc}
{$define TReal := Single}{$define PReal := PSingle}{$define Resolution := 1e-4}
{$I math/each-real.inc}{$I math/each-pointer.inc}
{$define TReal := Double}{$define PReal := PDouble}{$define Resolution := 1e-12}
{$I math/each-real.inc}{$I math/each-pointer.inc}
{$define TReal := Extended}{$define PReal := PExtended}{$define Resolution := 1e-16}
{$I math/each-real.inc}{$I math/each-pointer.inc}

end.
