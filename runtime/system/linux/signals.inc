{ Handlers for signals. None of them returns. }

const
  SignalHangUp = 1;
  SignalInterrupt = 2;
  SignalQuit = 3;
  SignalBus = 7;
  SignalArithmetic = 8;
  SignalSegment = 11;
  SignalPipe = 13;
  SignalTerminate = 15;

  { What a signal does when it has no handler. }
  UsualAction = nil;

type
  TSignalAction = record
    Handler: Pointer;
    Flags: Int64;
    { The kernel insists on one, though it is never called. }
    Restorer: Pointer;
    Blocked: Int64;
  end;

function HandlerOf(Signal: LongInt): Pointer;
var
  Action: TSignalAction;
begin
  Syscall(SysSignalAction, Signal, 0, PtrInt(@Action), SizeOf(Action.Blocked));
  Result := Action.Handler;
end;

procedure SetHandler(Signal: LongInt; Handler: Pointer);
const
  WithInfo = $4;
  WithRestorer = $4000000;
  OnSignalStack = $8000000;
  Reentrant = $40000000;
var
  Action: TSignalAction;
begin
  Action.Handler := Handler;
  Action.Flags := WithInfo or WithRestorer or OnSignalStack or Reentrant;
  Action.Restorer := nil;
  Action.Blocked := 0;
  Syscall(SysSignalAction, Signal, PtrInt(@Action), 0, SizeOf(Action.Blocked));
end;
