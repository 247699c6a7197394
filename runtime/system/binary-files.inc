{ Opening, closing and seeking in typed and untyped files. They have no buffer. }

const
  FromStart = 0;
  FromHere = 1;
  FromEnd = 2;

procedure Assign(out F: file; const Name: AnsiString);
begin
  AssignName(FileRec(F), Name);
end;

procedure AssignFile(out F: file; const Name: AnsiString);
begin
  AssignName(FileRec(F), Name);
end;

procedure Close(var F: file);
begin
  if IsUsable(FileRec(F)) then
    CloseHandle(FileRec(F));
end;

procedure CloseFile(var F: file);
begin
  Close(F);
end;

procedure OpenBinary(var F: FileRec; How: TOpenMode; Mode: LongInt; RecordSize: Int64);
begin
  if IsOpen(F) and IsUsable(F) then
    CloseHandle(F);
  if not IsClosed(F) then
    Exit;
  if RecordSize <= 0 then
    SetIoError(ErrorNotFound)
  else if OpenHandle(F, How) then
  begin
    F.Mode := Mode;
    F.RecSize := RecordSize;
  end;
end;

procedure ResetBinary(var F: FileRec; RecordSize: Int64);
begin
  case FileMode and 3 of
    0: OpenBinary(F, OpenToRead, fmInput, RecordSize);
    1: OpenBinary(F, OpenToUpdate, fmOutput, RecordSize);
  else
    OpenBinary(F, OpenToUpdate, fmInOut, RecordSize);
  end;
end;

procedure Reset(var F: file; RecordSize: LongInt);
begin
  ResetBinary(FileRec(F), RecordSize);
end;

procedure Rewrite(var F: file; RecordSize: LongInt);
begin
  OpenBinary(FileRec(F), CreateToUpdate, fmInOut, RecordSize);
end;

procedure ResetTyped(var F: TypedFile; RecordSize: Int64);
begin
  ResetBinary(FileRec(F), RecordSize);
end;

procedure RewriteTyped(var F: TypedFile; RecordSize: Int64);
begin
  OpenBinary(FileRec(F), CreateToUpdate, fmInOut, RecordSize);
end;

procedure Erase(var F: file);
begin
  EraseFile(FileRec(F));
end;

procedure Rename(var F: file; const Name: AnsiString);
begin
  RenameFile(FileRec(F), Name);
end;

{ The new position in bytes, or 0 after an error. }
function SeekBytes(const F: FileRec; Offset: Int64; Whence: LongInt): Int64;
begin
  if not IsUsable(F) then
    Exit(0);
  Result := OsSeek(F.Handle, Offset, Whence);
  if not Succeeded(Result) then
    Result := 0;
end;

procedure Seek(var F: file; Position: Int64);
begin
  if IsUsable(FileRec(F)) then
    SeekBytes(FileRec(F), Position * FileRec(F).RecSize, FromStart);
end;

function FilePos(var F: file): Int64;
begin
  Result := SeekBytes(FileRec(F), 0, FromHere);
  if Result > 0 then
    Result := Result div FileRec(F).RecSize;
end;

function FileSize(var F: file): Int64;
var
  Here: Int64;
begin
  Here := SeekBytes(FileRec(F), 0, FromHere);
  Result := SeekBytes(FileRec(F), 0, FromEnd);
  SeekBytes(FileRec(F), Here, FromStart);
  if Result > 0 then
    Result := Result div FileRec(F).RecSize;
end;

function Eof(var F: file): Boolean;
begin
  Result := IsUsable(FileRec(F)) and (FilePos(F) >= FileSize(F));
end;

procedure Truncate(var F: file);
begin
  if FileRec(F).Mode = fmInput then
    SetIoError(ErrorNotOpen);
  if IsUsable(FileRec(F)) then
    Succeeded(OsTruncate(FileRec(F).Handle, FilePos(F) * FileRec(F).RecSize));
end;
