{$mode objfpc}
type
  TList = array of LongInt;

operator +(const A, B: TList): TList;
begin
  Result := [A[0] + B[0]];
end;

var
  A, B: TList;
begin
  A := [1];
  B := [2];
  WriteLn(Length(A + B), ' ', Length(Concat(A, B)));
end.
