program CrtScreen;
{ What Crt sends when the output is not a terminal, and the keys that it makes of the input. }
uses Crt;
var
  I: Integer;
  Key: Char;
begin
  ClrScr; GotoXY(10, 3); TextColor(LightRed); TextBackground(Blue); Write('keys'); ClrEol; WriteLn;
  for I := 1 to 8 do begin Key := ReadKey; Write(Ord(Key), ' ') end;
  WriteLn(KeyPressed);
  Delay(1);
  WriteLn(WhereX, ' ', WhereY, ' ', TextAttr);
  Write('a'#9'b'#27'[0;32m'); WriteLn(TextAttr);
  GotoXY(70, 25); WriteLn('past the edge and the bottom');
  Window(5, 5, 10, 7); ClrScr; Write('wraps and then scrolls'); InsLine;
  CursorOff;
end.
