unit Pong;
interface
const Name = 'pong';
procedure Hit(n: Integer);
implementation
uses Ping;
procedure Hit(n: Integer);
begin
  Write(Name, SizeOf(n), ' ');
  if n > 0 then Ping.Hit(n - 1);
end;
initialization
  WriteLn('pong starts');
finalization
  WriteLn('pong ends');
  Flush(Output);
end.
