program mutual_units;
{ Units that use each other, the later unit hiding the earlier, and qualified names. }
uses Pong, Ping;
var Length: System.Integer;
procedure machine;
  procedure syscall; begin WriteLn('no clash') end;
begin
  syscall;
end;
begin
  Hit(3);
  mutual_units.Length := System.Length(Pong.Name);
  WriteLn(Name, Length);
  machine;
  Halt;
end.
