program Depths;
{$H+}
threadvar
  busy: Boolean;
  depth: Int64;
  note: string;
procedure Enter;
begin
  busy := True;
  depth := depth + 1;
end;
begin
  Enter;
  WriteLn(depth, note);
end.
