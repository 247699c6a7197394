{ The operator **, and the second names of some functions. }
{$mode objfpc}
uses Math;
var
  Three: Integer = 3;
  Half: Double = 0.5;
begin
  WriteLn(2 ** Three, ' ', Three ** -1, ' ', (-1) ** -Three, ' ', 0 ** 0, ' ', Three ** 39, ' ', (-Three) ** 3);
  WriteLn(-Three ** 2, ' ', 2 ** Three ** 2, ' ', 2 * Three ** 2);
  WriteLn(Half ** 2:0:4, ' ', 2 ** Half:0:4);
  WriteLn(ArSinH(1):8:5, ArCosH(2):8:5, ArTanH(Half):8:5, Secant(1):8:5, Cosecant(1):8:5);
end.
