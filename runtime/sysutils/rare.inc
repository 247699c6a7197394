{ The bodies of rare-headings.inc. }

function ReportOf(Raised: TObject; Address: Pointer): AnsiString;
begin
  Result := 'Exception at ' + HexStr(Address) + ': ' + Raised.ClassName;
  if Raised is Exception then
    Result := Result + ':' + LineEnding + Exception(Raised).Message;
  if Result[Length(Result)] <> '.' then
    Result := Result + '.';
end;

function ExceptionErrorMessage(Raised: TObject; Address: Pointer; Buffer: PChar; Size: LongInt): LongInt;
var
  Report: AnsiString;
begin
  Report := Copy(ReportOf(Raised, Address), 1, Size);
  Result := Length(Report);
  Move(Pointer(Report)^, Buffer^, Result);
end;

procedure ShowException(Raised: TObject; Address: Pointer);
begin
  WriteLn(ReportOf(Raised, Address));
end;

function ExceptFrameCount: LongInt;
var
  Frames: PCodePointer;
begin
  Result := CallersOfRaise(Frames);
end;

function ExceptFrames: PCodePointer;
begin
  CallersOfRaise(Result);
end;

{ For characters of either Width. }
function CutIntoFolders(Path: PByte; Count: SizeInt; Width: LongInt; Folders: PPointer; Room: SizeInt): LongInt;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 1 to Count - 1 do
  begin
    if ((Width = 1) or (Path[1] = 0)) and (Chr(Path^) in AllowDirectorySeparators) and (Result < Room) then
    begin
      Path^ := 0;
      Folders[Result] := Path + Width;
      Inc(Result);
    end;
    Inc(Path, Width);
  end;
  if Result = 0 then
    Result := -1;
end;

function GetDirs(var Path: RawByteString; var Folders: array of PChar): LongInt;
begin
  UniqueString(Path);
  Result := CutIntoFolders(Pointer(Path), Length(Path), SizeOf(Char), @Folders, Length(Folders));
end;

function GetDirs(var Path: AnsiString; var Folders: array of PChar): LongInt;
begin
  Result := GetDirs(RawByteString(Path), Folders);
end;

function GetDirs(var Path: UnicodeString; var Folders: array of PWideChar): LongInt;
begin
  UniqueString(Path);
  Result := CutIntoFolders(Pointer(Path), Length(Path), SizeOf(WideChar), @Folders, Length(Folders));
end;

function GetDriveIDFromLetter(const Drive: AnsiString): Byte;
begin
  Result := 0;
  if UpCase(CharAt(Drive, 1)) in ['A'..'Z'] then
    Result := Ord(UpCase(Drive[1])) - Ord('A') + 1;
end;

function GetModuleName(Module: PtrUInt): AnsiString;
begin
  Result := '';
end;

function LoadStr(Id: LongInt): AnsiString;
begin
  Result := '';
end;
