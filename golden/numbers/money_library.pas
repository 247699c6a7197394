{ SysUtils' routines for Currency and for digits, and Math's for annuities and moments. }
{$mode objfpc}{$H+}
uses SysUtils, Math;
const
  Samples: array[0..3] of Double = (1, 2, 4, 9);
var
  Amount: Currency;
  Parts: TFloatRec;
  Buffer: array[0..31] of Char;
  M1, M2, M3, M4, Skew, Kurtosis: Float;
  Whole: Comp;
begin
  Amount := 123456789012.3449;
  WriteLn(CurrToStr(MaxCurrency), ' ', FloatToStr(Amount), ' ', CurrToStrF(-Amount, ffCurrency, 2));
  Amount := 0.499;
  WriteLn(Format('%.0f %.2e', [Amount, Amount]), ' ', FormatCurr('0.0000', Amount));
  WriteLn(TryStrToCurr('1e15', Amount), ' ', Int64(StrToCurrDef(' 1.23456', 0)), ' ', TryFloatToCurr(-1e15, Amount));
  FloatToDecimal(Parts, -999.96, 15, 1);
  WriteLn(Parts.Negative, ' ', Parts.Exponent, ' ', PChar(@Parts.Digits));
  Buffer[FloatToText(Buffer, 2.5e3, ffGeneral, 6, 0)] := #0;
  WriteLn(TextToFloat(Buffer, Whole, fvComp), ' ', FloatToStr(Whole));
  M1 := Payment(0.01, 24, 1000, 0, ptStartOfPeriod);
  Write(Round(M1 * 1e6), ' ', Round(NumberOfPeriods(0.01, M1, 1000, 0, ptStartOfPeriod)), ' ');
  Write(Round(InterestRate(24, M1, 1000, 0, ptStartOfPeriod) * 1e6), ' ', Round(FutureValue(0, 3, -5, 1, ptEndOfPeriod)), ' ');
  WriteLn(Round(PresentValue(0.01, 24, M1, 0, ptEndOfPeriod)));
  MomentSkewKurtosis(Samples, M1, M2, M3, M4, Skew, Kurtosis);
  WriteLn(Round(M2 * 10), ' ', Round(Skew * 1e6), ' ', Round(Kurtosis * 1e6), ' ', Round(Sum(PDouble(@Samples), 3)));
  WriteLn(Round(DegNormalize(-M4)), ' ', -9223372036854775809:0:0);
end.
