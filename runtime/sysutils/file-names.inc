{ Taking paths apart and putting them together. As in fpc, a backslash separates folders too. }

function IsPathDelimiter(const Path: AnsiString; Index: SizeInt): Boolean;
begin
  Result := IsSeparator(Path, Index);
end;

function ExtractFilePath(const Path: AnsiString): AnsiString;
begin
  Result := Copy(Path, 1, LastSeparator(Path));
end;

function ExtractFileName(const Path: AnsiString): AnsiString;
begin
  Result := Copy(Path, LastSeparator(Path) + 1, Length(Path));
end;

function ExtractFileDir(const Path: AnsiString): AnsiString;
begin
  Result := ExtractFilePath(Path);
  if (Length(Result) > 1) and IsPathDelimiter(Result, Length(Result)) and
    not (Result[Length(Result) - 1] in AllowDirectorySeparators + AllowDriveSeparators) then
    SetLength(Result, Length(Result) - 1);
end;

{ Unless the program allows a drive separator, only a path such as //server/share/name has one. }
function ExtractFileDrive(const Path: AnsiString): AnsiString;
var
  At, Passed: SizeInt;
begin
  if CharAt(Path, 2) in AllowDriveSeparators then
    Exit(Copy(Path, 1, 2));
  if not (IsPathDelimiter(Path, 1) and IsPathDelimiter(Path, 2)) then
    Exit('');
  Passed := 0;
  for At := 3 to Length(Path) do
  begin
    Inc(Passed, Ord(IsPathDelimiter(Path, At)));
    if Passed = 2 then
      Exit(Copy(Path, 1, At - 1));
  end;
  Result := Path;
end;

{ The dot that starts a hidden file's name starts no extension. }
function ExtractFileExt(const Path: AnsiString): AnsiString;
var
  Name: AnsiString;
begin
  Name := ExtractFileName(Path);
  Result := '';
  if LastDelimiter('.', Name) > 1 then
    Result := Copy(Name, LastDelimiter('.', Name), Length(Name));
end;

function ChangeFileExt(const Path, Extension: AnsiString): AnsiString;
begin
  Result := Copy(Path, 1, Length(Path) - Length(ExtractFileExt(Path))) + Extension;
end;

function IncludeTrailingPathDelimiter(const Path: AnsiString): AnsiString;
begin
  Result := AsFolder(Path);
end;

function ExcludeTrailingPathDelimiter(const Path: AnsiString): AnsiString;
begin
  Result := Copy(Path, 1, Length(Path) - Ord(IsPathDelimiter(Path, Length(Path))));
end;

function IncludeTrailingBackslash(const Path: AnsiString): AnsiString;
begin
  Result := IncludeTrailingPathDelimiter(Path);
end;

function ExcludeTrailingBackslash(const Path: AnsiString): AnsiString;
begin
  Result := ExcludeTrailingPathDelimiter(Path);
end;

function SetDirSeparators(const Path: AnsiString): AnsiString;
begin
  Result := WithSlashes(Path);
end;

function ConcatPaths(const Paths: array of AnsiString): AnsiString;
var
  I: SizeInt;
begin
  Result := '';
  for I := 0 to High(Paths) do
    if I = 0 then
      Result := Paths[I]
    else
      Result := IncludeTrailingPathDelimiter(Result) + Copy(Paths[I], 1 + Ord(IsPathDelimiter(Paths[I], 1)), MaxLongInt);
end;

function ExpandFileName(const Path: AnsiString): AnsiString;
begin
  Result := InFileNamePage(AbsolutePath(Path));
end;

{ Removes the first name and its separator. }
function TakeName(var Path: AnsiString): AnsiString;
begin
  Result := Copy(Path, 1, Pos(PathDelim, Path + PathDelim) - 1);
  Delete(Path, 1, Length(Result) + 1);
end;

function ExtractRelativePath(const Base, Path: AnsiString): AnsiString;
var
  From: AnsiString;
begin
  From := ExtractFilePath(SetDirSeparators(Base));
  Result := SetDirSeparators(Path);
  while (From <> '') and (Pos(Copy(From, 1, Pos(PathDelim, From)), Result) = 1) do
    Delete(Result, 1, Length(TakeName(From)) + 1);
  while From <> '' do
    if TakeName(From) <> '' then
      Result := '../' + Result;
end;
