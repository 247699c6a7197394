{ What every target has. }

function FpGetTimeOfDay(Time: PTimeVal; Zone: PTimeZone): cint;
var
  Microseconds: Int64;
begin
  Microseconds := OsClock div 1000;
  if Time <> nil then
  begin
    Time^.tv_sec := Microseconds div 1000000;
    Time^.tv_usec := Microseconds mod 1000000;
  end;
  { The kernel's own zone is obsolete. }
  if Zone <> nil then
    Zone^ := Default(TimeZone);
  Result := 0;
end;

function FpFsync(Handle: cint): cint;
begin
  Result := Checked(OsSync(Handle));
end;

function FSearch(const Name, Folders: RawByteString; Current: TFSearchOption): RawByteString;
begin
  if ((Current = CurrentDirectoryFirst) or IsSeparator(Name, 1)) and (OsStatus(PChar(Name), nil) = IsFile) then
    Exit(Name);
  Result := FileInFolders(Name, Folders, ':;', True);
end;

function WIfStopped(Status: SmallInt): Boolean;
begin
  Result := Status and $FF = $7F;
end;

function W_ExitCode(Code, Signal: SmallInt): SmallInt;
begin
  Result := Code shl 8 or Signal;
end;

function W_StopCode(Signal: SmallInt): SmallInt;
begin
  Result := W_ExitCode(Signal, $7F);
end;
