{ Folders, and what is known about their entries. }

const
  SysStatus = 4;
  SysHandleStatus = 5;
  SysLinkStatus = 6;
  SysAccess = 21;
  SysCurrentFolder = 79;
  SysChangeFolder = 80;
  SysMakeFolder = 83;
  SysRemoveFolder = 84;
  SysLink = 86;
  SysSymbolicLink = 88;
  SysSetTimes = 132;
  SysEntries = 217;

function OsStatus(Path: PChar; Status: PFileStatus): LongInt;
var
  Unwanted: TFileStatus;
begin
  if Status = nil then
    Status := @Unwanted;
  Result := Syscall(SysStatus, PtrInt(Path), PtrInt(Status));
  if Result = 0 then
    Result := Ord(Status^.st_mode and KindMask = FolderKind);
end;

function OsLinkStatus(Path: PChar; Status: PFileStatus): LongInt;
begin
  Result := Syscall(SysLinkStatus, PtrInt(Path), PtrInt(Status));
end;

function OsHandleStatus(Handle: LongInt; Status: PFileStatus): LongInt;
begin
  Result := Syscall(SysHandleStatus, Handle, PtrInt(Status));
end;

function OsAccess(Path: PChar; Wanted: LongInt): LongInt;
begin
  Result := Syscall(SysAccess, PtrInt(Path), Wanted);
end;

function OsSetTimes(Path: PChar; Times: PInt64): LongInt;
begin
  Result := Syscall(SysSetTimes, PtrInt(Path), PtrInt(Times));
end;

function OsLink(Target, Path: PChar; IsSymbolic: Boolean): LongInt;
const
  Calls: array[Boolean] of LongInt = (SysLink, SysSymbolicLink);
begin
  Result := Syscall(Calls[IsSymbolic], PtrInt(Target), PtrInt(Path));
end;

function OsReadLink(Path, Buffer: PChar; Size: Int64): LongInt;
begin
  Result := Syscall(SysReadLink, PtrInt(Path), PtrInt(Buffer), Size);
end;

function OsMakeFolder(Path: PChar; Permissions: LongInt): LongInt;
begin
  Result := Syscall(SysMakeFolder, PtrInt(Path), Permissions);
end;

function OsRemoveFolder(Path: PChar): LongInt;
begin
  Result := Syscall(SysRemoveFolder, PtrInt(Path));
end;

function OsChangeFolder(Path: PChar): LongInt;
begin
  Result := Syscall(SysChangeFolder, PtrInt(Path));
end;

function OsCurrentFolder(Buffer: PChar; Size: LongInt): LongInt;
begin
  Result := Syscall(SysCurrentFolder, PtrInt(Buffer), Size);
end;

function OsListFolder(Path, Buffer: PChar; Size: Int64): Int64;
const
  EntrySizeOffset = 16;
  NameOffset = 19;
var
  Entries: array[0..4095] of Char;
  Handle, Filled, At: LongInt;
begin
  Handle := OsOpenWith(Path, OpenFolderOnly, 0);
  if Handle < 0 then
    Exit(Handle);
  Result := 0;
  repeat
    Filled := Syscall(SysEntries, Handle, PtrInt(@Entries), SizeOf(Entries));
    At := 0;
    while At < Filled do
    begin
      ListName(@Entries[At + NameOffset], StrLen(@Entries[At + NameOffset]), Buffer, Size, Result);
      Inc(At, PWord(@Entries[At + EntrySizeOffset])^);
    end;
  until Filled <= 0;
  OsClose(Handle);
end;
