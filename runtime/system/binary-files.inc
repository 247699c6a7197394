{ Opening, closing and seeking in typed and untyped files. They have no buffer. }

const
  FromStart = 0;
  FromHere = 1;
  FromEnd = 2;

procedure Assign(out F: file; const Name: AnsiString);
begin
  AssignName(PFile(@F)^, Name);
end;

procedure AssignFile(out F: file; const Name: AnsiString);
begin
  AssignName(PFile(@F)^, Name);
end;

procedure Close(var F: file);
begin
  if IsUsable(PFile(@F)^) then
    CloseHandle(PFile(@F)^);
end;

procedure CloseFile(var F: file);
begin
  Close(F);
end;

procedure OpenBinary(var F: TFile; Mode: TOpenMode; State: TFileState; RecordSize: Int64);
begin
  if (F.State > Closed) and IsUsable(F) then
    CloseHandle(F);
  if (RecordSize <= 0) and IsNamed(F) then
    SetIoError(ErrorNotFound);
  if OpenHandle(F, Mode, State) then
    F.RecordSize := RecordSize;
end;

procedure ResetBinary(var F: TFile; RecordSize: Int64);
begin
  case FileMode and 3 of
    0: OpenBinary(F, OpenToRead, Reading, RecordSize);
    1: OpenBinary(F, OpenToUpdate, Writing, RecordSize);
  else
    OpenBinary(F, OpenToUpdate, Updating, RecordSize);
  end;
end;

procedure Reset(var F: file; RecordSize: LongInt);
begin
  ResetBinary(PFile(@F)^, RecordSize);
end;

procedure Rewrite(var F: file; RecordSize: LongInt);
begin
  OpenBinary(PFile(@F)^, CreateToUpdate, Updating, RecordSize);
end;

procedure ResetTyped(var F: TypedFile; RecordSize: Int64);
begin
  ResetBinary(PFile(@F)^, RecordSize);
end;

procedure RewriteTyped(var F: TypedFile; RecordSize: Int64);
begin
  OpenBinary(PFile(@F)^, CreateToUpdate, Updating, RecordSize);
end;

procedure Erase(var F: file);
begin
  EraseFile(PFile(@F)^);
end;

procedure Rename(var F: file; const Name: AnsiString);
begin
  RenameFile(PFile(@F)^, Name);
end;

{ The new position in bytes, or 0 after an error. }
function SeekBytes(const F: TFile; Offset: Int64; Whence: LongInt): Int64;
begin
  if not IsUsable(F) then
    Exit(0);
  Result := OsSeek(F.Handle, Offset, Whence);
  if not Succeeded(Result) then
    Result := 0;
end;

procedure Seek(var F: file; Position: Int64);
begin
  if IsUsable(PFile(@F)^) then
    SeekBytes(PFile(@F)^, Position * PFile(@F)^.RecordSize, FromStart);
end;

function FilePos(var F: file): Int64;
begin
  Result := SeekBytes(PFile(@F)^, 0, FromHere);
  if Result > 0 then
    Result := Result div PFile(@F)^.RecordSize;
end;

function FileSize(var F: file): Int64;
var
  Here: Int64;
begin
  Here := SeekBytes(PFile(@F)^, 0, FromHere);
  Result := SeekBytes(PFile(@F)^, 0, FromEnd);
  SeekBytes(PFile(@F)^, Here, FromStart);
  if Result > 0 then
    Result := Result div PFile(@F)^.RecordSize;
end;

function Eof(var F: file): Boolean;
begin
  Result := IsUsable(PFile(@F)^) and (FilePos(F) >= FileSize(F));
end;

procedure Truncate(var F: file);
begin
  if PFile(@F)^.State = Reading then
    SetIoError(ErrorNotOpen);
  if IsUsable(PFile(@F)^) then
    Succeeded(OsTruncate(PFile(@F)^.Handle, FilePos(F) * PFile(@F)^.RecordSize));
end;
