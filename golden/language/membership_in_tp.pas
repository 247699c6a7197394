{ expect: exit=201 }
{ In mode tp, `in` takes an integer as one of the set's elements: cut to size, or checked. }
{$mode tp}
var
  Teens: set of 10..20;
  Large: Word;
  Negative: Integer;
begin
  Teens := [12];
  Large := 268;
  Negative := -244;
  WriteLn(Large in Teens, ' ', Negative in [1..20], ' ', 268 in Teens, ' ', 268 in [12], ' ', Large + 1 in Teens);
  {$R+}
  Large := 25;
  WriteLn(Large in [12]);
  WriteLn(Large in Teens);
end.
