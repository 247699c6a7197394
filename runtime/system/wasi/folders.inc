{ Folders, what is known about their entries, and the environment. }

function WasiPathStatus(Folder, Lookup: LongInt; Path: TLinear; Count: LongInt; Status: TLinear): LongInt;
  external name 'wasi_snapshot_preview1.path_filestat_get';
function WasiMakeFolder(Folder: LongInt; Path: TLinear; Count: LongInt): LongInt;
  external name 'wasi_snapshot_preview1.path_create_directory';
function WasiRemoveFolder(Folder: LongInt; Path: TLinear; Count: LongInt): LongInt;
  external name 'wasi_snapshot_preview1.path_remove_directory';
function WasiEntries(Handle: LongInt; Buffer: TLinear; Size: LongInt; From: Int64; Filled: TLinear): LongInt;
  external name 'wasi_snapshot_preview1.fd_readdir';
function WasiEnvironmentSizes(Count, Bytes: TLinear): LongInt; external name 'wasi_snapshot_preview1.environ_sizes_get';
function WasiEnvironment(Starts, Bytes: TLinear): LongInt; external name 'wasi_snapshot_preview1.environ_get';

{ WASI has no permissions. }
function OsStatus(Path: PChar; Details: PFileDetails): LongInt;
const
  Folder = 3;
var
  Found: TWasiPath;
  Status: record
    Device, Node: Int64;
    Kind: Byte;
    Links, Size, Accessed, Modified, Changed: Int64;
  end;
begin
  if not Resolve(Path, Found) then
    Exit(Outcome(WasiNotCapable));
  Result := Outcome(WasiPathStatus(Found.Folder, FollowLinks, Found.Start, Found.Count, Linear(@Status)));
  if Result < 0 then
    Exit;
  Result := Ord(Status.Kind = Folder);
  if Details = nil then
    Exit;
  Details^.Size := Status.Size;
  Details^.Modified := Status.Modified div 1000000000;
  Details^.Permissions := &777;
end;

function OsMakeFolder(Path: PChar): LongInt;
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

function OsListFolder(Path, Buffer: PChar; Size: Int64): Int64;
const
  FolderOnly = 2;
  ToList = $4000;
var
  Found: TWasiPath;
  Handle, Filled: LongInt;
  { One entry is taken from each call. }
  Entry: record
    Next, Node: Int64;
    NameLength, Kind: LongInt;
    Name: array[0..255] of Char;
  end;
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
  Entry.Next := 0;
  while (WasiEntries(Handle, Linear(@Entry), SizeOf(Entry), Entry.Next, Linear(@Filled)) = 0) and (Filled > 0) do
    if DotsIn(@Entry.Name[0], Entry.NameLength) = 0 then
      ListName(@Entry.Name[0], Smaller(Entry.NameLength, SizeOf(Entry.Name)), Buffer, Size, Result);
  OsClose(Handle);
end;

var
  { Nil until the program first asks for them. }
  VariableStarts: ^TLinear;
  VariableCount: LongInt;

function OsEnvironment(Index: LongInt): PChar;
var
  Bytes: LongInt;
begin
  if (VariableStarts = nil) and (WasiEnvironmentSizes(Linear(@VariableCount), Linear(@Bytes)) = 0) then
  begin
    VariableStarts := HeapAllocate(VariableCount * SizeOf(TLinear) + Bytes + 1);
    WasiEnvironment(Linear(VariableStarts), Linear(VariableStarts + VariableCount));
  end;
  Result := nil;
  if Index < VariableCount then
    Result := PChar(PtrInt(VariableStarts[Index] + PointerBias));
end;
