{ The life of the process: start, arguments, and the ways to end. None of this uses Write, so it costs little to
  interpret and works whatever state the files are in. }

const
  ErrorAssertion = 227;
  AbortStatus = 134;

var
  IsFinalized: Boolean;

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

procedure FlushStandardFiles;
begin
  CommitDraft;
  FlushText(PTextFile(@Output)^);
  FlushText(PTextFile(@StdOut)^);
  FlushText(PTextFile(@StdErr)^);
  FlushText(PTextFile(@ErrOutput)^);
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
    Hook();
  end;
  if not IsFinalized then
  begin
    IsFinalized := True;
    ProgramFinalize;
    ProgramReleaseThreadvars;
  end;
  PendingIoError := 0;
  FlushStandardFiles;
  { A status of 0 must not hide that output was lost. }
  if (ExitCode = 0) and (PendingIoError <> 0) then
    Fail(PendingIoError);
  if ErrorAddr <> nil then
  begin
    SayText('Runtime error ');
    SayNumber(ErrorCode);
    SayText(LineEnding);
  end;
  if RanToEnd and (RunningThreads = 0) then
    BlockReportLeaks;
  OsExit(ExitCode);
end;

procedure Start(Startup: Pointer);
begin
  OsStart(Startup);
  OpenStandard(Input, StdInputHandle, Reading);
  OpenStandard(Output, StdOutputHandle, Writing);
  OpenStandard(StdOut, StdOutputHandle, Writing);
  OpenStandard(StdErr, StdErrorHandle, Writing);
  OpenStandard(ErrOutput, StdErrorHandle, Writing);
  ProgramMain;
  Finish(True);
end;

procedure Halt(Status: LongInt);
begin
  ExitCode := Smaller(Status, 255);
  Finish(False);
end;

procedure Fail(Code: LongInt);
begin
  ErrorCode := Word(Code);
  { Only whether this is nil means anything: an exit procedure may clear it to keep the message back. }
  ErrorAddr := @ErrorCode;
  Halt(Code);
end;

procedure RunError(Code: Word);
begin
  Fail(Code);
end;

procedure AssertionFailed(const Message, FileName: AnsiString; Line: LongInt);
begin
  FlushStandardFiles;
  if Message = '' then
    SayText('Assertion failed');
  WriteFully(StdErrorHandle, Pointer(Message), Length(Message));
  SayText(' (');
  WriteFully(StdErrorHandle, Pointer(FileName), Length(FileName));
  SayText(', line ');
  SayNumber(Line);
  SayText(').'#10);
  Halt(ErrorAssertion);
end;

function Chr8(U: UChar): Char;
begin
  if LongWord(UOrd(U)) > 255 then
  begin
    FlushStandardFiles;
    SayText('Chr8: the code point is above 255'#10);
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
