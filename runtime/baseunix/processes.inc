{ Processes, and whom they belong to. }

function FpFork: TPid;
begin
  Result := Fork;
end;

function FpExecve(Path: PChar; Arguments, Environment: PPChar): cint;
begin
  CatchUpOutput;
  Result := Checked(Syscall(SysExecute, PtrInt(Path), PtrInt(Arguments), PtrInt(Environment)));
end;

function FpExecve(const Path: RawByteString; Arguments, Environment: PPChar): cint;
begin
  Result := FpExecve(PChar(Path), Arguments, Environment);
end;

function FpExecv(Path: PChar; Arguments: PPChar): cint;
begin
  Result := FpExecve(Path, Arguments, EnvP);
end;

function FpExecv(const Path: RawByteString; Arguments: PPChar): cint;
begin
  Result := FpExecv(PChar(Path), Arguments);
end;

function FpWaitPid(Child: TPid; Status: pcint; Options: cint): TPid;
begin
  Result := Checked(Syscall(SysWait, Child, PtrInt(Status), Options));
end;

function FpWaitPid(Child: TPid; var Status: cint; Options: cint): TPid;
begin
  Result := FpWaitPid(Child, @Status, Options);
end;

function FpWait(var Status: cint): TPid;
begin
  Result := FpWaitPid(-1, @Status, 0);
end;

function FpGetPid: TPid;
begin
  Result := Syscall(SysProcessId);
end;

function FpGetPpid: TPid;
begin
  Result := Syscall(SysParentId);
end;

function FpGetPgrp: TPid;
begin
  Result := Syscall(SysProcessGroup);
end;

function FpGetUid: TUid;
begin
  Result := Syscall(SysUserId);
end;

function FpGetEuid: TUid;
begin
  Result := Syscall(SysEffectiveUserId);
end;

function FpGetGid: TGid;
begin
  Result := Syscall(SysGroupId);
end;

function FpGetEgid: TGid;
begin
  Result := Syscall(SysEffectiveGroupId);
end;

function FpSetUid(User: TUid): cint;
begin
  Result := Checked(Syscall(SysSetUserId, User));
end;

function FpSetGid(Group: TGid): cint;
begin
  Result := Checked(Syscall(SysSetGroupId, Group));
end;

function FpGetGroups(Count: cint; var Groups: TGrpArr): cint;
begin
  Result := Checked(Syscall(SysGroups, Count, PtrInt(@Groups)));
end;

function FpSetSid: TPid;
begin
  Result := Checked(Syscall(SysNewSession));
end;

function FpGetSid(Process: TPid): TPid;
begin
  Result := Checked(Syscall(SysSession, Process));
end;

function FpUname(var Names: UtsName): cint;
begin
  Result := Checked(Syscall(SysNames, PtrInt(@Names)));
end;

function FpTimes(var Spent: Tms): TClock;
begin
  Result := Checked(Syscall(SysTimes, PtrInt(@Spent)));
end;

function FpGetRLimit(Resource: cint; Limit: PRLimit): cint;
begin
  Result := Checked(Syscall(SysGetLimit, Resource, PtrInt(Limit)));
end;

function FpSetRLimit(Resource: cint; Limit: PRLimit): cint;
begin
  Result := Checked(Syscall(SysSetLimit, Resource, PtrInt(Limit)));
end;
