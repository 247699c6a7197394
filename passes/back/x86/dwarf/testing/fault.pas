program Fault;
type TRow = array[1..4] of LongInt;
var rounds: LongInt;
procedure Fill(target: Pointer; n: LongInt); inline;
begin
  FillChar(target^, n, 0);
  Inc(rounds);
end;
procedure Work(n: LongInt); noinline;
var row: TRow; rounds: LongInt; big: array[1..20000] of Byte;
begin
  for rounds := 1 to 4 do row[rounds] := rounds * n;
  big[n] := 1;
  Fill(nil, row[n] + 1000 + big[n]);
end;
begin
  rounds := 9;
  Work(ParamCount + 2);
end.
