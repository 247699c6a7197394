{ TSingleRec, TDoubleRec and TExtended80Rec take a real apart, and a Real48 converts to a Double. }
{$mode objfpc}
const
  Patterns: array[0..5] of LongWord = (0, $80000000, $80000001, $40490FDB, $FF800000, $7FC00000);
  Old: Real48 = ($82, $21, $A2, $DA, $0F, $C9);
var
  S: TSingleRec;
  D: TDoubleRec;
  E: TExtended80Rec;
  Bits: LongWord;
begin
  for Bits in Patterns do
  begin
    S.Data := Bits;
    WriteLn(S.SpecialType, ' ', S.Sign, ' ', S.Exp, ' ', S.Exponent, ' ', S.Mantissa, ' ', S.Mantissa(True));
  end;
  D.BuildUp(False, QWord(1) shl 51, 3);
  D.Sign := True;
  WriteLn(D.Value:0:1, ' ', D.Exponent, ' ', HexStr(D.Frac, 16), ' ', D.Bytes[7], ' ', D.SpecialType);
  E.Value := -2.75;
  WriteLn(E.Fraction:0:2, ' ', E.Exp, ' ', E._Exp, ' ', HexStr(E.Mantissa, 16), ' ', SizeOf(E));
  E.Frac := 5;
  D.Value := Old;
  WriteLn(E.SpecialType, ' ', D.Value:0:10, ' ', Real2Double(Old) = D.Value);
end.
