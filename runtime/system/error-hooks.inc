{ ErrorProc and ExceptProc take the places of the two routines that SysUtils supplies. Those remain as the properties'
  first values, so that a handler can pass an error on. }

var
  OwnErrorProc: TErrorProc;
  OwnExceptProc: TExceptProc;
  UsualException: function(Code: LongInt; const Message: AnsiString): Pointer;
  UsualDescription: function(Exception: Pointer): AnsiString;

procedure RaiseUsualException(Code: LongInt; Address, Frame: Pointer);
begin
  raise TObject(UsualException(Code, '')) at Address, Frame;
end;

{ What the handler raises; if it returns, the error goes on as it would without SysUtils. }
function ExceptionByErrorProc(Code: LongInt; const Message: AnsiString): Pointer;
begin
  { Only an assertion has a message, and it is not for ErrorProc. }
  if (Message <> '') and Assigned(UsualException) then
    Exit(UsualException(Code, Message));
  if Message <> '' then
    EndByAssertion(Message);
  try
    if Assigned(OwnErrorProc) then
      OwnErrorProc(Code, CurrentAddress, Get_Frame);
  except
    Exit(AcquireExceptionObject);
  end;
  { The handler has had its turn, even if nothing catches this. }
  IsFailing := True;
  Result := TRunError.Make(Code);
end;

function CurrentErrorProc: TErrorProc;
begin
  if Assigned(ExceptionForError) and (ExceptionForError <> @ExceptionByErrorProc) then
  begin
    UsualException := ExceptionForError;
    OwnErrorProc := @RaiseUsualException;
  end;
  Result := OwnErrorProc;
end;

procedure ReplaceErrorProc(Handler: TErrorProc);
begin
  CurrentErrorProc;
  OwnErrorProc := Handler;
  ExceptionForError := @ExceptionByErrorProc;
end;

procedure ReportAsUsual(Raised: TObject; Address: Pointer; FrameCount: LongInt; Frames: PCodePointer);
begin
  Complain(UsualDescription(Pointer(Raised)));
  SayTrace(TraceOf(Pointer(Raised))^);
end;

{ The handler says all that is to be said, so this never returns. }
function EndByExceptProc(Exception: Pointer): AnsiString;
var
  Trace: TTrace;
begin
  Trace := ExpandedTraceOf(Exception)^;
  if not Assigned(OwnExceptProc) then
    EndByError(ErrorUnhandled, Trace);
  OwnExceptProc(TObject(Exception), Trace.Addresses[0], Trace.Count - 1, @Trace.Addresses[1]);
  Halt(ErrorUnhandled);
end;

function CurrentExceptProc: TExceptProc;
begin
  if Assigned(DescribeException) and (DescribeException <> @EndByExceptProc) then
  begin
    UsualDescription := DescribeException;
    OwnExceptProc := @ReportAsUsual;
  end;
  Result := OwnExceptProc;
end;

procedure ReplaceExceptProc(Handler: TExceptProc);
begin
  CurrentExceptProc;
  OwnExceptProc := Handler;
  DescribeException := @EndByExceptProc;
end;
