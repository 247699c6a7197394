{ Running a program. }

const
  Shell = '/bin/sh';

function OnPath(const Name: RawByteString): RawByteString;
var
  Folders: AnsiString;
begin
  if Pos('/', Name) > 0 then
    Exit(Name);
  Folders := FpGetEnv('PATH');
  if Folders = '' then
    Folders := '.';
  Result := FileInFolders(Name, Folders, ':;', True);
end;

function FpExecLE(const Path: RawByteString; const Arguments: array of AnsiString; Environment: PPChar): cint;
begin
  Result := BecomeProgram(Path, Path, Arguments, Environment);
end;

function FpExecL(const Path: RawByteString; const Arguments: array of AnsiString): cint;
begin
  Result := FpExecLE(Path, Arguments, EnvP);
end;

function FpExecLPE(const Name: RawByteString; const Arguments: array of AnsiString; Environment: PPChar): cint;
begin
  Result := BecomeProgram(OnPath(Name), Name, Arguments, Environment);
end;

function FpExecLP(const Name: RawByteString; const Arguments: array of AnsiString): cint;
begin
  Result := FpExecLPE(Name, Arguments, EnvP);
end;

function FpExecV(const Path: RawByteString; Arguments: PPChar): cint;
begin
  Result := FpExecve(Path, Arguments, EnvP);
end;

function FpExecVPE(const Name: RawByteString; Arguments, Environment: PPChar): cint;
begin
  Result := FpExecve(OnPath(Name), Arguments, Environment);
end;

function FpExecVP(const Name: RawByteString; Arguments: PPChar): cint;
begin
  Result := FpExecVPE(Name, Arguments, EnvP);
end;

function WaitProcess(Child: cint): cint;
begin
  Result := OutcomeOfChild(Child);
end;

{ In a child. It allocates nothing, as another thread may have held the heap's lock at the fork. }
procedure BecomeShell(const Command: RawByteString);
var
  Arguments: array[0..3] of PChar;
begin
  Arguments[0] := Shell;
  Arguments[1] := '-c';
  Arguments[2] := PChar(Command);
  Arguments[3] := nil;
  FpExecv(Arguments[0], @Arguments[0]);
  FpExit(CannotRun);
end;

{ As POSIX asks, the keyboard's signals go only to the command, and no handler can take its status away. }
function FpSystem(const Command: RawByteString): cint;
var
  Ignore, OnInterrupt, OnQuit: SigActionRec;
  Blocked, WereBlocked: TSigSet;
  Child: TPid;
begin
  if Command = '' then
    Exit(1);
  Ignore := Default(SigActionRec);
  Ignore.sa_handler := SigActionHandler(SIG_IGN);
  FpSigAction(SIGINT, @Ignore, @OnInterrupt);
  FpSigAction(SIGQUIT, @Ignore, @OnQuit);
  FpSigEmptySet(Blocked);
  FpSigAddSet(Blocked, SIGCHLD);
  FpSigProcMask(SIG_BLOCK, @Blocked, @WereBlocked);
  Child := Fork;
  Result := Child;
  if Child > 0 then
    Result := StatusOfChild(Child);
  FpSigAction(SIGINT, @OnInterrupt, nil);
  FpSigAction(SIGQUIT, @OnQuit, nil);
  FpSigProcMask(SIG_SETMASK, @WereBlocked, nil);
  if Child = 0 then
    BecomeShell(Command);
end;
