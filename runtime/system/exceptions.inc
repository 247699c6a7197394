{ The exceptions that a thread is handling, and who is to free them. Unwinding itself is in the compiled code. }

type
  PHandling = ^THandling;
  THandling = record
    Exception: Pointer;
    { Whether it is freed when this handler is left, unless the program has acquired it more often than released it. }
    IsOwner: Boolean;
    Acquired: LongInt;
    { What was unwinding when the try was entered. }
    Interrupted: Pointer;
    Outer: PHandling;
  end;

threadvar
  Handling: PHandling;
  { Raised, and not yet at a handler. }
  Unwinding: Pointer;
  { Those of the exceptions that are alive. Of two with the same exception, the first counts. }
  Traces: array[0..3] of TTrace;
  { The one that is about to be raised `at` an address, and has its trace already. }
  Traced: Pointer;

var
  { For an exception whose trace has made way for newer ones. }
  NoTrace: TTrace;

{ The outermost one. }
function HandlingOf(Exception: Pointer): PHandling;
var
  Each: PHandling;
begin
  Result := nil;
  Each := Handling;
  while Each <> nil do
  begin
    if Each^.Exception = Exception then
      Result := Each;
    Each := Each^.Outer;
  end;
end;

function IsAlive(Exception: Pointer): Boolean;
var
  Each: PHandling;
begin
  Result := Exception = Unwinding;
  Each := Handling;
  while Each <> nil do
  begin
    Result := Result or (Each^.Exception = Exception) or (Each^.Interrupted = Exception);
    Each := Each^.Outer;
  end;
  Result := Result and (Exception <> nil);
end;

function TraceOf(Exception: Pointer): PTrace;
var
  Slot: LongInt;
begin
  for Slot := 0 to High(Traces) do
    if Traces[Slot].Exception = Exception then
      Exit(@Traces[Slot]);
  Result := @NoTrace;
end;

procedure NoteRaise(Exception: Pointer); inline;
var
  Trace: PTrace;
begin
  Trace := @Traces[0];
  while (Trace < @Traces[High(Traces)]) and (Trace^.Exception <> Exception) and IsAlive(Trace^.Exception) do
    Inc(Trace);
  Trace^.Exception := Exception;
  TakeTrace(Trace^);
end;

{ A run-time error as an exception. If nothing could catch or describe one, the error ends the program here. }
function ExceptionOf(Code: LongInt): Pointer;
begin
  if Assigned(ExceptionForError) then
    Exit(ExceptionForError(Code, ''));
  if not ProgramCatches then
    Fail(Code);
  Result := TRunError.Make(Code);
end;

function Raising(Exception: Pointer): Pointer;
var
  Handled: PHandling;
begin
  { A nil that is pending would read as no exception. }
  if Exception = nil then
    Exception := ExceptionOf(ErrorAccessViolation);
  { One that a handler passes on keeps the trace of its first raise. }
  Handled := HandlingOf(Exception);
  if Handled <> nil then
    Handled^.IsOwner := False
  else if Exception <> Traced then
    NoteRaise(Exception);
  Traced := nil;
  if not ProgramCatches then
    EndUnhandled(Exception);
  Unwinding := Exception;
  Result := Exception;
end;

function UnwindingObject: Pointer;
begin
  Result := Unwinding;
end;

{ An exception that is raised again, and caught inside its own handler, still belongs to that outer handler. }
procedure HandlerEntered(Exception: Pointer);
var
  Inner: PHandling;
begin
  New(Inner);
  Inner^.Exception := Exception;
  Inner^.IsOwner := False;
  Inner^.Acquired := 0;
  Inner^.Interrupted := nil;
  Inner^.Outer := Handling;
  Handling := Inner;
  HandlingOf(Exception)^.IsOwner := True;
  Unwinding := nil;
end;

procedure HandlerEnteredWithin(Exception, Interrupted: Pointer);
begin
  HandlerEntered(Exception);
  Handling^.Interrupted := Interrupted;
end;

procedure HandlerLeft;
var
  Left: PHandling;
  Owned: Pointer;
begin
  Left := Handling;
  Handling := Left^.Outer;
  if Unwinding = nil then
    Unwinding := Left^.Interrupted;
  Owned := nil;
  if Left^.IsOwner and (Left^.Acquired <= 0) then
    Owned := Left^.Exception;
  Dispose(Left);
  TObject(Owned).Free;
end;

function HandledObject: Pointer;
begin
  Result := nil;
  if Handling <> nil then
    Result := Handling^.Exception;
end;

function ExceptObject: TObject;
begin
  Result := TObject(Unwinding);
  if Result = nil then
    Result := TObject(HandledObject);
end;

function ExpandedTraceOf(Exception: Pointer): PTrace;
begin
  Result := TraceOf(Exception);
  ExpandTrace(Result^);
end;

function ExceptAddr: Pointer;
begin
  Result := nil;
  if ExceptObject <> nil then
    Result := ExpandedTraceOf(Pointer(ExceptObject))^.Addresses[0];
end;

const
  ErrorNoException = 231;

function AcquireExceptionObject: Pointer;
begin
  Result := Pointer(ExceptObject);
  if Result = nil then
    RunError(ErrorNoException);
  if HandlingOf(Result) <> nil then
    Inc(HandlingOf(Result)^.Acquired);
end;

procedure ReleaseExceptionObject;
begin
  if ExceptObject = nil then
    RunError(ErrorNoException);
  if Handling <> nil then
    Dec(HandlingOf(HandledObject)^.Acquired);
end;

procedure RaiseError(Code: LongInt);
begin
  raise TObject(ExceptionOf(Code));
end;

const
  ErrorAssertion = 227;

procedure EndByAssertion(const Report: AnsiString); noreturn;
var
  Trace: TTrace;
begin
  TakeTrace(Trace);
  Complain(Report + '.');
  SayTrace(Trace);
  Halt(ErrorAssertion);
end;

procedure AssertionFailed(const Message, FileName: AnsiString; Line: LongInt);
var
  Report: AnsiString;
begin
  if Assigned(AssertErrorProc) then
  begin
    AssertErrorProc(Message, FileName, Line, CurrentAddress);
    Exit;
  end;
  Report := Message;
  if Report = '' then
    Report := 'Assertion failed';
  Report := Report + ' (' + FileName + ', line ' + SignedText(Line, 0) + ')';
  if Assigned(ExceptionForError) then
    raise TObject(ExceptionForError(ErrorAssertion, Report));
  EndByAssertion(Report);
end;
