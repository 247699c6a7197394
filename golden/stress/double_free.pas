{ expect: oracle=spec exit=204 }
program DoubleFree;
{ Seen even without --heap-debug. }
{$mode objfpc}{$H+}
var
  P: Pointer;
begin
  Write('before');
  P := GetMem(24);
  FreeMem(P);
  FreeMem(P);
end.
