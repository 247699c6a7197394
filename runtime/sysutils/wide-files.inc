{ The bodies of wide-file-headings.inc, by way of the narrow routines. }

function TUnicodeSearchRec.TimeStamp: TDateTime;
begin
  Result := FileDateToDateTime(Time);
end;

function TUnicodeSearchRec.FindHandle: Pointer;
begin
  Result := Narrow.FindHandle;
end;

procedure WidenFound(var Search: TUnicodeSearchRec);
begin
  Search.Time := Search.Narrow.Time;
  Search.Mode := Search.Narrow.Mode;
  Search.Size := Search.Narrow.Size;
  Search.Attr := Search.Narrow.Attr;
  Search.Name := Search.Narrow.Name;
end;

function FindFirst(const Path: UnicodeString; Attributes: LongInt; out Search: TUnicodeSearchRec): LongInt;
begin
  Search.ExcludeAttr := 0;
  Result := FindFirst(AnsiString(Path), Attributes, Search.Narrow);
  WidenFound(Search);
end;

function FindNext(var Search: TUnicodeSearchRec): LongInt;
begin
  Result := FindNext(Search.Narrow);
  WidenFound(Search);
end;

procedure FindClose(var Search: TUnicodeSearchRec);
begin
  FindClose(Search.Narrow);
end;

function FileGetSymLinkTarget(const Path: UnicodeString; out Link: TUnicodeSymLinkRec): Boolean;
var
  Narrow: TRawByteSymLinkRec;
begin
  Result := FileGetSymLinkTarget(AnsiString(Path), Narrow);
  Link.TargetName := Narrow.TargetName;
  Link.Size := Narrow.Size;
  Link.Attr := Narrow.Attr;
  Link.Mode := Narrow.Mode;
end;

function FileGetSymLinkTarget(const Path: UnicodeString; out Target: UnicodeString): Boolean;
var
  Link: TUnicodeSymLinkRec;
begin
  Result := FileGetSymLinkTarget(Path, Link);
  Target := Link.TargetName;
end;

function IncludeLeadingPathDelimiter(const Path: UnicodeString): UnicodeString;
begin
  Result := IncludeLeadingPathDelimiter(AnsiString(Path));
end;

function ExcludeLeadingPathDelimiter(const Path: UnicodeString): UnicodeString;
begin
  Result := ExcludeLeadingPathDelimiter(AnsiString(Path));
end;

function ExtractShortPathName(const Path: UnicodeString): UnicodeString;
begin
  Result := ExtractShortPathName(AnsiString(Path));
end;

function ExpandUNCFileName(const Path: UnicodeString): UnicodeString;
begin
  Result := ExpandUNCFileName(AnsiString(Path));
end;

procedure DoDirSeparators(var Path: UnicodeString);
begin
  Path := SetDirSeparators(Path);
end;

function ExpandFileNameCase(const Path: UnicodeString; out Match: TFilenameCaseMatch): UnicodeString;
begin
  Result := ExpandFileNameCase(AnsiString(Path), Match);
end;

function FileSearch(const Name, Folders: UnicodeString; Options: TFileSearchOptions): UnicodeString;
begin
  Result := FileSearch(AnsiString(Name), AnsiString(Folders), Options);
end;

function FileSearch(const Name, Folders: UnicodeString; ImplicitCurrentDir: Boolean): UnicodeString;
begin
  Result := FileSearch(AnsiString(Name), AnsiString(Folders), ImplicitCurrentDir);
end;

function ExeSearch(const Name, Folders: UnicodeString): UnicodeString;
begin
  Result := ExeSearch(AnsiString(Name), AnsiString(Folders));
end;

function GetFileAsString(const Path: UnicodeString): UnicodeString;
begin
  Result := GetFileAsString(Path, TEncoding.Unicode);
end;

function GetFileAsString(const Path: UnicodeString; Encoding: TEncoding): UnicodeString;
begin
  Result := Encoding.GetString(GetFileContents(AnsiString(Path)));
end;

function GetFileAsString(const Path: AnsiString; Encoding: TEncoding): AnsiString;
begin
  Result := Encoding.GetAnsiString(GetFileContents(Path));
end;
