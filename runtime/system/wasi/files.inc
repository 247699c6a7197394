{ Files. }

{$I system/wasi/file-locks.inc}

function OsOpen(Path: PChar; Mode: LongInt): LongInt;
const
  Afresh = $9;
  How: array[0..5] of LongInt = (0, Afresh, 0, 0, Afresh, 0);
  { Both include seeking, telling and asking for the status; the second also setting the size. }
  ToRead = $200026;
  ToWrite = $600064;
  Rights: array[0..5] of LongInt = (ToRead, ToWrite, ToWrite, ToRead or ToWrite, ToRead or ToWrite, ToWrite);
  Appends: array[0..5] of LongInt = (0, 0, 1, 0, 0, 0);
var
  Found: TWasiPath;
  Error, Handle: LongInt;
begin
  Error := WasiNotCapable;
  Handle := 0;
  if Resolve(Path, Found) then
    Error := WasiOpen(Found.Folder, FollowLinks, Found.Start, Found.Count, How[Mode], Rights[Mode], 0, Appends[Mode],
      Linear(@Handle));
  Result := Outcome(Error, Handle);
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
