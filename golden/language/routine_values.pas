program routine_values;
{ Procedural values in mode objfpc, with nested ones, and a function's name as its result. }
{$mode objfpc}{$modeswitch nestedprocvars}
type
  TVisit = procedure(n: LongInt) is nested;
  TSource = function: LongInt;
  TMaker = function(n: LongInt): TSource;
function Seven: LongInt; begin Seven := 3; Inc(Seven, 4) end;
function Maker(n: LongInt): TSource; begin if n > 0 then Exit(@Seven); Result := nil end;
procedure Plain(n: LongInt); begin Write('plain', n, ' ') end;
procedure Plain(c: Char); begin Write('char ') end;
procedure Each(last: LongInt; visit: TVisit);
var i: LongInt;
begin
  if Assigned(visit) then for i := 1 to last do visit(i) else Write('none ');
end;
procedure Twice(procedure visit(n: LongInt)); begin Each(2, visit) end;
function Total(last: LongInt): LongInt;
  procedure Add(n: LongInt); begin Total := Total + n end;
  procedure Deeper; begin Each(last, @Add) end;
begin
  Total := 0; Deeper;
  if last > 1 then Total := Total * 100 + Total(last - 1);
end;
var source: TSource; make: TMaker; visit: TVisit;
begin
  make := @Maker; source := make(1);
  WriteLn(source(), ' ', Maker(1)(), ' ', source = @Seven, ' ', make(0) = nil, ' ', Pointer(source) = Pointer(@Seven));
  Twice(@Plain); visit := @Plain; Each(2, visit); visit := nil; Each(2, visit);
  WriteLn(Total(3));
end.
