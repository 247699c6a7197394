{ Paths and masks, as text. }

function IsSeparator(const Path: AnsiString; At: SizeInt): Boolean;
begin
  Result := (At >= 1) and (At <= Length(Path)) and (Path[At] in AllowDirectorySeparators);
end;

function LastSeparator(const Path: AnsiString): SizeInt;
begin
  Result := Length(Path);
  while (Result > 0) and not (Path[Result] in AllowDirectorySeparators + AllowDriveSeparators) do
    Dec(Result);
end;

function WithSlashes(const Path: AnsiString): AnsiString;
var
  At: SizeInt;
begin
  Result := Path;
  for At := 1 to Length(Result) do
    if IsSeparator(Result, At) and (Result[At] <> '/') then
      Result[At] := '/';
end;

function AsFolder(const Path: AnsiString): AnsiString;
begin
  Result := Path;
  if not IsSeparator(Result, Length(Result)) then
    Result := Result + '/';
end;

{ Moves At past the next part of List, and past the divider that ends it. }
function TakePart(const List: AnsiString; var At: SizeInt; const Dividers: ShortString): AnsiString;
var
  Start: SizeInt;
begin
  Start := At;
  while (At <= Length(List)) and (Pos(List[At], Dividers) = 0) do
    Inc(At);
  Result := Copy(List, Start, At - Start);
  Inc(At);
end;

function AbsolutePath(const Path: AnsiString): AnsiString;
var
  Whole, Name: AnsiString;
  At: SizeInt;
begin
  Whole := WithSlashes(Path);
  if Copy(Whole + '/', 1, 2) = '~/' then
    Whole := AnsiString(ValueOfVariable('HOME')) + Copy(Whole, 2, Length(Whole))
  else if not IsSeparator(Whole, 1) then
  begin
    GetDir(0, Name);
    Whole := Name + '/' + Whole;
  end;
  Result := '';
  At := 1;
  while At <= Length(Whole) do
  begin
    Name := TakePart(Whole, At, '/');
    if Name = '..' then
      Result := Copy(Result, 1, LastSeparator(Result) - 1)
    else if (Name <> '') and (Name <> '.') then
      Result := Result + '/' + Name;
  end;
  { Two leading separators are kept, unless .. has led back to the root. }
  if IsSeparator(Path, 1) and IsSeparator(Path, 2) and ((Result <> '') or (Pos('..', Path) = 0)) then
    Result := '/' + Result;
  if (Result = '') or (Path = '') or IsSeparator(Path, Length(Path)) then
    Result := Result + '/';
end;

function HasWildcards(const Mask: AnsiString): Boolean;
begin
  Result := (Pos('*', Mask) > 0) or (Pos('?', Mask) > 0);
end;

{ What a ? stands for: a byte, or where names are known to be UTF-8, a letter with its accents. }
function SizeOfLetter(Name: PChar): SizeInt;
begin
  Result := 1;
  if DefaultFileSystemCodePage = CP_UTF8 then
    Result := Utf8CodePointLen(Name, StrLen(Name), True);
  if Result < 1 then
    Result := 1;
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
    else if Mask^ = '?' then
    begin
      Inc(Mask);
      Inc(Name, SizeOfLetter(Name));
    end
    else if Mask^ = Name^ then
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
