function Replace(var Cell, Other: LongInt): LongInt; noinline;
var Old: LongInt;
begin
  Old := Cell;
  Other := 1;
  Replace := Cell - Old
end;

var A, B: LongInt;
begin
  WriteLn(Replace(A, B))
end.
