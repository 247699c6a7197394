{ Locks, file systems and the names of the machine. }

function FpFlock(Handle, Mode: cint): cint;
begin
  Result := Checked(Syscall(SysLock, Handle, Mode));
end;

function FpFlock(var F: Text; Mode: cint): cint;
begin
  Result := FpFlock(TextRec(F).Handle, Mode);
end;

function FpFlock(var F: file; Mode: cint): cint;
begin
  Result := FpFlock(FileRec(F).Handle, Mode);
end;

function FpStatFS(Path: PChar; Facts: PStatFS): cint;
begin
  Result := Checked(Syscall(SysFileSystem, PtrInt(Path), PtrInt(Facts)));
end;

function FpStatFS(const Path: RawByteString; Facts: PStatFS): cint;
begin
  Result := FpStatFS(PChar(Path), Facts);
end;

function FpFStatFS(Handle: cint; Facts: PStatFS): cint;
begin
  Result := Checked(Syscall(SysHandleFileSystem, Handle, PtrInt(Facts)));
end;

function GetHostName: ShortString;
var
  Names: UtsName;
begin
  FpUname(Names);
  Result := Names.Nodename;
end;

function GetDomainName: ShortString;
var
  Names: UtsName;
begin
  FpUname(Names);
  Result := Names.Domain;
end;
