{ A bit test whose mask has been spilled: `test` takes memory only on its left. }
{$mode objfpc}{$H+}
var v4: ShortInt; v5: LongWord; v6: LongInt;
procedure Proc2(a6: LongWord; a7: ShortInt; a9: LongWord; a14: LongInt);
var i1: LongInt;
begin for i1 := 1 to 2 do WriteLn(a14 in [a9], [] >= [a6 mod 6..a7]) end;
begin
  Proc2(1, v4, v5, v6);
end.
