{ The start and end of the process, its arguments, the clock, and its one thread. }

var
  { Nil until the program first asks for them. }
  ArgumentStarts: ^TLinear;
  ArgumentCount: LongInt;

{ The thread's block is static, and the host reports faults. }
procedure OsStart(Startup: Pointer);
begin
  StartPages;
end;

procedure OsExit(Status: LongInt);
begin
  WasiExit(Status and 255);
end;

function OsArgumentCount: LongInt;
var
  Bytes: LongInt;
begin
  if (ArgumentStarts = nil) and (WasiArgumentSizes(Linear(@ArgumentCount), Linear(@Bytes)) = 0) then
  begin
    ArgumentStarts := MapPages((ArgumentCount * SizeOf(TLinear) + Bytes + PageSize) and -PageSize);
    if ArgumentStarts = nil then
      Fail(ErrorOutOfMemory);
    WasiArguments(Linear(ArgumentStarts), Linear(ArgumentStarts + ArgumentCount));
  end;
  Result := ArgumentCount;
end;

function OsArgument(Index: LongInt): PChar;
begin
  Result := nil;
  if Index < OsArgumentCount then
    Result := PChar(PtrInt(ArgumentStarts[Index] + PointerBias));
end;

function OsClock: Int64;
const
  RealTime = 0;
var
  Time: Int64;
begin
  Time := 0;
  WasiClock(RealTime, 1, Linear(@Time));
  Result := Time;
end;

{ Programs are refused if they call BeginThread, so no thread is ever started, ended, joined or woken. }
function OsStartThread(Entry, Argument: Pointer; StackSize: Int64): Int64;
begin
  Result := 0;
end;

{ The process ends with its last thread. }
procedure OsEndThread;
begin
  OsExit(0);
end;

procedure OsJoinThread(Thread: Int64);
begin
end;

procedure OsWake(Cell: PLongInt; Count: LongInt);
begin
end;

function OsReadKey(Wait: Boolean): LongInt;
begin
  Result := NoSingleKeys;
end;

procedure OsYield;
begin
end;

function OsWait(Cell: PLongInt; Expected: LongInt; Milliseconds: Int64): Boolean;
const
  Monotonic = 1;
  Day = 24 * 3600 * 1000;
var
  { What it is for, its kind (0: a clock), the clock, the time, the precision and flags. }
  Subscription: array[0..5] of Int64;
  Event: array[0..3] of Int64;
  EventCount: LongInt;
begin
  if Cell^ <> Expected then
    Exit(True);
  Result := Milliseconds < 0;
  if Result then
    Milliseconds := Day;
  BulkFill(@Subscription, 0, SizeOf(Subscription));
  Subscription[2] := Monotonic;
  Subscription[3] := Milliseconds * 1000000;
  WasiPoll(Linear(@Subscription), Linear(@Event), 1, Linear(@EventCount));
end;

{$ifdef HEAPDEBUG}
{ The compiler passes a pointer through this before following it. One that was read from a freed block is error 204. }
function UnlessFreed(P: Pointer): Pointer;
begin
  if PtrUInt(P) shr 24 = FreedByte then
    Fail(ErrorInvalidPointer);
  Result := P;
end;
{$endif}
