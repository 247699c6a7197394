unit Ping;
{$mode objfpc}{$H+}
interface
const Name = 'ping';
var Trail: array of string = ('start');
procedure Hit(n: LongInt);
implementation
uses Pong;
procedure Hit(const note: string); begin Write(note, ' ') end;
procedure Hit(n: LongInt);
begin
  Hit(Name);
  if n > 0 then Pong.Hit(n - 1);
end;
initialization
  WriteLn('ping starts at ', Trail[0]);
finalization
  WriteLn('ping ends');
  Flush(Output);
end.
