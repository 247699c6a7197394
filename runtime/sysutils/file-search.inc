{ Comparing file names, and finding a file by one. }

function AnsiCompareFileName(const A, B: AnsiString): SizeInt;
begin
  if FileNameCaseSensitive then
    Result := AnsiCompareStr(A, B)
  else
    Result := AnsiCompareText(A, B);
end;

function SameFileName(const A, B: AnsiString): Boolean;
begin
  Result := AnsiCompareFileName(A, B) = 0;
end;

function AnsiLowerCaseFileName(const Path: AnsiString): AnsiString;
begin
  Result := AnsiLowerCase(Path);
end;

function AnsiUpperCaseFileName(const Path: AnsiString): AnsiString;
begin
  Result := AnsiUpperCase(Path);
end;

function IncludeLeadingPathDelimiter(const Path: AnsiString): AnsiString;
begin
  Result := Copy(PathDelim, 1, Ord(not IsSeparator(Path, 1))) + Path;
end;

function ExcludeLeadingPathDelimiter(const Path: AnsiString): AnsiString;
begin
  Result := Copy(Path, 1 + Ord(IsSeparator(Path, 1)), Length(Path));
end;

procedure DoDirSeparators(var Path: RawByteString);
begin
  Path := WithSlashes(Path);
end;

{ Only Windows has short names, and names for shares. }
procedure DoDirSeparators(var Path: AnsiString);
begin
  DoDirSeparators(RawByteString(Path));
end;

function ExtractShortPathName(const Path: AnsiString): AnsiString;
begin
  Result := Path;
end;

function ExpandUNCFileName(const Path: AnsiString): AnsiString;
begin
  Result := ExpandFileName(Path);
end;

{ Path is absolute. If it is not there as it is spelt, each name in it may be any that differs only in case. }
function SpeltAsOnDisk(const Path: AnsiString; out Match: TFilenameCaseMatch): AnsiString;
var
  Folder, Name, Names: AnsiString;
  InFolder: TFilenameCaseMatch;
  Each: PChar;
  Count: LongInt;
  Found: TSearchRec;
begin
  Result := Path;
  Match := mkExactMatch;
  if FindFirst(Path, faAnyFile, Found) = 0 then
    Exit(ExtractFilePath(Path) + Found.Name);
  Match := mkNone;
  if (Length(Path) <= 1) or HasWildcards(ExtractFilePath(Path)) then
    Exit;
  if IsSeparator(Path, Length(Path)) then
    Exit(SpeltAsOnDisk(Copy(Path, 1, Length(Path) - 1), Match) + PathDelim);
  Folder := SpeltAsOnDisk(ExtractFilePath(Path), InFolder);
  Name := ExtractFileName(Path);
  Result := Folder + Name;
  Count := Ord(OsStatus(PChar(Result), nil) >= 0);
  Names := '';
  if Count = 0 then
    Names := NamesIn(Folder);
  Each := PChar(Names);
  while Each < PChar(Names) + Length(Names) do
  begin
    if AnsiSameText(Each, Name) then
    begin
      if Count = 0 then
        Result := Folder + StrPas(Each);
      Inc(Count);
    end;
    Inc(Each, StrLen(Each) + 1);
  end;
  if (Count > 1) or (Count = 1) and (InFolder = mkAmbiguous) then
    Match := mkAmbiguous
  else if Count = 1 then
    Match := mkSingleMatch;
end;

function ExpandFileNameCase(const Path: AnsiString; out Match: TFilenameCaseMatch): AnsiString;
begin
  Result := SpeltAsOnDisk(ExpandFileName(Path), Match);
end;

function FileSearch(const Name, Folders: AnsiString; Options: TFileSearchOptions): AnsiString;
var
  List: AnsiString;
begin
  if (sfoImplicitCurrentDir in Options) and FileExists(Name) then
    Exit(Name);
  List := SetDirSeparators(Folders);
  if sfoStripQuotes in Options then
    List := StringReplace(List, '"', '', [rfReplaceAll]);
  Result := FileInFolders(Name, List, PathSep);
end;

function FileSearch(const Name, Folders: AnsiString; ImplicitCurrentDir: Boolean): AnsiString;
const
  Options: array[Boolean] of TFileSearchOptions = ([], [sfoImplicitCurrentDir]);
begin
  Result := FileSearch(Name, Folders, Options[ImplicitCurrentDir]);
end;

function ExeSearch(const Name, Folders: AnsiString): AnsiString;
begin
  if Folders = '' then
    Result := FileSearch(Name, GetEnvironmentVariable('PATH'), False)
  else
    Result := FileSearch(Name, Folders, False);
end;
