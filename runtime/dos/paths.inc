{ Paths, and searching for files. }

procedure FSplit(Path: PathStr; var Folder: DirStr; var Name: NameStr; var Extension: ExtStr);
var
  Dot: LongInt;
begin
  Folder := WithSlashes(Copy(Path, 1, LastSeparator(Path)));
  Dot := Length(Path);
  while (Dot > Length(Folder)) and (Path[Dot] <> '.') do
    Dec(Dot);
  if Dot = Length(Folder) then
    Dot := Length(Path) + 1;
  Name := Copy(Path, Length(Folder) + 1, Dot - Length(Folder) - 1);
  Extension := Copy(Path, Dot, Length(Path));
end;

function FExpand(const Path: PathStr): PathStr;
begin
  Result := AbsolutePath(Path);
end;

function FSearch(Name: PathStr; Folders: ShortString): PathStr;
begin
  if HasWildcards(Name) then
    Result := ''
  else if OsStatus(PChar(AnsiString(Name)), nil) = IsFile then
    Result := Name
  else
    Result := FileInFolders(Name, Folders, ':;');
end;

{ A file has only one name, which is both. }
function GetShortName(var Path: ShortString): Boolean;
begin
  Result := True;
end;

function GetLongName(var Path: ShortString): Boolean;
begin
  Result := True;
end;
