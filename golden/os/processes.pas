{ expect: target=x86_64-linux }
program processes;
{ Children, pipes and signals. Every signal goes to this process or to a child of it. }
{$mode objfpc}{$H+}
uses SysUtils, BaseUnix, Unix, Dos;

var
  Caught: Integer;
  Sender: TPid;

procedure Count(Signal: cint); cdecl;
begin
  Inc(Caught, Signal);
end;

procedure NoteSender(Signal: cint; Info: PSigInfo; Context: PSigContext); cdecl;
begin
  Sender := Info^._sifields._kill._pid;
end;

procedure Run(const Path, CommandLine: string);
begin
  Flush(Output);
  try
    WriteLn(' gives ', ExecuteProcess(Path, CommandLine));
  except
    on E: EOSError do
      WriteLn(E.Message);
  end;
  Flush(Output);
  Exec(Path, CommandLine);
  WriteLn(' gives ', DosError, ' ', DosExitCode);
end;

procedure Signals;
var
  Action, Old: SigActionRec;
  Blocked: TSigSet;
  Child: TPid;
  Start: QWord;
begin
  WriteLn(Assigned(FpSignal(SIGUSR1, @Count)), ' ', Pointer(FpSignal(SIGUSR1, @Count)) = Pointer(@Count));
  WriteLn(PtrInt(FpSignal(SIGKILL, @Count)), ' ', ErrNo);
  FpKill(FpGetPid, SIGUSR1);
  FpSigEmptySet(Blocked);
  FpSigAddSet(Blocked, SIGUSR1);
  FpSigProcMask(SIG_BLOCK, @Blocked, nil);
  FpKill(FpGetPid, SIGUSR1);
  Write(Caught, ' ');
  FpSigProcMask(SIG_UNBLOCK, @Blocked, nil);
  WriteLn(Caught);

  Action := Default(SigActionRec);
  Action.sa_handler := @NoteSender;
  Action.sa_flags := SA_SIGINFO;
  FpSigAction(SIGUSR2, @Action, nil);
  FpSigAction(SIGUSR1, nil, @Old);
  WriteLn(Old.sa_flags and not SA_RESTORER);
  Flush(Output);
  Child := FpFork;
  if Child = 0 then
  begin
    Sleep(5);
    FpKill(FpGetPpid, SIGUSR2);
    Sleep(5);
    FpKill(FpGetPpid, SIGUSR1);
    FpPause;
    FpExit(0);
  end;
  { The optimiser must read the variable each time round, and a signal must not cut Sleep short. }
  while Sender = 0 do;
  Start := GetTickCount64;
  Sleep(30);
  WriteLn(Sender = Child, ' ', GetTickCount64 - Start >= 30, ' ', FpKill(Child, SIGTERM), ' ', WaitProcess(Child));
  WriteLn(FpAlarm(100), ' ', FpAlarm(0) > 0);
end;

procedure Pipes;
var
  Ends: TFilDes;
  Child: TPid;
  Status: cint;
  Reading, Writing, Complaints: Text;
  Bytes: file;
  Line: string;
  Letters: array[1..5] of Char;
  Waiting: PollFd;
begin
  FpPipe(Ends);
  FpFcntl(Ends[0], F_SetFl, O_NONBLOCK);
  WriteLn(FpRead(Ends[0], Letters, 5), ' ', ErrNo = ESysEAGAIN);
  Flush(Output);
  Child := FpFork;
  if Child = 0 then
  begin
    FpDup2(Ends[1], 1);
    FpExecLP('sh', ['-c', 'printf $0; exit 7', 'hello']);
    FpExit(1);
  end;
  Waiting.fd := Ends[0];
  Waiting.events := POLLIN;
  WriteLn(FpPoll(@Waiting, 1, -1), FpRead(Ends[0], Letters, 5), Letters, FpWaitPid(Child, Status, 0) = Child, WExitStatus(Status));
  WriteLn(FpWait(Status), ' ', ErrNo = ESysECHILD, ' ', FpExecL('/none', []), ' ', ErrNo);

  AssignPipe(Reading, Writing);
  Write(FpSelect(Reading, 0), ' ');
  WriteLn(Writing, 'through a pipe');
  Write(FpSelect(Reading, 0), ' ');
  Close(Writing);
  ReadLn(Reading, Line);
  WriteLn(Line, ' ', Eof(Reading));
  Close(Reading);
  Flush(Output);
  POpen(Reading, 'echo one; exit 3', 'r');
  ReadLn(Reading, Line);
  WriteLn(Line, ' ', PClose(Reading));
  Flush(Output);
  POpen(Bytes, 'tr a-z A-Z', 'W');
  BlockWrite(Bytes, Letters, 5);
  WriteLn(' ', PClose(Bytes));
  Flush(Output);
  Child := AssignStream(Reading, Writing, Complaints, '/bin/sh', ['-c', 'read x; echo $x$x; echo oh >&2']);
  WriteLn(Writing, 'ab');
  Close(Writing);
  ReadLn(Reading, Line);
  Write(Line, ' ');
  ReadLn(Complaints, Line);
  WriteLn(Line, ' ', Child > 0);
end;

var
  Status: Stat;
  Handle: THandle;
  I: Integer;
begin
  Run('/bin/sh', '-c "printf ''[%s]'' $0 $1 $2; exit 3" a'#9'"b"c');
  Run('/none', '');
  Run('/bin/sh', '-c "kill -9 $$"');
  Flush(Output);
  { A child's output comes where fpc's buffer would have let it. }
  for I := 1 to 30 do
    Write('0123456789');
  WriteLn(FpSystem('echo child; exit 2'), ' ', GetProcessID = FpGetPid);
  Signals;
  Pipes;
  FpUmask(&027);
  Handle := FileCreate('secret', &666);
  FileClose(Handle);
  FpStat('secret', Status);
  Write(OctStr(Status.st_mode, 6), ' ', FpChmod('secret', &400), ' ');
  FpStat('secret', Status);
  WriteLn(OctStr(Status.st_mode, 6), ' ', Status.st_uid = FpGetEuid, ' ', FileGetAttr('secret') and faReadOnly);
  WriteLn(DiskSize(0) >= DiskFree(0), ' ', DiskFree(AddDisk('none')), ' ', SysUtils.DiskSize(SysUtils.AddDisk('.')) > 0);
end.
