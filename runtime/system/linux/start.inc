{ The start of the process: its arguments, the main thread's block, and faults as run-time errors. }

const
  StackRegister = 15;

type
  TSignalInfo = record
    Head: array[0..3] of LongInt;
    Address: Pointer;
  end;

  TSignalContext = record
    Head: array[0..4] of Int64;
    Registers: array[0..15] of PtrUInt;
    Instruction: PtrUInt;
  end;

var
  { The number of arguments, then a pointer to each. }
  InitialStack: PPointer;
  ProgramPath: array[0..MaxPathLen] of Char;

function OsArgumentCount: LongInt;
begin
  Result := PtrInt(InitialStack[0]);
end;

{ A program whose file is gone, as it is under `nanopas run`, has only the name that it was given. }
function OsArgument(Index: LongInt): PChar;
const
  OwnFile: PChar = '/proc/self/exe';
begin
  Result := InitialStack[Index + 1];
  if (Index = 0) and (OsReadLink(OwnFile, ProgramPath, MaxPathLen) > 0) and (OsStatus(ProgramPath, nil) = 0) then
    Result := @ProgramPath[0];
end;

function OsArguments: PPChar;
begin
  Result := PPChar(InitialStack + 1);
end;

{ The variables follow the nil that ends the arguments. }
function OsEnvironment: PPChar;
begin
  Result := OsArguments + OsArgumentCount + 1;
end;

{$I system/variables.inc}

function OsTimeZone: PChar;
begin
  Result := ValueOfVariable('TZ');
end;

procedure HandleFault(Signal: LongInt; var Info: TSignalInfo; var Context: TSignalContext);
{$ifdef HEAPDEBUG}
var
  Value: PtrUInt;
{$endif}
begin
  FaultAddress := Context.Instruction;
  FaultStack := Context.Registers[StackRegister];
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

procedure OsStart(Startup: Pointer);
var
  Main: POsThread;
begin
  InitialStack := Startup;
  Main := MapThread(0);
  if Main = nil then
    OsExit(ErrorOutOfMemory);
  AdoptThread(Main, Startup);
  SetHandler(SignalSegment, Pointer(@HandleFault));
  SetHandler(SignalBus, Pointer(@HandleFault));
  SetHandler(SignalArithmetic, Pointer(@HandleFault));
end;
