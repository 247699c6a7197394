{ expect: refuse=unsupported line=15 oracle=spec }
{ Turbo Pascal's way to call a nested routine from outside: by its bare address, with its parent's frame. }
type
  TLocal = procedure(Frame: Pointer);

procedure Outer;
var
  Count: Integer;
  procedure Inner;
  begin
    Inc(Count);
  end;
begin
  Count := 0;
  TLocal(Pointer(@Inner))(Get_Frame);
end;

begin
  Outer;
end.
