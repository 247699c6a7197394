program real_typing;
{ A real operation has the precision of its real operands, and a literal is a Single when that is exact. }
const
  Third = 1.0 / 3.0;
  Angle = Sin(0.5) + Ln(2) + Int(7.9) + Frac(1.25);
var
  s: Single; d: Double; r: Real; n: LongInt;
begin
  s := 1.5; d := 2.25; n := 3; r := 10;
  WriteLn(s * s, s * n, s / 2, n / 2.0, 1.5, Third);
  WriteLn(n / 2, s * d, r / 4, 10 / 4);
  d := n / 7.0; WriteLn(d);
  d := n / 7; WriteLn(d);
  d := n * 0.5 + 16777216; WriteLn(d);
  WriteLn(Sqrt(s), Sqr(s), Abs(-s), -s);
  WriteLn(Angle:0:6, ' ', Sqrt(n):0:6, ' ', Pi:0:6, ' ', Trunc(-d), ' ', Round(s), ' ', Round(s + 1));
  WriteLn(s < n, ' ', n = 3.0, ' ', 0.5 < 1, ' ', SizeOf(s * n), SizeOf(n / n), SizeOf(r));
  WriteLn(LongInt(s), ' ', Int64(r), Double(n), Single(r));
end.
