{ Files by name and by handle, folders, and the environment. A failure is False or -1, and its cause is
  left for GetLastOSError. }

function FileExists(const Path: AnsiString): Boolean;
begin
  Result := Checked(OsStatus(PChar(Path), nil)) = IsFile;
end;

function DirectoryExists(const Path: AnsiString): Boolean;
begin
  Result := Checked(OsStatus(PChar(Path), nil)) = IsFolder;
end;

function DeleteFile(const Path: AnsiString): Boolean;
begin
  Result := Checked(OsErase(PChar(Path))) = 0;
end;

function RenameFile(const OldPath, NewPath: AnsiString): Boolean;
begin
  Result := Checked(OsRename(PChar(OldPath), PChar(NewPath))) = 0;
end;

function CreateDir(const Path: AnsiString): Boolean;
begin
  Result := Checked(OsMakeFolder(PChar(Path))) = 0;
end;

function RemoveDir(const Path: AnsiString): Boolean;
begin
  Result := Checked(OsRemoveFolder(PChar(Path))) = 0;
end;

function ForceDirectories(const Path: AnsiString): Boolean;
var
  Folder: AnsiString;
begin
  Folder := ExcludeTrailingPathDelimiter(Path);
  Result := (Folder = '') or DirectoryExists(Folder) or ForceDirectories(ExtractFilePath(Folder)) and
    (CreateDir(Folder) or DirectoryExists(Folder));
end;

function GetCurrentDir: AnsiString;
begin
  GetDir(0, Result);
  Result := InFileNamePage(Result);
end;

function SetCurrentDir(const Path: AnsiString): Boolean;
begin
  Result := Checked(OsChangeFolder(PChar(Path))) >= 0;
end;

const
  SharingMask = $F0;
  IsLocked = -11;

{ Sharing is by advisory locks, which only other callers of FileOpen heed. A file system that has none refuses nobody. }
function Locked(Handle: THandle; Sharing: LongInt): THandle;
begin
  Result := Handle;
  if (Handle <> feInvalidHandle) and (OsLock(Handle, Sharing <= fmShareExclusive) = IsLocked) then
  begin
    OsClose(Handle);
    Result := Checked(IsLocked);
  end;
end;

function FileOpen(const Path: AnsiString; Mode: LongInt): THandle;
const
  OpenModes: array[0..3] of LongInt = (0, 5, 3, 0);
var
  Sharing: LongInt;
begin
  Sharing := Mode and SharingMask;
  if not FileExists(Path) or not (Sharing in [fmShareCompat, fmShareExclusive, fmShareDenyWrite, fmShareDenyNone]) then
    Exit(feInvalidHandle);
  Result := Locked(Checked(OsOpen(PChar(Path), OpenModes[Mode and 3])), Sharing);
end;

function FileCreate(const Path: AnsiString): THandle;
const
  CreateToUpdate = 4;
begin
  Result := Checked(OsOpen(PChar(Path), CreateToUpdate));
end;

procedure FileClose(Handle: THandle);
begin
  OsClose(Handle);
end;

function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt;
begin
  Result := Checked(OsRead(Handle, @Buffer, Count));
end;

function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt;
begin
  if Handle = StdOutputHandle then
    CatchUpOutput;
  Result := Checked(OsWrite(Handle, @Buffer, Count));
end;

function FileSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
begin
  Result := Checked(OsSeek(Handle, Offset, Origin));
end;

function FileTruncate(Handle: THandle; Size: Int64): Boolean;
begin
  Result := Checked(OsTruncate(Handle, Size)) = 0;
end;

function GetEnvironmentVariableCount: LongInt;
begin
  Result := VariableCount;
end;

function GetEnvironmentString(Index: LongInt): AnsiString;
begin
  Result := VariableAt(Index);
end;

function GetEnvironmentVariable(const Name: AnsiString): AnsiString;
begin
  Result := ValueOfVariable(PChar(Name));
end;

function GetUserDir: AnsiString;
begin
  Result := IncludeTrailingPathDelimiter(GetEnvironmentVariable('HOME'));
end;
