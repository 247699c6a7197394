{$mode objfpc}
generic function Twice<T>(const Value: T): T;
begin
  Result := Value * 2;
end;

begin
  WriteLn(specialize Twice<Double>(1.5));
  WriteLn(specialize Twice<Boolean>(True));
end.
