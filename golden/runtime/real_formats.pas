program RealFormats;
{ Both roundings of a real: exact ties, near halves, carries, and the fall back from fixed to scientific. }
{$mode objfpc}{$H+}
const
  Samples: array[0..11] of Double =
    (0, -0.004, 0.5, 1.005, 2.675, 9.9999, 1.44999999999, 1.449999, 3.04273223876953125, 4.04273223876953125, 1e23, 5e-324);
var
  D: Double;
  S: Single;
  Bits: Int64;
  Text: string;
begin
  for D in Samples do
  begin
    S := D;
    WriteLn(D, '|', D:0, '|', D:10, '|', D:0:0, '|', D:8:2, '|', S, '|', S:0:2);
  end;
  S := 1.5791015625;
  WriteLn(S);
  D := 1e250;
  Str(D:0:4, Text);
  WriteLn(Length(Text), ' ', Copy(Text, 1, 20), D:0:5);
  Bits := $7FF0000000000000;
  D := PDouble(@Bits)^;
  WriteLn(D, -D:6:2);
  Bits := $7FF8000000000000;
  WriteLn(PDouble(@Bits)^:5);
end.
