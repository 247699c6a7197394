{ The type in which each formula is worked out shows in its digits. }
var
  S: Single;
  D: Double;
  E: Extended;
  N: LongInt;
  Big: Int64;
begin
  S := 1; D := 1; E := 1; N := 100; Big := High(Int64);
  WriteLn(S / 3, D / 3, E / 3);
  WriteLn(S * 0.1, D * 0.1, S * 0.5);
  WriteLn(N / 3, N / 3.0, N * 1.15);
  WriteLn(Sqrt(S + 1), Sqrt(D + 1), Sqrt(N + 1));
  WriteLn(Sqr(S / 3), Abs(-D / 3), Frac(D / 3), Pi);
  E := Big;
  WriteLn(E:0:0, ' ', Trunc(E) = Big, ' ', Trunc(N * 1.15), ' ', Trunc(Ln(1000) / Ln(10)));
  D := 0.1;
  WriteLn(D = 0.1, ' ', D = Double(0.1), ' ', 1e4000);
  {$ifdef FPC_HAS_TYPE_EXTENDED} WriteLn(SizeOf(Extended)); {$endif}
end.
