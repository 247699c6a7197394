{ A file's attributes, and searching a folder. The names are all read at the start, so a search holds no handle. }

{ With faSymLink in Wanted, a link is described, and not what it leads to. }
function Describe(const Path: AnsiString; Wanted: LongInt; var Found: TSearchRec): Boolean;
var
  Status: TFileStatus;
  IsLink: Boolean;
  Kind: LongInt;
begin
  IsLink := (Wanted and faSymLink <> 0) and (OsLinkStatus(PChar(Path), @Status) = 0) and
    (Status.st_mode and KindMask = LinkKind);
  if IsLink then
    Kind := OsStatus(PChar(Path), nil)
  else
    Kind := Checked(OsStatus(PChar(Path), @Status));
  Result := IsLink or (Kind >= 0);
  if not Result then
    Exit;
  Found.Name := ExtractFileName(Path);
  Found.Size := Status.st_size;
  Found.Time := Status.st_mtime;
  Found.Mode := Status.st_mode;
  Found.Attr := faArchive or faDirectory * Ord(Kind = IsFolder) or faSymLink * Ord(IsLink) or
    faSysFile * Ord(not IsLink and (Kind = IsFile) and (Status.st_mode and KindMask <> FileKind)) or
    faReadOnly * Ord(IsWriteProtected(Status)) or
    faHidden * Ord((CharAt(Found.Name, 1) = '.') and not (CharAt(Found.Name, 2) in ['.', #0]));
end;

function FileGetAttr(const Path: AnsiString): LongInt;
var
  Found: TSearchRec;
begin
  Result := -1;
  if Describe(Path, faSymLink, Found) then
    Result := Found.Attr;
end;

function FileAge(const Path: AnsiString): LongInt;
var
  Found: TSearchRec;
begin
  Result := -1;
  if Describe(Path, 0, Found) and (Found.Attr and faDirectory = 0) then
    Result := Found.Time;
end;

function FindNext(var Search: TSearchRec): LongInt;
var
  Entry: PChar;
begin
  while Search.Next < Length(Search.Pending) do
  begin
    Entry := PChar(Search.Pending) + Search.Next;
    Inc(Search.Next, StrLen(Entry) + 1);
    if Matches(PChar(Search.Mask), Entry) and Describe(Search.Folder + StrPas(Entry), Search.Wanted, Search) and
      (Search.Attr and not Search.Wanted = 0) then
      Exit(0);
  end;
  Result := -1;
end;

function FindFirst(const Path: AnsiString; Attributes: LongInt; out Search: TSearchRec): LongInt;
begin
  Search := Default(TSearchRec);
  with Search do
  begin
    Folder := ExtractFilePath(Path);
    Mask := ExtractFileName(Path);
    Wanted := Attributes or faArchive or faReadOnly;
    if HasWildcards(Mask) then
      Pending := NamesIn(Folder)
    else
      Pending := Mask + #0;
  end;
  Result := FindNext(Search);
end;

procedure FindClose(var Search: TSearchRec);
begin
  Search.Pending := '';
end;

function TSearchRec.TimeStamp: TDateTime;
begin
  Result := FileDateToDateTime(Time);
end;

function TSearchRec.FindHandle: Pointer;
begin
  Result := Pointer(Pending);
end;
