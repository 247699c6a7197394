{ Listing, finding and reading files. }

function NamesIn(const Folder: AnsiString): AnsiString;
var
  Room, Needed: Int64;
begin
  Result := '';
  repeat
    Room := Length(Result);
    Needed := Checked(OsListFolder(PChar(Folder + '.'), PChar(Result), Room));
    SetLength(Result, Needed);
  until Needed <= Room;
end;

function FileInFolders(const Name, Folders: AnsiString; const Dividers: ShortString; EmptyIsCurrent: Boolean): AnsiString;
var
  At: SizeInt;
  Folder: AnsiString;
begin
  At := 1;
  while At <= Length(Folders) do
  begin
    Folder := TakePart(Folders, At, Dividers);
    Result := Name;
    if Folder <> '' then
      Result := AsFolder(Folder) + Name;
    if ((Folder <> '') or EmptyIsCurrent) and (OsStatus(PChar(Result), nil) = IsFile) then
      Exit;
  end;
  Result := '';
end;

{ It reads until nothing is left, since a pipe or a file under /proc does not tell its size. }
function ContentsOf(Handle: LongInt): AnsiString;
var
  Filled, Count: Int64;
begin
  Result := '';
  Filled := 0;
  repeat
    if Filled = Length(Result) then
      SetLength(Result, 2 * Filled + 4096);
    Count := Checked(OsRead(Handle, PChar(Result) + Filled, Length(Result) - Filled));
    if Count > 0 then
      Inc(Filled, Count);
  until Count <= 0;
  SetLength(Result, Filled);
end;

function TargetOfLink(const Path: AnsiString): AnsiString;
var
  Target: array[0..MaxPathLen - 1] of Char;
  Count: LongInt;
begin
  Count := Checked(OsReadLink(PChar(Path), Target, SizeOf(Target)));
  Result := '';
  if Count > 0 then
    SetString(Result, PChar(@Target), Count);
end;

{ WASI has no permissions. }
function IsWriteProtected(const Status: TFileStatus): Boolean;
const
  OwnerMayWrite = &200;
begin
  Result := {$ifdef LINUX} Status.st_mode and OwnerMayWrite = 0 {$else} False {$endif};
end;

function SetFileTime(const Path: AnsiString; Seconds: Int64): Boolean;
var
  Times: array[0..1] of Int64;
begin
  Times[0] := Seconds;
  Times[1] := Seconds;
  Result := Checked(OsSetTimes(PChar(Path), @Times[0])) = 0;
end;
