{ Files and folders by their names. }

function FpStat(Path: PChar; var Status: Stat): cint;
begin
  Result := Checked(OsStatus(Path, @Status));
  if Result = IsFolder then
    Result := 0;
end;

function FpStat(const Path: RawByteString; var Status: Stat): cint;
begin
  Result := FpStat(PChar(Path), Status);
end;

function FpLstat(Path: PChar; Status: PStat): cint;
begin
  Result := Checked(OsLinkStatus(Path, Status));
end;

function FpLstat(const Path: RawByteString; Status: PStat): cint;
begin
  Result := FpLstat(PChar(Path), Status);
end;

function FpLstat(Path: PChar; var Status: Stat): cint;
begin
  Result := FpLstat(Path, @Status);
end;

function FpLstat(const Path: RawByteString; var Status: Stat): cint;
begin
  Result := FpLstat(PChar(Path), Status);
end;

function FpAccess(Path: PChar; Wanted: cint): cint;
begin
  Result := Checked(OsAccess(Path, Wanted));
end;

function FpAccess(const Path: RawByteString; Wanted: cint): cint;
begin
  Result := FpAccess(PChar(Path), Wanted);
end;

function FpUtime(Path: PChar; Times: PUTimBuf): cint;
begin
  Result := Checked(OsSetTimes(Path, PInt64(Times)));
end;

function FpUtime(const Path: RawByteString; Times: PUTimBuf): cint;
begin
  Result := FpUtime(PChar(Path), Times);
end;

function FpUnlink(Path: PChar): cint;
begin
  Result := Checked(OsErase(Path));
end;

function FpUnlink(const Path: RawByteString): cint;
begin
  Result := FpUnlink(PChar(Path));
end;

function FpRename(OldPath, NewPath: PChar): cint;
begin
  Result := Checked(OsRename(OldPath, NewPath));
end;

function FpRename(const OldPath, NewPath: RawByteString): cint;
begin
  Result := FpRename(PChar(OldPath), PChar(NewPath));
end;

function FpLink(Target, Path: PChar): cint;
begin
  Result := Checked(OsLink(Target, Path, False));
end;

function FpLink(const Target, Path: RawByteString): cint;
begin
  Result := FpLink(PChar(Target), PChar(Path));
end;

function FpSymlink(Target, Path: PChar): cint;
begin
  Result := Checked(OsLink(Target, Path, True));
end;

function FpReadLink(Path, Buffer: PChar; Size: TSize): cint;
begin
  Result := Checked(OsReadLink(Path, Buffer, Size));
end;

function FpReadLink(const Path: RawByteString): RawByteString;
begin
  Result := TargetOfLink(Path);
end;

function FpMkdir(Path: PChar; Mode: TMode): cint;
begin
  Result := Checked(OsMakeFolder(Path, Mode));
end;

function FpMkdir(const Path: RawByteString; Mode: TMode): cint;
begin
  Result := FpMkdir(PChar(Path), Mode);
end;

function FpRmdir(Path: PChar): cint;
begin
  Result := Checked(OsRemoveFolder(Path));
end;

function FpRmdir(const Path: RawByteString): cint;
begin
  Result := FpRmdir(PChar(Path));
end;

function FpChdir(Path: PChar): cint;
begin
  Result := -Ord(Checked(OsChangeFolder(Path)) < 0);
end;

function FpChdir(const Path: RawByteString): cint;
begin
  Result := FpChdir(PChar(Path));
end;

function FpGetcwd: RawByteString;
var
  Path: array[0..MaxPathLen] of Char;
begin
  Result := '';
  if Checked(OsCurrentFolder(Path, SizeOf(Path))) >= 0 then
    Result := PChar(@Path);
end;

function FpGetcwd(Buffer: PChar; Size: TSize): PChar;
var
  Path: RawByteString;
begin
  Path := FpGetcwd();
  if TSize(Length(Path)) >= Size then
    SetOsError(ESysERANGE)
  else if Path <> '' then
  begin
    Move(PChar(Path)^, Buffer^, Length(Path) + 1);
    Exit(Buffer);
  end;
  Result := nil;
end;

function FpS_ISDIR(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFDIR;
end;

function FpS_ISCHR(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFCHR;
end;

function FpS_ISBLK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFBLK;
end;

function FpS_ISREG(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFREG;
end;

function FpS_ISFIFO(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFIFO;
end;

function FpS_ISLNK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFLNK;
end;

function FpS_ISSOCK(Mode: TMode): Boolean;
begin
  Result := Mode and S_IFMT = S_IFSOCK;
end;
