program MathUnit;
{$mode objfpc}{$H+}
uses SysUtils, Math;
const
  Data: array[0..4] of Double = (2.5, -1, 7.25, 4, 4);
  Counts: array[0..3] of LongInt = (3, 9, -4, 1);
var x, s, c: Double; big: Int64; q, r: LongInt; f: Single; e: Float; exponent: LongInt;
procedure Show(const name: string; value: Double); begin WriteLn(name, ' ', value:0:11) end;
begin
  x := 2.5; big := 5000000000; f := 1.5; q := 7; s := x + 1e-13;
  WriteLn(Min(q, 3), ' ', Max(big, q), ' ', Max(x, q):0:1, ' ', Min(f, f * 2):0:1, ' ', IfThen(q > 1, 4, 5), ' ', IfThen(q < 1, 0.5):0:1);
  WriteLn(InRange(q, 1, 7), InRange(x, 0, 2), ' ', EnsureRange(q, 0, 5), ' ', Sign(-x), Sign(big), Sign(0));
  WriteLn(Floor(-x), ' ', Ceil(-x), ' ', Floor(x), ' ', Ceil(x), ' ', Floor64(big + x), ' ', Ceil(3));
  WriteLn(IsNan(NaN), IsNan(x), IsInfinite(NegInfinity), IsZero(x - 2.5), SameValue(x, s), SameValue(x, 2.6, 0.01));
  WriteLn(CompareValue(q, 9), CompareValue(x, 2.4, 0.2), CompareValue(big, 1));
  DivMod(-17, 5, q, r); WriteLn(q, ' ', r);
  WriteLn(Trunc(Power(16, 0.5)), ' ', Trunc(Log10(1000)), ' ', Trunc(Log2(8)), ' ', Trunc(Power(10, 15)), ' ', Trunc(Power(27, 2 / 3) + 1e-9));
  Show('power', Power(1.05, 30)); Show('negative', Power(-2, 5)); Show('inverse', IntPower(x, -3)); Show('zero', Power(0, 0));
  Show('logn', LogN(3, 100)); Show('lnxp1', LnXP1(1e-5)); Show('hypot', Hypot(3, 4)); Show('ldexp', LdExp(x, 4));
  FrExp(48, e, exponent); WriteLn(e:0:3, ' ', exponent);
  Show('roundto', RoundTo(1234.567, -2)); Show('roundto', RoundTo(1250, 2)); Show('simple', SimpleRoundTo(-x, 0)); Show('fmod', FMod(x, 0.75));
  Show('rad', DegToRad(135)); Show('deg', RadToDeg(1)); Show('tan', Tan(1)); Show('cot', Cot(1));
  Show('arcsin', ArcSin(0.5)); Show('arcsin', ArcSin(-1)); Show('arccos', ArcCos(-0.3));
  Show('arctan2', ArcTan2(-1, -2)); Show('arctan2', ArcTan2(0, -1)); Show('arctan2', ArcTan2(0, 0));
  Show('sinh', SinH(0.3)); Show('cosh', CosH(2)); Show('tanh', TanH(-0.7));
  Show('arcsinh', ArcSinH(-3)); Show('arccosh', ArcCosH(2)); Show('arctanh', ArcTanH(0.4));
  SinCos(x, s, c); Show('sincos', s * c);
  Show('sum', Sum(Data)); Show('mean', Mean(Data)); Show('variance', Variance(Data)); Show('stddev', PopnStdDev(Data)); Show('norm', Norm(Data));
  WriteLn(MinValue(Data):0:2, ' ', MaxValue(Data):0:2, ' ', MinIntValue(Counts), ' ', MaxValue(Counts));
  RandSeed := 5; WriteLn(RandomRange(10, 20), ' ', RandomRange(20, 10));
  try x := Log10(x - 10) except on error: EMathError do WriteLn(error.ClassName) end;
end.
