{ Links, dates, rights and whole contents. }

function IsLink(const Path: AnsiString): Boolean;
var
  Status: TFileStatus;
begin
  Result := (OsLinkStatus(PChar(Path), @Status) = 0) and (Status.st_mode and KindMask = LinkKind);
end;

{ A link that leads nowhere may have been meant for either a file or a folder. }
function IsDeadLink(const Path: AnsiString): Boolean;
begin
  Result := (OsStatus(PChar(Path), nil) < 0) and IsLink(Path);
end;

function FileExists(const Path: AnsiString; FollowLink: Boolean): Boolean;
begin
  Result := FileExists(Path) or not FollowLink and IsDeadLink(Path);
end;

function DirectoryExists(const Path: AnsiString; FollowLink: Boolean): Boolean;
begin
  Result := DirectoryExists(Path) or not FollowLink and IsDeadLink(Path);
end;

function FileAge(const Path: AnsiString; out Moment: TDateTime; FollowLink: Boolean): Boolean;
var
  Found: TSearchRec;
begin
  Result := Describe(Path, faSymLink * Ord(not FollowLink), Found) and (Found.Attr and faDirectory = 0);
  if Result then
    Moment := FileDateToDateTime(Found.Time);
end;

function FileGetDate(Handle: THandle): LongInt;
var
  Status: TFileStatus;
begin
  Result := Checked(OsHandleStatus(Handle, @Status));
  if Result = 0 then
    Result := Status.st_mtime;
end;

function FileSetDate(const Path: AnsiString; Age: LongInt): LongInt;
begin
  Result := 0;
  if not SetFileTime(Path, Age) then
    Result := GetLastOSError;
end;

{ On Linux, fpc reports these two as failed whatever it is given. }
function FileSetDate(Handle: THandle; Age: LongInt): LongInt;
begin
  Result := -1;
end;

function FileSetAttr(const Path: AnsiString; Attributes: LongInt): LongInt;
begin
  Result := -1;
end;

function FileIsReadOnly(const Path: AnsiString): Boolean;
begin
  Result := Checked(OsAccess(PChar(Path), MayWrite)) <> 0;
end;

function FileFlush(Handle: THandle): Boolean;
begin
  Result := Checked(OsSync(Handle)) = 0;
end;

function FileGetSymLinkTarget(const Path: AnsiString; out Link: TRawByteSymLinkRec): Boolean;
var
  Found: TSearchRec;
begin
  Link := Default(TRawByteSymLinkRec);
  Link.TargetName := TargetOfLink(Path);
  Result := Link.TargetName <> '';
  if not Result then
    Exit;
  if not Describe(Path, 0, Found) then
    raise EDirectoryNotFoundException.Create(SysErrorMessage(GetLastOSError));
  Link.Size := Found.Size;
  Link.Attr := Found.Attr;
  Link.Mode := Found.Mode;
end;

function FileGetSymLinkTarget(const Path: AnsiString; out Target: RawByteString): Boolean;
var
  Link: TRawByteSymLinkRec;
begin
  Result := FileGetSymLinkTarget(Path, Link);
  Target := Link.TargetName;
end;

function GetFileHandle(var F: file): THandle;
begin
  Result := FileRec(F).Handle;
end;

function GetFileHandle(var F: Text): THandle;
begin
  Result := TextRec(F).Handle;
end;

function GetFileAsString(const Path: AnsiString): AnsiString;
var
  Handle: THandle;
begin
  Handle := FileOpen(Path, fmOpenRead or fmShareDenyWrite);
  if Handle = feInvalidHandle then
    raise EFileNotFoundException.Create('File not found');
  Result := ContentsOf(Handle);
  FileClose(Handle);
end;

function AsBytes(const Contents: AnsiString): TBytes;
begin
  Result := nil;
  SetLength(Result, Length(Contents));
  Move(Pointer(Contents)^, Pointer(Result)^, Length(Contents));
end;

function GetFileContents(const Path: AnsiString): TBytes;
begin
  Result := AsBytes(GetFileAsString(Path));
end;

function GetFileContents(Handle: THandle): TBytes;
begin
  Result := AsBytes(ContentsOf(Handle));
end;

{$ifdef LINUX}
function FileCreate(const Path: AnsiString; Rights: LongInt): THandle;
begin
  Result := Checked(OsOpenWith(PChar(Path), OpenUpdating or OpenCreating or OpenEmptying, Rights));
end;

function FileCreate(const Path: AnsiString; Sharing, Rights: LongInt): THandle;
begin
  SetOsError(0);
  { A file that another has locked must not be emptied. }
  Result := FileOpen(Path, fmOpenRead or Sharing and SharingMask);
  if Result <> feInvalidHandle then
    FileClose(Result)
  else if GetLastOSError = -IsLocked then
    Exit;
  Result := Locked(FileCreate(Path, Rights), Sharing and SharingMask);
end;

var
  Drives: TDrives;

function DiskFree(Drive: Byte): Int64;
begin
  Result := DriveSpace(Drives, Drive, True);
end;

function DiskSize(Drive: Byte): Int64;
begin
  Result := DriveSpace(Drives, Drive, False);
end;

function AddDisk(const Path: AnsiString): Byte;
begin
  Result := AddDrive(Drives, Path);
end;
{$endif}
