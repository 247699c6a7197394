{ Files. }

function WasiReadAt(Handle: LongInt; Buffers: TLinear; BufferCount: LongInt; Offset: Int64; Done: TLinear): LongInt;
  external name 'wasi_snapshot_preview1.fd_pread';
function WasiWriteAt(Handle: LongInt; Buffers: TLinear; BufferCount: LongInt; Offset: Int64; Done: TLinear): LongInt;
  external name 'wasi_snapshot_preview1.fd_pwrite';
function WasiSync(Handle: LongInt): LongInt; external name 'wasi_snapshot_preview1.fd_sync';

{$I system/wasi/file-locks.inc}

{ The host chooses the permissions. }
function OsOpenWith(Path: PChar; Flags, Permissions: LongInt): LongInt;
const
  { Both include seeking, telling, syncing and asking for the status; the second also setting the size. }
  ToRead = $200036;
  ToWrite = $600074;
  Rights: array[0..3] of LongInt = (ToRead, ToWrite, ToRead or ToWrite, 0);
var
  Found: TWasiPath;
  Error, Handle, How, Manner: LongInt;

  function Has(Flag: LongInt): LongInt; inline;
  begin
    Result := Ord(Flags and Flag <> 0);
  end;

begin
  How := Has(OpenCreating) + 2 * Has(OpenFolderOnly) + 4 * Has(OpenOnlyNew) + 8 * Has(OpenEmptying);
  Manner := Has(OpenAppending) + 4 * Has(OpenWithoutWaiting) + 16 * Has(OpenSynchronous);
  Error := WasiNotCapable;
  Handle := 0;
  if Resolve(Path, Found) then
    Error := WasiOpen(Found.Folder, FollowLinks - Has(OpenNoLink), Found.Start, Found.Count, How, Rights[Flags and 3], 0,
      Manner, Linear(@Handle));
  Result := Outcome(Error, Handle);
end;

function OsOpen(Path: PChar; Mode: LongInt): LongInt;
begin
  Result := OsOpenWith(Path, FlagsOfMode[Mode], UsualPermissions);
end;

function OsClose(Handle: LongInt): LongInt;
begin
  Unlock(Handle);
  Result := Outcome(WasiClose(Handle));
end;

function Transfer(Handle: LongInt; Bytes: Pointer; Count: Int64; IsWrite: Boolean): Int64; inline;
var
  Buffer: TBuffer;
  Error, Done: LongInt;
begin
  Buffer.Start := Linear(Bytes);
  Buffer.Count := Smaller(Count, High(LongInt));
  Done := 0;
  repeat
    if IsWrite then
      Error := WasiWrite(Handle, Linear(@Buffer), 1, Linear(@Done))
    else
      Error := WasiRead(Handle, Linear(@Buffer), 1, Linear(@Done));
    { Not every host can poll a stream. }
    if Error = WasiTryAgain then
      Pause(1);
  until Error <> WasiTryAgain;
  Result := Outcome(Error, Done);
end;

function OsRead(Handle: LongInt; Buffer: Pointer; Count: Int64): Int64;
begin
  Result := Transfer(Handle, Buffer, Count, False);
end;

function OsWrite(Handle: LongInt; Buffer: Pointer; Count: Int64): Int64;
begin
  Result := Transfer(Handle, Buffer, Count, True);
end;

function OsTryRead(Handle: LongInt; Buffer: Pointer; Count, Offset: Int64): Int64;
var
  Whole: TBuffer;
  Done: LongInt;
begin
  Whole.Start := Linear(Buffer);
  Whole.Count := Smaller(Count, High(LongInt));
  Done := 0;
  if Offset < 0 then
    Result := WasiRead(Handle, Linear(@Whole), 1, Linear(@Done))
  else
    Result := WasiReadAt(Handle, Linear(@Whole), 1, Offset, Linear(@Done));
  Result := Outcome(Result, Done);
end;

function OsTryWrite(Handle: LongInt; Buffer: Pointer; Count, Offset: Int64): Int64;
var
  Whole: TBuffer;
  Done: LongInt;
begin
  Whole.Start := Linear(Buffer);
  Whole.Count := Smaller(Count, High(LongInt));
  Done := 0;
  if Offset < 0 then
    Result := WasiWrite(Handle, Linear(@Whole), 1, Linear(@Done))
  else
    Result := WasiWriteAt(Handle, Linear(@Whole), 1, Offset, Linear(@Done));
  Result := Outcome(Result, Done);
end;

function OsSync(Handle: LongInt): LongInt;
begin
  Result := Outcome(WasiSync(Handle));
end;

function OsSeek(Handle: LongInt; Offset: Int64; Whence: LongInt): Int64;
var
  Error: LongInt;
  Position: Int64;
begin
  Position := 0;
  Error := WasiSeek(Handle, Offset, Whence, Linear(@Position));
  Result := Outcome(Error, Position);
end;

function OsTruncate(Handle: LongInt; Size: Int64): LongInt;
begin
  Result := Outcome(WasiSetSize(Handle, Size));
end;

function OsErase(Path: PChar): LongInt;
var
  Found: TWasiPath;
begin
  if not Resolve(Path, Found) then
    Exit(Outcome(WasiNotCapable));
  Result := Outcome(WasiUnlink(Found.Folder, Found.Start, Found.Count));
end;

function OsRename(OldPath, NewPath: PChar): LongInt;
var
  Old, New: TWasiPath;
begin
  if not Resolve(OldPath, Old) or not Resolve(NewPath, New) then
    Exit(Outcome(WasiNotCapable));
  Result := Outcome(WasiRename(Old.Folder, Old.Start, Old.Count, New.Folder, New.Start, New.Count));
end;

function OsIsTerminal(Handle: LongInt): Boolean;
const
  CharacterDevice = 2;
  ToSeekOrTell = $24;
var
  Status: record
    Kind: Byte;
    Rights, Bequeathed: Int64;
  end;
begin
  Result := (WasiStatus(Handle, Linear(@Status)) = 0) and (Status.Kind = CharacterDevice) and
    (Status.Rights and ToSeekOrTell = 0);
end;

function OsScreenSize: LongInt;
begin
  Result := 0;
end;

function OsHasInput: Boolean;
begin
  Result := True;
end;

function OsReadKey(Milliseconds: LongInt): LongInt;
begin
  Result := NoSingleKeys;
end;
