{ Files by name and by handle, folders, and the environment. A failure is False or -1, never an exception. }

const
  IsFile = 0;
  IsFolder = 1;

function OrInvalid(Outcome: Int64): Int64;
begin
  Result := Outcome;
  if Outcome < 0 then
    Result := -1;
end;

function FileExists(const Path: AnsiString): Boolean;
begin
  Result := OsStatus(PChar(Path), nil) = IsFile;
end;

function DirectoryExists(const Path: AnsiString): Boolean;
begin
  Result := OsStatus(PChar(Path), nil) = IsFolder;
end;

function DeleteFile(const Path: AnsiString): Boolean;
begin
  Result := OsErase(PChar(Path)) = 0;
end;

function RenameFile(const OldPath, NewPath: AnsiString): Boolean;
begin
  Result := OsRename(PChar(OldPath), PChar(NewPath)) = 0;
end;

function CreateDir(const Path: AnsiString): Boolean;
begin
  Result := OsMakeFolder(PChar(Path)) = 0;
end;

function RemoveDir(const Path: AnsiString): Boolean;
begin
  Result := OsRemoveFolder(PChar(Path)) = 0;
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
end;

function SetCurrentDir(const Path: AnsiString): Boolean;
begin
  Result := OsChangeFolder(PChar(Path)) >= 0;
end;

{ Sharing is by advisory locks, which only other callers of FileOpen heed. A file system that has none refuses nobody. }
function FileOpen(const Path: AnsiString; Mode: LongInt): THandle;
const
  OpenModes: array[0..3] of LongInt = (0, 5, 3, 0);
  SharingMask = $F0;
  IsLocked = -11;
var
  Sharing: LongInt;
begin
  Sharing := Mode and SharingMask;
  if not FileExists(Path) or not (Sharing in [fmShareCompat, fmShareExclusive, fmShareDenyWrite, fmShareDenyNone]) then
    Exit(feInvalidHandle);
  Result := OrInvalid(OsOpen(PChar(Path), OpenModes[Mode and 3]));
  if (Result <> feInvalidHandle) and (OsLock(Result, Sharing <= fmShareExclusive) = IsLocked) then
  begin
    OsClose(Result);
    Result := feInvalidHandle;
  end;
end;

function FileCreate(const Path: AnsiString): THandle;
const
  CreateToUpdate = 4;
begin
  Result := OrInvalid(OsOpen(PChar(Path), CreateToUpdate));
end;

procedure FileClose(Handle: THandle);
begin
  OsClose(Handle);
end;

function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt;
begin
  Result := OrInvalid(OsRead(Handle, @Buffer, Count));
end;

function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt;
begin
  Result := OrInvalid(OsWrite(Handle, @Buffer, Count));
end;

function FileSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
begin
  Result := OrInvalid(OsSeek(Handle, Offset, Origin));
end;

function FileTruncate(Handle: THandle; Size: Int64): Boolean;
begin
  Result := OsTruncate(Handle, Size) = 0;
end;

{ Empty if the file cannot be read. }
function ContentsOf(const Path: AnsiString): AnsiString;
var
  Handle: THandle;
begin
  Result := '';
  Handle := FileOpen(Path, fmOpenRead or fmShareDenyNone);
  if Handle = feInvalidHandle then
    Exit;
  SetLength(Result, FileSeek(Handle, 0, fsFromEnd));
  FileSeek(Handle, 0, fsFromBeginning);
  SetLength(Result, FileRead(Handle, PChar(Result)^, Length(Result)));
  FileClose(Handle);
end;

function GetEnvironmentVariableCount: LongInt;
begin
  Result := 0;
  while OsEnvironment(Result) <> nil do
    Inc(Result);
end;

function GetEnvironmentString(Index: LongInt): AnsiString;
begin
  Result := '';
  if (Index >= 1) and (Index <= GetEnvironmentVariableCount) then
    Result := OsEnvironment(Index - 1);
end;

function GetEnvironmentVariable(const Name: AnsiString): AnsiString;
var
  I: LongInt;
begin
  for I := 0 to GetEnvironmentVariableCount - 1 do
    if StrLComp(OsEnvironment(I), PChar(Name + '='), Length(Name) + 1) = 0 then
      Exit(OsEnvironment(I) + Length(Name) + 1);
  Result := '';
end;

function GetTempDir: AnsiString;
const
  Variables: array[0..2] of AnsiString = ('TEMP', 'TMP', 'TMPDIR');
var
  Name: AnsiString;
begin
  for Name in Variables do
    if GetEnvironmentVariable(Name) <> '' then
      Exit(IncludeTrailingPathDelimiter(GetEnvironmentVariable(Name)));
  Result := '/tmp/';
end;

function GetUserDir: AnsiString;
begin
  Result := IncludeTrailingPathDelimiter(GetEnvironmentVariable('HOME'));
end;
