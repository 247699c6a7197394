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

{$I system/variables.inc}

{ A module cannot reach the system's zone files, so its host gives it a rule. }
function OsTimeZone: PChar;
begin
  Result := ValueOfVariable('NANOPAS_TZ=');
end;

function ReadClock(Clock: LongInt): Int64;
var
  Time: Int64;
begin
  Time := 0;
  WasiClock(Clock, 1, Linear(@Time));
  Result := Time;
end;

function OsClock: Int64;
begin
  Result := ReadClock(RealTimeClock);
end;

function OsSteadyClock: Int64;
begin
  Result := ReadClock(MonotonicClock);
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

procedure OsYield;
begin
end;

function OsWait(Cell: PLongInt; Expected: LongInt; Milliseconds: Int64): Boolean;
const
  Day = 24 * 3600 * 1000;
begin
  if Cell^ <> Expected then
    Exit(True);
  Result := Milliseconds < 0;
  if Result then
    Milliseconds := Day;
  Pause(Milliseconds);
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
