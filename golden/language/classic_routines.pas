program classic_routines;
{ In mode tp a routine is a value without @, a function's name in an expression calls it, and a body may omit its heading. }
{$mode tp}
type
  TNext = function: Integer;
  TApply = function(n: Integer): Integer;
  TStep = procedure;
  TPair = record a, b: Integer end;
var count: Integer; next: TNext; step: TStep; apply: TApply; p: Pointer;
function Twice(n: Integer): Integer; far; forward;
function Twice; begin Twice := 2 * n end;
function Countdown: Integer; far;
begin
  Dec(count);
  if count = 0 then Countdown := 0 else Countdown := Countdown + 1;
end;
function Pair(n: Integer): TPair; begin Pair.a := n; Pair.b := -n end;
procedure Tick; far; begin Write('tick ') end;
function Call(f: TApply; g: TNext): Integer; begin Call := f(g) end;
const Table: array[1..2] of TStep = (Tick, nil);
var i: Integer;
begin
  count := 4; next := Countdown;
  WriteLn(next);
  count := 3;
  WriteLn(Call(Twice, Countdown), ' ', Pair(4).b);
  step := Tick; step; Table[1];
  p := @step; TStep(p);
  WriteLn(Assigned(step), ' ', Assigned(Table[2]), ' ', @step = @Tick, ' ', @@step = @step);
  @apply := @Twice;
  WriteLn(apply(21));
  for i := 1 to 10 do begin Write(i, ' '); if i = 2 then i := 8 end;
  WriteLn(SizeOf(Integer));
end.
