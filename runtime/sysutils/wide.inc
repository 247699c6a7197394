{ The bodies of wide-headings.inc. Narrowing loses nothing, so most go by way of an AnsiString. }

function UpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := UpperCase(AnsiString(S));
end;

function LowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := LowerCase(AnsiString(S));
end;

function Trim(const S: UnicodeString): UnicodeString;
begin
  Result := Trim(AnsiString(S));
end;

function TrimLeft(const S: UnicodeString): UnicodeString;
begin
  Result := TrimLeft(AnsiString(S));
end;

function TrimRight(const S: UnicodeString): UnicodeString;
begin
  Result := TrimRight(AnsiString(S));
end;

function CharInSet(C: WideChar; const Chars: TSysCharSet): Boolean;
begin
  Result := (Ord(C) <= 255) and (Chr(Ord(C)) in Chars);
end;

function GetEnvironmentVariable(const Name: UnicodeString): UnicodeString;
begin
  Result := GetEnvironmentVariable(AnsiString(Name));
end;

function IsPathDelimiter(const Path: UnicodeString; Index: SizeInt): Boolean;
begin
  Result := (Index >= 1) and (Index <= Length(Path)) and (Path[Index] < #128) and IsSeparator(Chr(Ord(Path[Index])), 1);
end;

function ExtractFilePath(const Path: UnicodeString): UnicodeString;
begin
  Result := ExtractFilePath(AnsiString(Path));
end;

function ExtractFileName(const Path: UnicodeString): UnicodeString;
begin
  Result := ExtractFileName(AnsiString(Path));
end;

function ExtractFileDir(const Path: UnicodeString): UnicodeString;
begin
  Result := ExtractFileDir(AnsiString(Path));
end;

function ExtractFileDrive(const Path: UnicodeString): UnicodeString;
begin
  Result := ExtractFileDrive(AnsiString(Path));
end;

function ExtractFileExt(const Path: UnicodeString): UnicodeString;
begin
  Result := ExtractFileExt(AnsiString(Path));
end;

function ExpandFileName(const Path: UnicodeString): UnicodeString;
begin
  Result := ExpandFileName(AnsiString(Path));
end;

function IncludeTrailingPathDelimiter(const Path: UnicodeString): UnicodeString;
begin
  Result := IncludeTrailingPathDelimiter(AnsiString(Path));
end;

function ExcludeTrailingPathDelimiter(const Path: UnicodeString): UnicodeString;
begin
  Result := ExcludeTrailingPathDelimiter(AnsiString(Path));
end;

function IncludeTrailingBackslash(const Path: UnicodeString): UnicodeString;
begin
  Result := IncludeTrailingBackslash(AnsiString(Path));
end;

function ExcludeTrailingBackslash(const Path: UnicodeString): UnicodeString;
begin
  Result := ExcludeTrailingBackslash(AnsiString(Path));
end;

function SetDirSeparators(const Path: UnicodeString): UnicodeString;
begin
  Result := SetDirSeparators(AnsiString(Path));
end;

function ChangeFileExt(const Path, Extension: UnicodeString): UnicodeString;
begin
  Result := ChangeFileExt(AnsiString(Path), AnsiString(Extension));
end;

function ExtractRelativePath(const Base, Path: UnicodeString): UnicodeString;
begin
  Result := ExtractRelativePath(AnsiString(Base), AnsiString(Path));
end;

function ConcatPaths(const Paths: array of UnicodeString): UnicodeString;
var
  Narrow: TStringArray;
  I: SizeInt;
begin
  SetLength(Narrow, Length(Paths));
  for I := 0 to High(Paths) do
    Narrow[I] := Paths[I];
  Result := ConcatPaths(Narrow);
end;

function StrPas(P: PWideChar): UnicodeString;
begin
  Result := P;
end;

function StrPCopy(Target: PWideChar; const Source: UnicodeString): PWideChar;
begin
  Result := StrCopy(Target, PWideChar(Source));
end;

function StrPLCopy(Target: PWideChar; const Source: UnicodeString; Limit: SizeUInt): PWideChar;
begin
  Result := StrLCopy(Target, PWideChar(Source), Limit);
end;

function WideStrAlloc(Size: LongWord): PWideChar;
begin
  Result := PWideChar(StrAlloc(Size * SizeOf(WideChar)));
end;

{ In bytes, as in fpc. }
function StrBufSize(P: PWideChar): LongWord;
begin
  Result := StrBufSize(PChar(P));
end;

function StrNew(P: PWideChar): PWideChar;
begin
  Result := nil;
  if P <> nil then
    Result := StrCopy(WideStrAlloc(StrLen(P) + 1), P);
end;

procedure StrDispose(P: PWideChar);
begin
  StrDispose(PChar(P));
end;
