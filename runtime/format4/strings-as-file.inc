{ A list of strings as a file. }

function Reason(Failure: LongInt): string;
begin
  case -Failure of
    2: Result := 'No such file or directory';
    13: Result := 'Permission denied';
    21: Result := 'Is a directory';
  else
    Result := 'Error ' + IntToStr(-Failure);
  end;
end;

procedure TStrings.LoadFromFile(const Path: string; IgnoreEncoding: Boolean);
const
  ToRead = 0;
  ByteOrderMark = #$EF#$BB#$BF;
var
  Handle, Got: LongInt;
  Buffer: array[0..4095] of Char;
  Chunk, Contents: string;
begin
  Handle := OsOpen(PChar(Path), ToRead);
  if Handle < 0 then
    raise EFOpenError.CreateFmt('Unable to open file "%s": %s', [Path, Reason(Handle)]);
  Contents := '';
  repeat
    Got := OsRead(Handle, @Buffer, SizeOf(Buffer));
    SetString(Chunk, @Buffer[0], Got);
    Contents := Contents + Chunk;
  until Got <= 0;
  OsClose(Handle);
  if Got < 0 then
    raise EFOpenError.CreateFmt('Unable to open file "%s": %s', [Path, Reason(Got)]);
  if not IgnoreEncoding and (Copy(Contents, 1, Length(ByteOrderMark)) = ByteOrderMark) then
    System.Delete(Contents, 1, Length(ByteOrderMark));
  BeginUpdate;
  try
    Text := Contents;
  finally
    EndUpdate;
  end;
end;

procedure TStrings.LoadFromFile(const Path: string);
begin
  LoadFromFile(Path, False);
end;

{ No byte order mark is written either way. }
procedure TStrings.SaveToFile(const Path: string; IgnoreEncoding: Boolean);
const
  ToCreate = 1;
var
  Handle: LongInt;
  Done: Int64;
  Rest: string;
begin
  Handle := OsOpen(PChar(Path), ToCreate);
  if Handle < 0 then
    raise EFCreateError.CreateFmt('Unable to create file "%s": %s', [Path, Reason(Handle)]);
  Rest := Lines;
  repeat
    Done := OsWrite(Handle, PChar(Rest), Length(Rest));
    System.Delete(Rest, 1, Done);
  until (Rest = '') or (Done <= 0);
  OsClose(Handle);
  if Rest <> '' then
    raise EStreamError.Create('Stream write error');
end;

procedure TStrings.SaveToFile(const Path: string);
begin
  SaveToFile(Path, False);
end;
