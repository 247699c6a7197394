{ Bounds beyond 2^53, where a double cannot tell neighbouring indices apart. }
const
  Distant = 1 shl 60 + 1;
var
  top: array[Distant..Distant + 2] of Word;
  bottom: array[-Distant - 2..-Distant] of Word;
  i: Int64;
  w: Word;
begin
  top[Distant] := 1;
  top[Distant + 1] := 2;
  top[Distant + 2] := 3;
  for i := 0 to 2 do
    bottom[Low(bottom) + i] := top[High(top) - i];
  for w in top do
    Write(w);
  WriteLn(' ', bottom[Low(bottom)], bottom[Low(bottom) + 1], bottom[High(bottom)]);
end.
