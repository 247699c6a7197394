program Visits;
{$H+}
threadvar
  depth: LongInt;
  trail: string;

procedure Enter(const room: string);
begin
  depth := depth + 1;
  trail := trail + '/' + room;
end;

begin
  Enter('hall');
  Enter('attic');
  WriteLn(depth, ' ', trail);
end.
