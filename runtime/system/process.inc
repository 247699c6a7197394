{ The life of the process: start, arguments, and the ways to end. None of this uses Write, so it costs little to
  interpret and works whatever state the files are in. }

const
  ErrorUnhandled = 217;
  AbortStatus = 134;

var
  IsFinalized, IsFailing: Boolean;
  { Besides the main one. }
  RunningThreads: LongInt;
  ErrorTrace: TTrace;

procedure SayText(const S: ShortString);
begin
  WriteFully(StdErrorHandle, CharsOf(S), Length(S));
end;

procedure SayNumber(Value: LongInt);
var
  Numeral: TNumeral;
begin
  FormatUnsigned(QWord(Value), Numeral);
  WriteFully(StdErrorHandle, @Numeral.Chars[Numeral.First], NumeralLength(Numeral));
end;

procedure SayName(Name: PChar); noinline;
var
  Count: SizeInt;
begin
  Count := 0;
  while Name[Count] <> #0 do
    Inc(Count);
  WriteFully(StdErrorHandle, Name, Count);
end;

procedure SayTrace(var Trace: TTrace);
var
  Frame: SizeInt;
  Place: TPlace;
begin
  ExpandTrace(Trace);
  for Frame := 0 to Trace.Count - 1 do
    if FindPlace(Trace.Addresses[Frame], Place) then
    begin
      SayName('  at ');
      SayName(Place.Routine);
      SayName(' (');
      SayName(Place.FileName);
      SayName(':');
      SayNumber(Place.Line);
      SayName(')' + LineEnding);
    end;
end;

procedure FlushStandardFiles; noinline;
begin
  CommitDraft;
  FlushText(TextRec(Output));
  FlushText(TextRec(StdOut));
  FlushText(TextRec(StdErr));
  FlushText(TextRec(ErrOutput));
end;

procedure Complain(const Line: AnsiString);
begin
  FlushStandardFiles;
  WriteFully(StdErrorHandle, Pointer(Line), Length(Line));
  SayText(LineEnding);
end;

type
  { Without SysUtils, a run-time error still runs clean-ups and reaches a handler that takes anything. }
  TRunError = class
    Code: LongInt;
    { Not a constructor, so that the smallest program links none of the steps around one. }
    class function Make(Error: LongInt): Pointer;
  end;

class function TRunError.Make(Error: LongInt): Pointer;
begin
  Result := Pointer(NewInstance);
  TRunError(Result).Code := Error;
end;

procedure EndByError(Code: Word; const Trace: TTrace); noreturn;
begin
  ErrorCode := Code;
  ErrorTrace := Trace;
  ExpandTrace(ErrorTrace);
  { An exit procedure may clear this to keep the message back. }
  ErrorAddr := ErrorTrace.Addresses[0];
  Halt(Code);
end;

function TraceOf(Exception: Pointer): PTrace; forward;
procedure NoteRaise(Exception: Pointer); forward;

procedure EndUnhandled(Exception: Pointer); noreturn;
var
  Trace: TTrace;
begin
  Trace := TraceOf(Exception)^;
  if TObject(Exception) is TRunError then
    EndByError(TRunError(Exception).Code, Trace);
  if not Assigned(DescribeException) then
    EndByError(ErrorUnhandled, Trace);
  Complain(DescribeException(Exception));
  SayTrace(Trace);
  Halt(ErrorUnhandled);
end;

procedure RunToEnd(Code: TProcedure);
begin
  try
    Code();
  except
    EndUnhandled(HandledObject);
  end;
end;

{ Each step is marked done before it runs, as it may end in Halt or an error, and so come here again. }
procedure Finish(RanToEnd: Boolean); noreturn;
var
  Hook: TProcedure;
begin
  PendingIoError := 0;
  while ExitProc <> nil do
  begin
    Hook := TProcedure(ExitProc);
    ExitProc := nil;
    RunToEnd(Hook);
  end;
  if not IsFinalized then
  begin
    IsFinalized := True;
    RunToEnd(@ProgramFinalize);
    RunToEnd(@ProgramReleaseThreadvars);
  end;
  PendingIoError := 0;
  FlushStandardFiles;
  { A status of 0 must not hide that output was lost. }
  if (ExitCode = 0) and (PendingIoError <> 0) then
    RunError(PendingIoError);
  if ErrorAddr <> nil then
  begin
    SayText('Runtime error ');
    SayNumber(ErrorCode);
    SayText(LineEnding);
    SayTrace(ErrorTrace);
  end;
  if RanToEnd and (RunningThreads = 0) then
    BlockReportLeaks;
  OsExit(ExitCode);
end;

procedure Start(Startup: Pointer);
begin
  OsStart(Startup);
  OpenStandard(Input, StdInputHandle, fmInput);
  OpenStandard(Output, StdOutputHandle, fmOutput);
  OpenStandard(StdOut, StdOutputHandle, fmOutput);
  OpenStandard(StdErr, StdErrorHandle, fmOutput);
  OpenStandard(ErrOutput, StdErrorHandle, fmOutput);
  RunToEnd(@ProgramMain);
  Finish(True);
end;

procedure Halt(Status: LongInt);
begin
  ExitCode := Smaller(Status, 255);
  Finish(False);
end;

procedure RunError(Code: Word);
var
  Trace: TTrace;
begin
  TakeTrace(Trace);
  EndByError(Code, Trace);
end;

procedure Error(Kind: TRuntimeError);
const
  Codes: array[TRuntimeError] of Byte = (0, 203, 204, 200, 201, 215, 207, 200, 205, 206, 219, 216, 218, 217, 202,
    220, 221, 222, 223, 224, 225, 227, 212, 228, 229, 233, 234, 235, 236);
begin
  RunError(Codes[Kind]);
end;

{ Making an exception needs a sound heap, and may itself fail. }
procedure Fail(Code: LongInt);
var
  Exception: Pointer;
begin
  if Assigned(ExceptionForError) and (Code <> ErrorInvalidPointer) and not IsFailing then
  begin
    IsFailing := True;
    Exception := ExceptionForError(Code, '');
    NoteRaise(Exception);
    EndUnhandled(Exception);
  end;
  RunError(Code);
end;

function Chr8(U: UChar): Char;
begin
  if LongWord(UOrd(U)) > 255 then
  begin
    Complain('Chr8: the code point is above 255');
    OsExit(AbortStatus);
  end;
  Result := Chr(UOrd(U));
end;

function ParamCount: LongInt;
begin
  Result := OsArgumentCount - 1;
end;

function ParamStr(Index: LongInt): AnsiString;
begin
  if (Index >= 0) and (Index <= ParamCount) then
    Result := AnsiFromPChar(OsArgument(Index))
  else
    Result := '';
end;
