{ WASI has no locks, so they are kept here, and hold among the module's own handles. }

type
  PFileLock = ^TFileLock;
  TFileLock = record
    Next: PFileLock;
    Device, Node: Int64;
    Handle: LongInt;
    IsExclusive: Boolean;
  end;

var
  FileLocks: PFileLock;

function OsLock(Handle: LongInt; IsExclusive: Boolean): LongInt;
var
  Status: TWasiFileStatus;
  Lock: PFileLock;
begin
  Result := Outcome(WasiFileStatus(Handle, Linear(@Status)));
  { Some hosts do not number their files. }
  if (Result < 0) or (Status.Node = 0) then
    Exit;
  Lock := FileLocks;
  while Lock <> nil do
  begin
    if (Lock^.Device = Status.Device) and (Lock^.Node = Status.Node) and (IsExclusive or Lock^.IsExclusive) then
      Exit(Outcome(WasiTryAgain));
    Lock := Lock^.Next;
  end;
  Lock := HeapAllocate(SizeOf(TFileLock));
  Lock^.Next := FileLocks;
  Lock^.Device := Status.Device;
  Lock^.Node := Status.Node;
  Lock^.Handle := Handle;
  Lock^.IsExclusive := IsExclusive;
  FileLocks := Lock;
end;

procedure Unlock(Handle: LongInt);
var
  Link: ^PFileLock;
  Lock: PFileLock;
begin
  Link := @FileLocks;
  while (Link^ <> nil) and (Link^^.Handle <> Handle) do
    Link := @Link^^.Next;
  Lock := Link^;
  if Lock = nil then
    Exit;
  Link^ := Lock^.Next;
  HeapFree(Lock);
end;
