{ Currency and Comp are computed in Extended, and rounded only when they are stored. CExtended is a padded Extended. }
{$mode objfpc}{$H+}
const
  Rate = Currency(1.23456);
  Prices: array[0..3] of Currency = (0.00005, -1.5, 123.9995, 922337203685477.5807);
  Third: record Tag: Byte; Value: CExtended end = (Tag: 1; Value: 1 / 3);

procedure Which(X: Double); begin Write('Double ') end;
procedure Which(X: Comp); begin Write('Comp ') end;
procedure Which(X: Currency); begin Write('Currency ') end;

procedure Tags(const Items: array of const);
begin
  WriteLn(Items[0].VType, ' ', Items[0].VCurrency^:0:2, ' ', Items[1].VType);
end;

function Noted(Amount: Currency): Currency;
begin
  Write('<', Int64(Amount), '>');
  Result := Amount;
end;

var
  A, B, C: Currency;
  K, M: Comp;
  S: Single;
  D: Double;
  Wide: CExtended;
  Code: Word;
  Short: string[8];
  Data: Text;
begin
  A := 10; B := 3;
  C := A / B * B; Write(Int64(C), ' ');
  C := A / B; C := C * B; Write(PInt64(@C)^, ' ', A / B * B = A, ' ', Round(A / B * 100000), ' ');
  C := A * 0.123456 + B * 2 - Rate; WriteLn(Int64(C), ' ', Trunc(-C), ' ', Int64(Currency(Abs(-C) + Frac(C))));
  S := 12345.678; D := 12345.678;
  A := S; B := D; WriteLn(Int64(A), ' ', Int64(B), ' ', A > D, ' ', B = D);
  C := Noted(1) / 3 + Noted(2) / 3; WriteLn(Int64(C));
  for C in Prices do
    WriteLn(C:9, C:20:2);
  K := 20; M := K / 3; Str(M:0:1, Short);
  WriteLn(Short, M, ' ', K / 3:0:3, ' ', Int64(M), ' ', K / 3 < M);
  Which(A * D); Which(K + 1); Which(K * A); Which(D); Which(0.1); Tags([A, K]);
  Val('2.00015', A, Code); Val('2.5', K, Code); Write(Int64(A), ' ', Int64(K), ' ');
  Assign(Data, 'counted_reals.tmp'); Rewrite(Data); WriteLn(Data, '1.23456 7 3.5 rest'); WriteLn(Data, '-1e2');
  Reset(Data); ReadLn(Data, A, Code, K); Read(Data, B); Close(Data); Erase(Data);
  WriteLn(Int64(A), ' ', Code, ' ', Int64(K), ' ', Int64(B));
  Wide := -Third.Value * 3; WriteLn(SizeOf(Third), ' ', SizeOf(Wide), ' ', Wide:0:3);
  try
    A := Prices[3]; A := A + A; WriteLn(Trunc(A));
  except
    WriteLn('too large');
  end;
end.
