{ expect: target=x86_64-linux }
{ However a loop is written, it sees what another thread stores while it waits. }
{$mode objfpc}
uses cthreads, SysUtils;
type
  TBox = class
    Value: LongInt;
    function Get: LongInt; inline;
  end;
var
  Box: TBox;
  Turn, Wanted: LongInt;
  Flags: array[1..3] of Boolean;
  Found: PLongInt;
  Level: Double;
  Spins: Int64;
  I: LongInt;
  Start: function(Routine: TThreadFunc; Parameter: Pointer): TThreadID;

function TBox.Get: LongInt;
begin
  Result := Value;
end;

function Worker(Unused: Pointer): PtrInt;
begin
  Sleep(20);
  Box.Value := Wanted;
  Turn := Wanted;
  Flags[3] := Wanted >= 5;
  Level := Wanted;
  if Wanted >= 7 then
    Found := @Turn;
  Result := 0;
end;

procedure Ask;
begin
  Inc(Wanted);
  Start(@Worker, nil);
end;

procedure Await(var Cell: LongInt; Value: LongInt);
var
  Rounds: Int64;
begin
  Rounds := 0;
  while Cell < Value do
    Inc(Rounds);
  Spins := Rounds;
end;

begin
  Start := @BeginThread;
  Box := TBox.Create;
  Ask; while Box.Value <> Wanted do Inc(Spins); WriteLn('field');
  Ask; repeat Inc(Spins) until Box.Get = Wanted; WriteLn('getter');
  Ask; Await(Turn, Wanted); WriteLn('var parameter');
  Ask; repeat for I := 1 to 9 do Inc(Spins, Ord(Turn = Wanted) shl 50) until Spins shr 50 > 0; WriteLn('nested');
  Ask; I := 1; while not Flags[I] do I := I mod 3 + 1; WriteLn('element');
  Ask; while Level < Wanted do Inc(Spins); WriteLn('real');
  Ask; while Found = nil do Inc(Spins); WriteLn('pointer');
  Ask; repeat Inc(Spins); if Spins < 0 then Turn := 0 until Turn = Wanted; WriteLn('also assigned');
  Sleep(20);
  Box.Free;
end.
