{ Bounds beyond 2^53, where a double cannot tell neighbouring indices apart. }
var
  top: array[High(Int64) - 2..High(Int64)] of Word;
  bottom: array[Low(Int64)..Low(Int64) + 2] of Word;
  i: Int64;
  w: Word;
begin
  top[High(Int64) - 2] := 1;
  top[High(Int64) - 1] := 2;
  top[High(Int64)] := 3;
  for i := 0 to 2 do
    bottom[Low(Int64) + i] := top[High(Int64) - i];
  for w in top do
    Write(w);
  WriteLn(' ', bottom[Low(bottom)], bottom[Low(bottom) + 1], bottom[High(bottom)]);
end.
