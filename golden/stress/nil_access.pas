{ expect: exit=216 }
program NilAccess;
{ A fault flushes the output. }
{$mode objfpc}{$H+}
var
  P: PLongInt;
begin
  Write('before');
  P^ := 1;
end.
