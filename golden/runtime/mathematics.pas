program Mathematics;
{ The elementary functions to their last digit, the Random sequence, and the routines on bits. }
{$mode objfpc}
const
  Arguments: array[0..6] of Double = (1e-9, 0.3, 1, 2.5, 3.141592653589793, 88.25, 700);
var
  X: Double;
  I: Integer;

procedure Show(Y: Double);
begin
  Write(Y);
end;

begin
  for X in Arguments do
  begin
    Show(Exp(X)); Show(Exp(-X)); Show(Ln(X)); WriteLn;
    Show(Sin(X)); Show(Cos(-X)); Show(ArcTan(-X)); WriteLn;
    Show(Int(-X)); Show(Frac(X)); WriteLn;
  end;
  RandSeed := 2024;
  for I := 1 to 700 do
    Random(10);
  X := Random;
  WriteLn(Random(1000), ' ', Random(-1000), ' ', Random(Int64(1) shl 50), X);
  RandSeed := 2024;
  WriteLn(Random(1000));
  I := -100;
  WriteLn(SarLongInt(I, 3), ' ', RolByte($81, 2), ' ', RorDWord(5), ' ', Swap(I), ' ', SwapEndian(I));
  WriteLn(BsrQWord(4096), ' ', BsfDWord(0), ' ', PopCnt(QWord(I)), ' ', HexStr(I, 10), ' ', OctStr(64, 4), ' ', BinStr(I, 9));
end.
