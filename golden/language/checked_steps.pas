{ expect: exit=201 }
program checked_steps;
{ Inc and Succ wrap in their own type, until range checks are on. }
{$mode objfpc}
type TLevel = (Low1, High1);
var b: Byte = 255; level: TLevel = Low1; n: LongInt = High(LongInt);
begin
  Inc(b); Inc(n); Dec(b, 2);
  WriteLn(b, ' ', n, ' ', Succ(Succ(b)));
  {$R+}
  Inc(level); Inc(b);
  WriteLn(level, ' ', b);
  Inc(b);
  WriteLn('not reached');
end.
