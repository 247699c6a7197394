{ A list of strings in a stream or a file. The overloads call one another as fpc's do, which descendants rely on. }

procedure KeepEncoding(var Kept: TEncoding; Value: TEncoding);
begin
  if Value = Kept then
    Exit;
  if (Value <> nil) and not TEncoding.IsStandardEncoding(Value) then
    Value := Value.Clone;
  if (Kept <> nil) and not TEncoding.IsStandardEncoding(Kept) then
    Kept.Free;
  Kept := Value;
end;

function TStrings.GetDefaultEncoding: TEncoding;
begin
  Result := FDefaultEncoding;
  if Result = nil then
    Result := TEncoding.Default;
end;

procedure TStrings.SetDefaultEncoding(Value: TEncoding);
begin
  KeepEncoding(FDefaultEncoding, Value);
end;

procedure TStrings.Replace(const NewText: string);
begin
  BeginUpdate;
  try
    SetTextStr(NewText);
  finally
    EndUpdate;
  end;
end;

{ Without an encoding, a byte order mark chooses one. The list remembers both, so as to be saved as it came. }
procedure TStrings.LoadFromStream(Stream: TStream; Chosen: TEncoding);
var
  Bytes: TBytes;
  MarkSize: LongInt;
  Decoded: string;
begin
  Bytes := RestOf(Stream);
  MarkSize := TEncoding.GetBufferEncoding(Bytes, Chosen, DefaultEncoding);
  Decoded := Chosen.GetAnsiString(Bytes, MarkSize, Narrowed(Length(Bytes) - MarkSize));
  Bytes := nil;
  KeepEncoding(FEncoding, Chosen);
  if soPreserveBOM in FOptions then
    WriteBOM := MarkSize > 0;
  Replace(Decoded);
end;

procedure TStrings.LoadFromStream(Stream: TStream; IgnoreEncoding: Boolean);
var
  Bytes: TBytes;
  Contents: string;
begin
  if not IgnoreEncoding then
  begin
    LoadFromStream(Stream, nil);
    Exit;
  end;
  Bytes := RestOf(Stream);
  SetString(Contents, PChar(Bytes), Length(Bytes));
  Bytes := nil;
  Replace(Contents);
end;

procedure TStrings.LoadFromStream(Stream: TStream);
begin
  LoadFromStream(Stream, False);
end;

procedure TStrings.SaveToStream(Stream: TStream; Chosen: TEncoding);
var
  Contents: string;
begin
  if Chosen = nil then
    Chosen := DefaultEncoding;
  if WriteBOM then
    WriteBytes(Stream, Chosen.GetPreamble);
  Contents := Lines;
  WriteBytes(Stream, Chosen.GetAnsiBytes(Contents, 1, Narrowed(Length(Contents))));
end;

procedure TStrings.SaveToStream(Stream: TStream; IgnoreEncoding: Boolean);
var
  Contents: string;
begin
  if not IgnoreEncoding then
  begin
    SaveToStream(Stream, FEncoding);
    Exit;
  end;
  Contents := Lines;
  WriteBlock(Stream, PByte(Contents), Length(Contents));
end;

procedure TStrings.SaveToStream(Stream: TStream);
begin
  SaveToStream(Stream, False);
end;

procedure TStrings.LoadFromFile(const Path: string);
begin
  LoadFromFile(Path, False);
end;

procedure TStrings.LoadFromFile(const Path: string; IgnoreEncoding: Boolean);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(Path, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream, IgnoreEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.LoadFromFile(const Path: string; Chosen: TEncoding);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(Path, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream, Chosen);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToFile(const Path: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(Path, fmCreate);
  try
    SaveToStream(Stream);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToFile(const Path: string; IgnoreEncoding: Boolean);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(Path, fmCreate);
  try
    SaveToStream(Stream, IgnoreEncoding);
  finally
    Stream.Free;
  end;
end;

procedure TStrings.SaveToFile(const Path: string; Chosen: TEncoding);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(Path, fmCreate);
  try
    SaveToStream(Stream, Chosen);
  finally
    Stream.Free;
  end;
end;
