{ A trace is the calls that were under way at an error. Taking one only notes addresses; lines are found if it is read. }

const
  MostFrames = 33;
  { An inlined call has no address of its own, so it gets that of its code with its level in the upper half. }
  LevelShift = 32;

type
  PTrace = ^TTrace;
  TTrace = record
    Exception: Pointer;
    Count: SizeInt;
    { Whether it has an address for each inlined call too, and none without a line. }
    IsExpanded: Boolean;
    Addresses: array[0..MostFrames - 1] of CodePointer;
  end;

function FindPlace(Address: CodePointer; out Place: TPlace): Boolean;
begin
  Result := OsPlaceOf(CodePointer(PtrUInt(LongWord(Address))), QWord(PtrUInt(Address)) shr LevelShift, @Place);
end;

{ The calls as the source has them, whatever was inlined. Returns how many there are, of which Room are stored. }
function ExpandCalls(From: PCodePointer; Count: SizeInt; Into: PCodePointer; Room: SizeInt): SizeInt;
var
  Frame, Level: SizeInt;
  Place: TPlace;
begin
  Result := 0;
  for Frame := 0 to Count - 1 do
  begin
    Level := 0;
    while OsPlaceOf(From[Frame], Level, @Place) do
    begin
      if Result < Room then
        Into[Result] := CodePointer(PtrUInt(PtrUInt(From[Frame]) + QWord(Level) shl LevelShift));
      Inc(Result);
      Inc(Level);
    end;
  end;
end;

function TraceRoom: SizeInt; inline;
begin
  Result := Smaller(Larger(RaiseMaxFrameCount, 0) + 1, MostFrames);
end;

procedure TakeTrace(var Trace: TTrace); inline;
begin
  Trace.Count := OsCallers(@Trace.Addresses[0], TraceRoom);
  Trace.IsExpanded := False;
end;

{ A trace then starts with an address even if no line is known, since programs test that for nil. }
procedure ExpandTrace(var Trace: TTrace); noinline;
var
  Taken: TTrace;
begin
  if Trace.IsExpanded then
    Exit;
  Taken := Trace;
  Trace.Addresses[0] := @Start;
  Trace.Count := ExpandCalls(@Taken.Addresses[0], Taken.Count, @Trace.Addresses[0], TraceRoom);
  Trace.Count := Larger(Smaller(Trace.Count, TraceRoom), 1);
  Trace.IsExpanded := True;
end;

function CurrentAddress: CodePointer;
var
  Trace: TTrace;
begin
  TakeTrace(Trace);
  ExpandTrace(Trace);
  Result := Trace.Addresses[0];
end;
