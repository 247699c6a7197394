{ Testing a remainder for zero, at every width and sign. }
{$mode objfpc}
procedure Show(Value: Int64);
begin
  Write(Value mod 2 = 0, ' ', Value mod 8 <> 0, ' ', Value mod 6 = 0, ' ', Value mod 2 = 1, ' ');
  Write(LongInt(Value) mod 4 = 0, ' ', ShortInt(Value) mod 256 = 0, ' ', QWord(Value) mod 16 = 0, ' ');
  WriteLn(Value mod $40000000 = 0, ' ', Value mod $100000000 = 0, ' ', Value mod -4 = 0);
end;

begin
  Show(0);
  Show(-3);
  Show(-24);
  Show(128);
  Show($C0000000);
  Show(Low(Int64));
  Show(High(Int64));
end.
