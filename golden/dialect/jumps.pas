{ SetJmp in each place where it may stand, jumps past handlers and managed variables, and goto to the right activation. }
{$mode objfpc}{$H+}{$modeswitch nonlocalgoto}{$modeswitch nestedprocvars}
program jumps;
label Done;
type
  TAction = procedure is nested;
var
  Outer: jmp_buf;

function Dive(var Target: jmp_buf; const Trail: string; Depth, Value: Integer): string;
begin
  if Depth = 0 then
    LongJmp(Target, Value);
  Result := Trail + Dive(Target, Trail + 'x', Depth - 1, Value);
end;

procedure Places;
var
  Here: jmp_buf;
  Got, Rounds: Integer;
begin
  Got := SetJmp(Here);
  Write(Got, ' ');
  if Got < 3 then
    Dive(Here, 'a', 2, 2 * Got);
  case SetJmp(Here) of
    0: Dive(Here, 'b', 1, -5);
    -5: Write('case ');
  end;
  Rounds := 0;
  while SetJmp(Here) < 3 do
  begin
    Inc(Rounds);
    if Rounds > 1 then
      LongJmp(Here, Rounds);
  end;
  repeat
    Inc(Rounds);
    if Rounds = 4 then
      Continue;
    LongJmp(Here, 9);
  until SetJmp(Here) = 9;
  for Got := 1 to 3 do
    if (SetJmp(Here) = 0) and Odd(Got) then
      Dive(Here, 'c', Got, 1)
    else
      Write(Got, ' ');
  SetJmp(Here);
  Inc(Rounds);
  if Rounds < 8 then
    LongJmp(Here, 1);
  WriteLn(Rounds);
end;

procedure InsideTry;
var
  Here: jmp_buf;
begin
  try
    if SetJmp(Here) = 0 then
      LongJmp(Here, 1);
    Write('landed ');
    raise TObject.Create;
  except
    if SetJmp(Here) = 0 then
      LongJmp(Here, 1);
    WriteLn('handled');
  end;
end;

procedure Recurse(Level: Integer; Escape: TAction);
label Back;
  procedure Leave;
  begin
    goto Back;
  end;
begin
  if Level = 4 then
    Escape()
  else if Level = 2 then
    Recurse(Level + 1, @Leave)
  else
    Recurse(Level + 1, Escape);
  Write('returned ');
Back:
  Write(Level, ' ');
end;

procedure Finish;
begin
  goto Done;
end;

procedure PastHandler;
begin
  try
    LongJmp(Outer, 7);
  except
    WriteLn('a handler took the jump');
  end;
end;

begin
  Places;
  InsideTry;
  Recurse(1, nil);
  if SetJmp(Outer) = 0 then
    PastHandler;
  Finish;
  WriteLn('not reached');
Done:
  WriteLn('done');
end.
