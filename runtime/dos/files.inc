{ A file's attributes and time, and searching a folder. }

const
  PathNotFound = 3;
  AccessDenied = 5;
  InvalidHandle = 6;
  NoMoreFiles = 18;

function PackedTime(const Status: TFileStatus): LongInt;
var
  Moment: DateTime;
begin
  Moment := LocalTime(Status.st_mtime);
  PackTime(Moment, Result);
end;

{ As in fpc, GetFAttr looks for the dot at the start of the whole path. }
function AttributesOf(const Path: AnsiString; Kind: LongInt; IsReadOnly: Boolean): Byte;
begin
  Result := Directory * Ord(Kind = IsFolder) + ReadOnly * Ord(IsReadOnly) +
    Hidden * Ord(Copy(Path, 1, 1) = '.');
end;

procedure GetFAttr(var F; var Attributes: Word);
var
  Path: AnsiString;
  Kind: LongInt;
begin
  Path := PathOfFile(FileRec(F));
  Kind := Checked(OsStatus(PChar(Path), nil));
  DosError := PathNotFound * Ord(Kind < 0);
  Attributes := 0;
  if Kind >= 0 then
    Attributes := AttributesOf(Path, Kind, OsAccess(PChar(Path), MayWrite) < 0);
end;

{ As with fpc on Linux, no attribute is stored. }
procedure SetFAttr(var F; Attributes: Word);
begin
  if Attributes and VolumeId <> 0 then
    DosError := AccessDenied;
end;

procedure GetFTime(var F; var Time: LongInt);
var
  Status: TFileStatus;
begin
  DosError := InvalidHandle * Ord(Checked(OsHandleStatus(FileRec(F).Handle, @Status)) < 0);
  Time := 0;
  if DosError = 0 then
    Time := PackedTime(Status);
end;

procedure SetFTime(var F; Time: LongInt);
var
  Moment: DateTime;
begin
  UnpackTime(Time, Moment);
  DosError := PathNotFound * Ord(not SetFileTime(PathOfFile(FileRec(F)), UnixTimeOf(Moment)));
end;

{ Whether the file exists and is of a kind that is wanted. If so, Search now describes it. }
function Takes(var Search: SearchRec; const Name: AnsiString): Boolean;
var
  Status: TFileStatus;
  Kind: LongInt;
  Attributes: Byte;
begin
  Kind := OsStatus(PChar(Copy(Search.SearchSpec, 1, Search.NamePos) + Name), @Status);
  if Kind < 0 then
    Exit(False);
  Attributes := AttributesOf(Name, Kind, IsWriteProtected(Status));
  Result := Attributes and not (Search.SearchAttr or ReadOnly) = 0;
  if not Result then
    Exit;
  Search.Name := Name;
  Search.Attr := Attributes;
  Search.Mode := Status.st_mode;
  Search.Size := Status.st_size;
  Search.Time := PackedTime(Status);
end;

procedure FindClose(var Search: SearchRec);
begin
  FreeMem(Search.DirPtr);
  Search.DirPtr := nil;
end;

{ Turbo Pascal had no FindClose, so a search that runs out frees its names. }
procedure FindNext(var Search: SearchRec);
var
  Mask: AnsiString;
  Name: PChar;
begin
  DosError := 0;
  Mask := Copy(Search.SearchSpec, Search.NamePos + 1, FileNameLen);
  while (Search.DirPtr <> nil) and (PChar(Search.DirPtr)[Search.SearchPos] <> #0) do
  begin
    Name := PChar(Search.DirPtr) + Search.SearchPos;
    Inc(Search.SearchPos, StrLen(Name) + 1);
    if Matches(PChar(Mask), Name) and Takes(Search, Name) then
      Exit;
  end;
  FindClose(Search);
  DosError := NoMoreFiles;
end;

procedure FindFirst(const Path: PathStr; Attributes: Word; var Search: SearchRec);
var
  Spec, Names: AnsiString;
begin
  Spec := Path;
  Search := Default(SearchRec);
  Search.SearchSpec := Spec;
  Search.SearchAttr := Attributes;
  Search.NamePos := Length(Spec);
  while (Search.NamePos > 0) and (Spec[Search.NamePos] <> '/') do
    Dec(Search.NamePos);
  if Spec = '' then
    DosError := PathNotFound
  else if not HasWildcards(Spec) then
    DosError := NoMoreFiles * Ord(not Takes(Search, Copy(Spec, Search.NamePos + 1, FileNameLen)))
  else
  begin
    Names := NamesIn(Copy(Spec, 1, Search.NamePos));
    Search.DirPtr := GetMem(Length(Names) + 1);
    Move(PChar(Names)^, Search.DirPtr^, Length(Names) + 1);
    FindNext(Search);
  end;
end;
