{ expect: oracle=spec }
program CrtScreen;
{ fpc's Crt keeps a copy of the screen and sends other sequences to the same effect. }
uses Crt;
var key: Char;
begin
  ClrScr; GotoXY(10, 3); TextColor(LightRed); TextBackground(Blue); Write('keys'); ClrEol; WriteLn;
  while KeyPressed do begin key := ReadKey; Write(Ord(key), ' ') end;
  Delay(1);
  WriteLn(Ord(ReadKey));
end.
