{ The start and end of the process, its arguments and environment, the clock, and its one thread. }

function WasiEnvironmentSizes(Count, Bytes: TLinear): LongInt; external name 'wasi_snapshot_preview1.environ_sizes_get';
function WasiEnvironment(Starts, Bytes: TLinear): LongInt; external name 'wasi_snapshot_preview1.environ_get';
function WasiRandom(Buffer: TLinear; Count: LongInt): LongInt; external name 'wasi_snapshot_preview1.random_get';

var
  { Nil until the program first asks for them. }
  Arguments, Environment: PPChar;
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

{ Room for Count pointers and a nil, and then for their text. }
function NewList(Count, Bytes: LongInt): PPChar;
begin
  Result := MapPages(((Count + 1) * SizeOf(PChar) + Bytes + PageSize) and -PageSize);
  if Result = nil then
    Fail(ErrorOutOfMemory);
end;

{ Turns the addresses that the host has stored into pointers. }
procedure AdoptList(List: PPChar; Count: LongInt);
var
  I: LongInt;
begin
  for I := 0 to Count - 1 do
    Inc(List[I], PointerBias);
  List[Count] := nil;
end;

function OsArguments: PPChar;
var
  Bytes: LongInt;
begin
  if Arguments = nil then
  begin
    Bytes := 0;
    WasiArgumentSizes(Linear(@ArgumentCount), Linear(@Bytes));
    Arguments := NewList(ArgumentCount, Bytes);
    WasiArguments(Linear(Arguments), Linear(Arguments + ArgumentCount + 1));
    AdoptList(Arguments, ArgumentCount);
  end;
  Result := Arguments;
end;

function OsArgumentCount: LongInt;
begin
  OsArguments;
  Result := ArgumentCount;
end;

function OsArgument(Index: LongInt): PChar;
begin
  Result := OsArguments[Index];
end;

function OsEnvironment: PPChar;
var
  Count, Bytes: LongInt;
begin
  if Environment = nil then
  begin
    Count := 0;
    Bytes := 0;
    WasiEnvironmentSizes(Linear(@Count), Linear(@Bytes));
    Environment := NewList(Count, Bytes);
    WasiEnvironment(Linear(Environment), Linear(Environment + Count + 1));
    AdoptList(Environment, Count);
  end;
  Result := Environment;
end;

{$I system/variables.inc}

{ A module cannot reach the system's zone files, so its host gives it a rule. }
function OsTimeZone: PChar;
begin
  Result := ValueOfVariable('NANOPAS_TZ');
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

function OsSleep(Nanoseconds: Int64): Int64;
begin
  Pause((Nanoseconds + 999999) div 1000000);
  Result := 0;
end;

function OsRandomBytes(Buffer: Pointer; Count: LongInt): LongInt;
begin
  Result := Outcome(WasiRandom(Linear(Buffer), Count), Count);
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
