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
begin
  { A nil that is pending would read as no exception. }
  if Exception = nil then
    Exception := ExceptionOf(ErrorAccessViolation);
  if not ProgramCatches then
    EndUnhandled(Exception);
  if HandlingOf(Exception) <> nil then
    HandlingOf(Exception)^.IsOwner := False;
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
  Left: THandling;
begin
  Left := Handling^;
  Dispose(Handling);
  Handling := Left.Outer;
  if Unwinding = nil then
    Unwinding := Left.Interrupted;
  if Left.IsOwner and (Left.Acquired <= 0) then
    TObject(Left.Exception).Free;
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

{ As with ErrorAddr, only whether this is nil means anything. }
function ExceptAddr: Pointer;
begin
  Result := Pointer(ExceptObject);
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
begin
  Complain(Report + '.');
  Halt(ErrorAssertion);
end;

procedure AssertionFailed(const Message, FileName: AnsiString; Line: LongInt);
var
  Report: AnsiString;
begin
  if Assigned(AssertErrorProc) then
  begin
    AssertErrorProc(Message, FileName, Line, nil);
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
