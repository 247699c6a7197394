{ Folders, and what is known about their entries. }

const
  SysStatus = 4;
  SysLinkStatus = 6;
  SysCurrentFolder = 79;
  SysChangeFolder = 80;
  SysMakeFolder = 83;
  SysRemoveFolder = 84;
  SysEntries = 217;

  FolderKind = $4000;
  FileKind = $8000;
  LinkKind = $A000;

{ One of the kinds, or an error. }
function KindOfPath(Call: LongInt; Path: PChar; Details: PFileDetails): LongInt;
const
  KindMask = $F000;
var
  Status: record
    Device, Node, Links: Int64;
    Mode, User, Group: LongInt;
    Special, Size, BlockSize, Blocks: Int64;
    Accessed, Modified, Changed: TTimeSpec;
    Unused: array[0..2] of Int64;
  end;
begin
  Result := Syscall(Call, PtrInt(Path), PtrInt(@Status));
  if Result < 0 then
    Exit;
  Result := Status.Mode and KindMask;
  if Details = nil then
    Exit;
  Details^.Size := Status.Size;
  Details^.Modified := Status.Modified.Seconds;
  Details^.Permissions := Status.Mode and &777;
  Details^.IsSpecial := (Result <> FolderKind) and (Result <> FileKind) and (Result <> LinkKind);
end;

function OsStatus(Path: PChar; Details: PFileDetails): LongInt;
begin
  Result := KindOfPath(SysStatus, Path, Details);
  if Result >= 0 then
    Result := Ord(Result = FolderKind);
end;

function OsIsLink(Path: PChar; Details: PFileDetails): Boolean;
begin
  Result := KindOfPath(SysLinkStatus, Path, Details) = LinkKind;
end;

function OsMakeFolder(Path: PChar): LongInt;
begin
  Result := Syscall(SysMakeFolder, PtrInt(Path), &777);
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
  FolderOnly = $10000;
  EntrySizeOffset = 16;
  NameOffset = 19;
var
  Entries: array[0..4095] of Char;
  Handle, Filled, At: LongInt;
begin
  Handle := Syscall(SysOpen, PtrInt(Path), FolderOnly);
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
