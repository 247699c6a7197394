{ Making, removing and changing folders. }

procedure CheckFolderOutcome(Outcome: LongInt);
const
  NoSuchFile = -2;
  ErrorPathNotFound = 3;
begin
  if Outcome = NoSuchFile then
    SetIoError(ErrorPathNotFound);
  Succeeded(Outcome);
end;

function IsFolderCallDue(const Path: AnsiString): Boolean;
begin
  Result := (Path <> '') and (PendingIoError = 0);
end;

procedure MkDir(const Path: AnsiString);
begin
  if IsFolderCallDue(Path) then
    Succeeded(OsMakeFolder(PChar(Path)));
end;

procedure RmDir(const Path: AnsiString);
const
  ErrorCurrentFolder = 16;
begin
  if Path = '.' then
    SetIoError(ErrorCurrentFolder);
  if IsFolderCallDue(Path) then
    Succeeded(OsRemoveFolder(PChar(Path)));
end;

procedure ChDir(const Path: AnsiString);
begin
  if IsFolderCallDue(Path) then
    CheckFolderOutcome(OsChangeFolder(PChar(Path)));
end;

procedure GetDir(Drive: Byte; var Path: AnsiString);
var
  Buffer: array[0..MaxPathLen] of Char;
begin
  Path := '';
  if OsCurrentFolder(@Buffer[0], SizeOf(Buffer)) >= 0 then
    Path := AnsiFromPChar(@Buffer[0]);
end;

procedure GetDir(Drive: Byte; var Path: ShortString);
var
  Whole: AnsiString;
begin
  GetDir(Drive, Whole);
  Path := Whole;
end;
