{ A file's attributes, and searching a folder. The names are all read at the start, so a search holds no handle. }

{ With faSymLink in Wanted, a link is described, and not what it leads to. }
function Describe(const Path: AnsiString; Wanted: LongInt; var Found: TSearchRec): Boolean;
const
  OwnerMayWrite = &200;
var
  Details: TFileDetails;
  IsLink: Boolean;
  Kind: LongInt;
begin
  IsLink := (Wanted and faSymLink <> 0) and OsIsLink(PChar(Path), @Details);
  if IsLink then
    Kind := OsStatus(PChar(Path), nil)
  else
    Kind := OsStatus(PChar(Path), @Details);
  Result := IsLink or (Kind >= 0);
  if not Result then
    Exit;
  Found.Name := ExtractFileName(Path);
  Found.Size := Details.Size;
  Found.Time := Details.Modified;
  Found.Attr := faArchive or faDirectory * Ord(Kind = IsFolder) or faSymLink * Ord(IsLink) or
    faSysFile * Ord(Details.IsSpecial) or faReadOnly * Ord(Details.Permissions and OwnerMayWrite = 0) or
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

{ After a mismatch only the last * need take one more character. }
function Matches(Mask, Name: PChar): Boolean;
var
  AfterStar, Retry: PChar;
begin
  AfterStar := nil;
  Retry := nil;
  while (Name^ <> #0) or (Mask^ = '*') do
    if Mask^ = '*' then
    begin
      Inc(Mask);
      AfterStar := Mask;
      Retry := Name;
    end
    else if (Mask^ = '?') or (Mask^ = Name^) then
    begin
      Inc(Mask);
      Inc(Name);
    end
    else if AfterStar = nil then
      Exit(False)
    else
    begin
      Inc(Retry);
      Mask := AfterStar;
      Name := Retry;
    end;
  Result := Mask^ = #0;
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
var
  Room: Int64;
begin
  Search := Default(TSearchRec);
  with Search do
  begin
    Folder := ExtractFilePath(Path);
    Mask := ExtractFileName(Path);
    Wanted := Attributes or faArchive or faReadOnly;
    if LastDelimiter('*?', Mask) = 0 then
      Pending := Mask + #0
    else
      repeat
        Room := Length(Pending);
        SetLength(Pending, OsListFolder(PChar(Folder + '.'), PChar(Pending), Room));
      until Length(Pending) <= Room;
  end;
  Result := FindNext(Search);
end;

procedure FindClose(var Search: TSearchRec);
begin
  Search.Pending := '';
end;
