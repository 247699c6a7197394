{ Walks the stack with the linker's table, which has each routine's frame and lines. See docs/reference/places.md. }

const
  BytesPerIndexEntry = 256;
  UnknownDepth = -1;
  { A step that leaves any stack, and so ends a walk. }
  LastStep = PtrUInt(1) shl 62;

type
  { The offsets are from its own start. }
  TPlaceTable = record
    CodeStart, CodeEnd, Routines, Scopes, Rows, Names: LongWord;
    Index: array[0..0] of LongWord;
  end;

  PRoutineEntry = ^TRoutineEntry;
  TRoutineEntry = record
    Start: LongWord;
    { The bytes between rsp and the return address when it makes a call. }
    Depth: LongInt;
    { Twice the offset of its rows, plus 1 if it has lines. }
    Rows: LongWord;
  end;

  PScope = ^TScope;
  TScope = record
    Routine, FileName, Caller, CallerLine: LongWord;
  end;

  TRow = record
    Depth, Scope, Line: Int64;
  end;

  TStep = record
    ReturnAddress: LongWord;
    { 1 if the routine has lines, and otherwise 0. }
    Noted: LongWord;
    { To the next return address. }
    Bytes: PtrUInt;
  end;

var
  PlaceTable: TPlaceTable; external name 'machine.places';

threadvar
  { Where a signal interrupted the thread. The handler has a stack of its own. }
  FaultAddress, FaultStack: PtrUInt;
  { A program that raises often does so on much the same stack, and a step that is known need not wait for the table. }
  LastWalk: array[0..31] of TStep;

function InTable(Offset: PtrUInt): Pointer; inline;
begin
  Result := Pointer(@PlaceTable) + Offset;
end;

function RoutineAt(Address: PtrUInt): PRoutineEntry; inline;
begin
  if (Address < PlaceTable.CodeStart) or (Address >= PlaceTable.CodeEnd) then
    Exit(nil);
  Result := PRoutineEntry(InTable(PlaceTable.Routines)) +
    PLongWord(@PlaceTable.Index)[(Address - PlaceTable.CodeStart) div BytesPerIndexEntry];
  while Result[1].Start <= Address do
    Inc(Result);
end;

{ Seven bits a byte, the lowest first. }
function NextNumber(var Cursor: PByte): Int64; noinline;
var
  Shift: LongInt;
begin
  Result := 0;
  Shift := 0;
  repeat
    Result := Result or Int64(Cursor^ and 127) shl Shift;
    Inc(Shift, 7);
    Inc(Cursor);
  until Cursor[-1] < 128;
end;

{ What is no code of ours counts as a routine with no frame, as a call through a wild pointer has just been made. }
procedure FindRow(Address: PtrUInt; out Row: TRow); noinline;
var
  Routine: PRoutineEntry;
  Cursor: PByte;
  Next: PtrUInt;
begin
  Routine := RoutineAt(Address);
  if Routine <> nil then
  begin
    Cursor := InTable(PlaceTable.Rows + Routine[0].Rows div 2);
    Next := Routine^.Start;
    while Cursor < InTable(PlaceTable.Rows + Routine[1].Rows div 2) do
    begin
      Inc(Next, NextNumber(Cursor));
      Row.Depth := 8 * (NextNumber(Cursor) - 1);
      Row.Scope := NextNumber(Cursor);
      if Row.Scope <> 0 then
        Row.Line := NextNumber(Cursor);
      if Address < Next then
        Exit;
    end;
  end;
  Row.Depth := 0;
  Row.Scope := 0;
end;

procedure LookUp(ReturnAddress: PtrUInt; out Step: TStep); noinline;
var
  Routine: PRoutineEntry;
begin
  Routine := RoutineAt(ReturnAddress - 1);
  Step.ReturnAddress := LongWord(ReturnAddress);
  Step.Noted := 0;
  Step.Bytes := LastStep;
  if Routine = nil then
    Step.ReturnAddress := 0
  else if Routine^.Depth <> UnknownDepth then
  begin
    Step.Noted := Routine^.Rows and 1;
    { Only the runtime lies beyond the main program. }
    if Routine^.Start <> PtrUInt(@ProgramMain) then
      Step.Bytes := Routine^.Depth + SizeOf(Pointer);
  end;
end;

{ Slot holds a return address, and nil stands for this routine's own. What is noted is the byte before each, which is in
  the call. }
function WalkFrom(Slot: PPtrUInt; Addresses: PCodePointer; Room: SizeInt): SizeInt; noinline;
var
  Top, ReturnAddress: PtrUInt;
  Step, FirstStep: ^TStep;
begin
  Result := 0;
  if Slot = nil then
    Slot := ReturnSlot;
  Top := PtrUInt(StackTop);
  FirstStep := @LastWalk[0];
  Step := FirstStep;
  while (Result < Room) and (PtrUInt(Slot) < Top) do
  begin
    ReturnAddress := Slot^;
    if Step^.ReturnAddress <> ReturnAddress then
      LookUp(ReturnAddress, Step^);
    Slot := Pointer(Slot) + Step^.Bytes;
    Addresses[Result] := CodePointer(ReturnAddress - 1);
    Inc(Result, Step^.Noted);
    Inc(Step);
    if Step = FirstStep + Length(LastWalk) then
      Step := FirstStep;
  end;
end;

function OsCallers(Addresses: PCodePointer; Room: SizeInt): SizeInt;
var
  Row: TRow;
begin
  Result := WalkFrom(nil, Addresses, Room);
  if (FaultStack = 0) or (Result = Room) then
    Exit;
  { A fault may come before a frame is whole, so only the rows know its depth. }
  FindRow(FaultAddress, Row);
  if Row.Scope <> 0 then
  begin
    Addresses[Result] := CodePointer(FaultAddress);
    Inc(Result);
  end;
  if Row.Depth >= 0 then
    Inc(Result, WalkFrom(PPtrUInt(FaultStack + Row.Depth), Addresses + Result, Room - Result));
end;

function OsPlaceOf(Address: CodePointer; Level: SizeInt; Place: PPlace): Boolean;
var
  Row: TRow;
  Scope: PScope;
begin
  FindRow(PtrUInt(Address), Row);
  while Row.Scope <> 0 do
  begin
    Scope := PScope(InTable(PlaceTable.Scopes)) + (Row.Scope - 1);
    Place^.Routine := InTable(PlaceTable.Names + Scope^.Routine);
    Place^.FileName := InTable(PlaceTable.Names + Scope^.FileName);
    Place^.Line := Row.Line;
    if Level = 0 then
      Exit(True);
    Dec(Level);
    Row.Scope := Scope^.Caller;
    Row.Line := Scope^.CallerLine;
  end;
  Result := False;
end;
