{ The start of the process: its arguments, the main thread's block, and faults as run-time errors. }

const
  SignalBus = 7;
  SignalArithmetic = 8;
  SignalSegment = 11;
  StackRegister = 15;

type
  TSignalInfo = record
    Head: array[0..3] of LongInt;
    Address: Pointer;
  end;

  TSignalContext = record
    Head: array[0..4] of Int64;
    Registers: array[0..15] of PtrUInt;
  end;

var
  { The number of arguments, then a pointer to each. }
  InitialStack: PPointer;

function OsArgumentCount: LongInt;
begin
  Result := PtrInt(InitialStack[0]);
end;

function OsArgument(Index: LongInt): PChar;
begin
  Result := InitialStack[Index + 1];
end;

{ The variables follow the nil that ends the arguments. }
function OsEnvironment(Index: LongInt): PChar;
begin
  Result := OsArgument(OsArgumentCount + 1 + Index);
end;

procedure HandleFault(Signal: LongInt; var Info: TSignalInfo; var Context: TSignalContext);
{$ifdef HEAPDEBUG}
var
  Value: PtrUInt;
{$endif}
begin
  if Signal = SignalArithmetic then
    Fail(ErrorDivisionByZero);
  { Only a stack that has run out can fault between its pointer and its top. }
  if (PtrUInt(Info.Address) + PageSize >= Context.Registers[StackRegister]) and
    (PtrUInt(Info.Address) < PtrUInt(StackTop)) then
    Fail(ErrorStackOverflow);
{$ifdef HEAPDEBUG}
  { A pointer that was read from a freed block. }
  for Value in Context.Registers do
    if Value shr 32 = QWord(FreedByte) * $01010101 then
      Fail(ErrorInvalidPointer);
{$endif}
  Fail(ErrorAccessViolation);
end;

procedure CatchSignal(Signal: LongInt);
const
  WithInfo = $4;
  WithRestorer = $4000000;
  OnSignalStack = $8000000;
  Reentrant = $40000000;
var
  Action: record
    Handler: Pointer;
    Flags: Int64;
    { The kernel insists on one, though the handler never returns. }
    Restorer: Pointer;
    Blocked: Int64;
  end;
begin
  Action.Handler := Pointer(@HandleFault);
  Action.Flags := WithInfo or WithRestorer or OnSignalStack or Reentrant;
  Action.Restorer := nil;
  Action.Blocked := 0;
  Syscall(SysSignalAction, Signal, PtrInt(@Action), 0, SizeOf(Action.Blocked));
end;

procedure OsStart(Startup: Pointer);
var
  Main: POsThread;
begin
  InitialStack := Startup;
  Main := MapThread(0);
  if Main = nil then
    OsExit(ErrorOutOfMemory);
  AdoptThread(Main, Startup);
  CatchSignal(SignalSegment);
  CatchSignal(SignalBus);
  CatchSignal(SignalArithmetic);
end;
