{ Signals. The program's handlers are all called through Deliver. }

const
  { The kernel's sets are half as long as TSigSet. }
  KernelSetSize = 8;

{ Where a handler returns to. }
procedure ReturnFromSignal; external name 'machine.returnFromSignal';

var
  Handlers: array[1..8 * KernelSetSize] of SigActionHandler;

{ The signal may have come while an exception was on its way to its handler, so that one is set aside. None can be
  raised into the code that was interrupted, which tests for one only after certain calls. }
procedure Deliver(Signal: cint; Info: PSigInfo; Context: PSigContext); cdecl;
const
  GetThreadBlock = $1004;
  PendingException = 1;
var
  Block: PPointer;
  Pending: Pointer;
begin
  Syscall(SysArchControl, GetThreadBlock, PtrInt(@Block));
  Pending := Block[PendingException];
  Block[PendingException] := nil;
  try
    Handlers[Signal](Signal, Info, Context);
  except
    EndUnhandled(Pointer(ExceptObject));
  end;
  Block[PendingException] := Pending;
end;

function FpSigAction(Signal: cint; Action, OldAction: PSigActionRec): cint;
var
  Given: SigActionRec;
  Displaced: SigActionHandler;
begin
  if (Signal < Low(Handlers)) or (Signal > High(Handlers)) then
    Exit(Invalid);
  Displaced := Handlers[Signal];
  if Action <> nil then
  begin
    Given := Action^;
    if PtrUInt(Given.sa_handler) > SIG_IGN then
    begin
      Handlers[Signal] := Given.sa_handler;
      Given.sa_handler := @Deliver;
    end;
    Given.sa_flags := Given.sa_flags or SA_RESTORER;
    Given.sa_restorer := SigRestorerHandler(@ReturnFromSignal);
    Action := @Given;
  end;
  Result := Checked(Syscall(SysSignalAction, Signal, PtrInt(Action), PtrInt(OldAction), KernelSetSize));
  if (Result = 0) and (OldAction <> nil) and (Pointer(OldAction^.sa_handler) = Pointer(@Deliver)) then
    OldAction^.sa_handler := Displaced;
end;

function FpSignal(Signal: cint; Handler: SignalHandler): SignalHandler;
var
  Action: SigActionRec;
begin
  Action := Default(SigActionRec);
  Action.sa_handler := SigActionHandler(Handler);
  Result := nil;
  if FpSigAction(Signal, @Action, @Action) = 0 then
    Result := SignalHandler(Action.sa_handler);
end;

function FpSigProcMask(How: cint; Signals, OldSignals: PSigSet): cint;
begin
  Result := Checked(Syscall(SysSignalMask, How, PtrInt(Signals), PtrInt(OldSignals), KernelSetSize));
end;

function FpSigProcMask(How: cint; constref Signals: TSigSet; var OldSignals: TSigSet): cint;
begin
  Result := FpSigProcMask(How, @Signals, @OldSignals);
end;

function FpSigPending(var Signals: TSigSet): cint;
begin
  Result := Checked(Syscall(SysSignalsPending, PtrInt(@Signals), KernelSetSize));
end;

function FpSigSuspend(const Blocked: TSigSet): cint;
begin
  Result := Checked(Syscall(SysSignalSuspend, PtrInt(@Blocked), KernelSetSize));
end;

function FpSigTimedWait(const Signals: TSigSet; Info: PSigInfo; Limit: PTimeSpec): cint;
begin
  Result := Checked(Syscall(SysSignalWait, PtrInt(@Signals), PtrInt(Info), PtrInt(Limit), KernelSetSize));
end;

function FpKill(Process: TPid; Signal: cint): cint;
begin
  CatchUpOutput;
  Result := Checked(Syscall(SysKill, Process, Signal));
end;

function FpAlarm(Seconds: cuint): cuint;
begin
  Result := Syscall(SysAlarm, Seconds);
end;

function FpPause: cint;
begin
  Result := Checked(Syscall(SysPause));
end;
