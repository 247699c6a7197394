{ Where a program keeps its settings and its temporary files. }

function ApplicationName: AnsiString;
begin
  if Assigned(OnGetApplicationName) then
    Result := OnGetApplicationName()
  else
    Result := ChangeFileExt(ExtractFileName(ParamStr(0)), '');
end;

function VendorName: AnsiString;
begin
  Result := '';
  if Assigned(OnGetVendorName) then
    Result := OnGetVendorName();
end;

function SettingsFolder(IsGlobal: Boolean): AnsiString;
begin
  if IsGlobal then
    Exit(AsFolder(SysConfigDir));
  Result := GetEnvironmentVariable('XDG_CONFIG_HOME');
  if Result = '' then
    Result := GetUserDir + '.config';
  Result := AsFolder(Result);
end;

function GetAppConfigDir(IsGlobal: Boolean): AnsiString;
begin
  Result := AsFolder(AsFolder(SettingsFolder(IsGlobal) + VendorName) + ApplicationName);
end;

function GetAppConfigFile(IsGlobal, InSubfolder: Boolean): AnsiString;
begin
  if InSubfolder then
    Result := GetAppConfigDir(IsGlobal)
  else
    Result := SettingsFolder(IsGlobal);
  Result := Result + ApplicationName + ConfigExtension;
end;

function GetTempDir(IsGlobal: Boolean): AnsiString;
const
  Variables: array[0..2] of PChar = ('TEMP', 'TMP', 'TMPDIR');
var
  Name: AnsiString;
begin
  if Assigned(OnGetTempDir) then
  begin
    Result := OnGetTempDir(IsGlobal);
    if Result <> '' then
      Result := AsFolder(Result);
    Exit;
  end;
  for Name in Variables do
    if GetEnvironmentVariable(Name) <> '' then
      Exit(AsFolder(GetEnvironmentVariable(Name)));
  Result := '/tmp/';
end;

function GetTempDir: AnsiString;
begin
  Result := GetTempDir(True);
end;

{ The first name that is not taken. No file is made. }
function GetTempFileName(const Folder, Prefix: AnsiString): AnsiString;
var
  Start: AnsiString;
  Number: LongInt;
begin
  if Assigned(OnGetTempFile) then
    Exit(OnGetTempFile(Folder, Prefix));
  if Folder = '' then
    Start := GetTempDir
  else
    Start := AsFolder(Folder);
  Start := Start + BoolToStr(Prefix = '', 'TMP', Prefix);
  Number := 0;
  repeat
    Result := Format('%s%.5d.tmp', [Start, Number]);
    Inc(Number);
  until OsStatus(PChar(Result), nil) < 0;
end;

function GetTempFileName: AnsiString;
begin
  Result := GetTempFileName('', '');
end;

{ Name needs room for a whole path. }
function GetTempFileName(Folder, Prefix: PChar; Unique: LongWord; Name: PChar): LongWord;
var
  Start: AnsiString;
begin
  Start := StrPas(Prefix);
  if Unique <> 0 then
    Start := Start + Format('%.4u', [Unique]);
  StrPCopy(Name, GetTempFileName(StrPas(Folder), Start));
  Result := Unique + Ord(Unique = 0);
end;
