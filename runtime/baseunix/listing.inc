{ Reading a folder, an entry at a time. }

{$ifdef LINUX}
function StartListing(Path: PChar; var Folder: Dir): Boolean;
begin
  Folder.dd_fd := FpOpen(Path, O_RDONLY or O_DIRECTORY);
  Result := Folder.dd_fd >= 0;
end;

{ The buffer holds several entries, each only as long as its name needs. }
function NextEntry(var Folder: Dir): PDirent;
begin
  if Folder.dd_loc >= Folder.dd_size then
  begin
    Folder.dd_loc := 0;
    Folder.dd_size := Checked(Syscall(SysEntries, Folder.dd_fd, PtrInt(Folder.dd_buf), SizeOf(Dirent)));
  end;
  if Folder.dd_size <= 0 then
    Exit(nil);
  Result := Pointer(Folder.dd_buf) + Folder.dd_loc;
  Inc(Folder.dd_loc, Result^.d_reclen);
end;

function EndListing(var Folder: Dir): cint;
begin
  Result := FpClose(Folder.dd_fd);
end;
{$else}
{ The names are all read at the start. They are kept after the folder's own path. }
function StartListing(Path: PChar; var Folder: Dir): Boolean;
var
  Whole, Names: AnsiString;
begin
  if Path^ = #0 then
    Exit(Checked(-ESysENOENT) = 0);
  Folder.dd_fd := -1;
  Whole := AsFolder(AbsolutePath(Path));
  Names := NamesIn(Whole);
  Result := Names <> '';
  if not Result then
    Exit;
  Names := Whole + #0 + Names;
  Folder.dd_loc := Length(Whole) + 1;
  Folder.dd_size := Length(Names);
  Folder.dd_lock := GetMem(Length(Names));
  Move(Pointer(Names)^, Folder.dd_lock^, Length(Names));
end;

function NextEntry(var Folder: Dir): PDirent;
var
  Name: AnsiString;
  Status: Stat;
begin
  if Folder.dd_loc >= Folder.dd_size then
    Exit(nil);
  Name := PChar(Folder.dd_lock) + Folder.dd_loc;
  Inc(Folder.dd_loc, Length(Name) + 1);
  Status := Default(Stat);
  OsLinkStatus(PChar(AnsiString(PChar(Folder.dd_lock)) + Name), @Status);
  Result := Folder.dd_buf;
  Result^.d_fileno := Status.st_ino;
  Result^.d_off := Folder.dd_loc;
  Result^.d_reclen := SizeOf(Dirent);
  Result^.d_type := Status.st_mode shr 12;
  Move(PChar(Name)^, Result^.d_name, Length(Name) + 1);
end;

function EndListing(var Folder: Dir): cint;
begin
  FreeMem(Folder.dd_lock);
  Result := 0;
end;
{$endif}

function FpOpendir(Path: PChar): PDir;
var
  Folder: Dir;
begin
  Folder := Default(Dir);
  if not StartListing(Path, Folder) then
    Exit(nil);
  New(Folder.dd_buf);
  New(Result);
  Result^ := Folder;
end;

function FpOpendir(const Path: RawByteString): PDir;
begin
  Result := FpOpendir(PChar(Path));
end;

function FpReaddir(var Folder: Dir): PDirent;
begin
  Result := NextEntry(Folder);
end;

function FpClosedir(var Folder: Dir): cint;
begin
  Result := EndListing(Folder);
  Dispose(Folder.dd_buf);
  Dispose(PDir(@Folder));
end;
