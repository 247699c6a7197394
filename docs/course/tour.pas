program Tour;
threadvar total: Int64;
procedure Count(var s: UnicodeString);
begin
  if s <> '' then total := total + Length(s);
end;
var greeting: UnicodeString = 'hello';
begin
  while total < 12 do Count(greeting); WriteLn(total);
end.
