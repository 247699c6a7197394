{ Folders. }

function WasiMakeFolder(Folder: LongInt; Path: TLinear; Count: LongInt): LongInt;
  external name 'wasi_snapshot_preview1.path_create_directory';
function WasiRemoveFolder(Folder: LongInt; Path: TLinear; Count: LongInt): LongInt;
  external name 'wasi_snapshot_preview1.path_remove_directory';
function WasiEntries(Handle: LongInt; Buffer: TLinear; Size: LongInt; From: Int64; Filled: TLinear): LongInt;
  external name 'wasi_snapshot_preview1.fd_readdir';

{$I system/wasi/status.inc}

{ The host chooses the permissions. }
function OsMakeFolder(Path: PChar; Permissions: LongInt): LongInt;
var
  Found: TWasiPath;
begin
  if not Resolve(Path, Found) then
    Exit(Outcome(WasiNotCapable));
  Result := Outcome(WasiMakeFolder(Found.Folder, Found.Start, Found.Count));
end;

function OsRemoveFolder(Path: PChar): LongInt;
var
  Found: TWasiPath;
begin
  if not Resolve(Path, Found) then
    Exit(Outcome(WasiNotCapable));
  Result := Outcome(WasiRemoveFolder(Found.Folder, Found.Start, Found.Count));
end;

{ Until the program changes it, the first granted folder that has an absolute name, or else ".". }
function OsCurrentFolder(Buffer: PChar; Size: LongInt): LongInt;
var
  Folder: LongInt;
begin
  Folder := FirstGranted;
  Result := TerminatedLength(@CurrentFolder[0]);
  if Result > 0 then
    MoveBytes(@CurrentFolder, Buffer, Result)
  else
    repeat
      Result := GrantedName(Folder, Buffer, Size - 1);
      Inc(Folder);
    until (Result < 0) or (Buffer[0] = '/');
  if Result < 0 then
  begin
    Buffer[0] := '.';
    Result := 1;
  end;
  Buffer[Result] := #0;
end;

function OsChangeFolder(Path: PChar): LongInt;
const
  NotAFolder = -20;
var
  Whole: TPathBuffer;
begin
  Result := OsStatus(Path, nil);
  if Result = 0 then
    Exit(NotAFolder);
  if (Result > 0) and (OsCurrentFolder(@Whole[0], SizeOf(Whole)) > 0) and Follow(Whole, Path) then
    CurrentFolder := Whole;
end;

{ All of a folder's entries, in a block that the caller frees. To resume a listing, hosts skip from the start of the
  folder, so the time is linear only if a few calls ask for everything. }
function ReadEntries(Handle: LongInt; out Filled: LongInt): Pointer;
var
  Room: LongInt;
begin
  Result := nil;
  Room := 4096;
  repeat
    HeapFree(Result);
    Room := 4 * Room;
    Result := HeapAllocate(Room);
    if WasiEntries(Handle, Linear(Result), Room, 0, Linear(@Filled)) <> 0 then
      Filled := 0;
  until Filled < Room;
end;

function OsListFolder(Path, Buffer: PChar; Size: Int64): Int64;
const
  FolderOnly = 2;
  ToList = $4000;
type
  { The name follows. }
  TEntry = packed record
    Next, Node: Int64;
    NameLength, Kind: LongInt;
  end;
var
  Found: TWasiPath;
  Handle, Filled: LongInt;
  Entries: Pointer;
  Entry: ^TEntry;
  Name: PChar;
begin
  if not Resolve(Path, Found) then
    Exit(Outcome(WasiNotCapable));
  Result := Outcome(WasiOpen(Found.Folder, FollowLinks, Found.Start, Found.Count, FolderOnly, ToList, 0, 0,
    Linear(@Handle)));
  if Result < 0 then
    Exit;
  { Hosts differ in whether they list these two. }
  ListName('.', 1, Buffer, Size, Result);
  ListName('..', 2, Buffer, Size, Result);
  Entries := ReadEntries(Handle, Filled);
  Entry := Entries;
  while Pointer(Entry) < Entries + Filled do
  begin
    Name := PChar(Entry + 1);
    if DotsIn(Name, Entry^.NameLength) = 0 then
      ListName(Name, Entry^.NameLength, Buffer, Size, Result);
    Entry := Pointer(Name + Entry^.NameLength);
  end;
  HeapFree(Entries);
  OsClose(Handle);
end;
