{ The readers of lines. A line ends in LF, CR or both, and its bytes are left as they are. }

constructor TTextReader.Create;
begin
  inherited Create;
end;

function TTextReader.ReadLine: string;
begin
  ReadLine(Result);
end;

constructor TStreamReader.Create(Stream: TStream; BufferSize: LongInt; IsOwned: Boolean);
begin
  if Stream = nil then
    raise EArgumentException.CreateFmt(SParamIsNil, ['AStream']);
  FStream := Stream;
  FOwnsStream := IsOwned;
  if BufferSize < MIN_BUFFER_SIZE then
    BufferSize := MIN_BUFFER_SIZE;
  SetLength(FBuffer, BufferSize);
end;

constructor TStreamReader.Create(Stream: TStream);
begin
  Create(Stream, BUFFER_SIZE, False);
end;

destructor TStreamReader.Destroy;
begin
  Close;
  inherited Destroy;
end;

procedure TStreamReader.Close;
begin
  FIsClosed := True;
  if FOwnsStream then
    FreeAndNil(FStream);
end;

procedure TStreamReader.Reset;
begin
  FAt := 0;
  FStop := 0;
  if FStream <> nil then
    FStream.Position := 0;
end;

{ Fills the buffer if that is used up. }
function TStreamReader.IsEof: Boolean;
begin
  if not FIsClosed and (FAt >= FStop) then
  begin
    FAt := 0;
    FStop := FStream.Read(FBuffer[0], Length(FBuffer));
  end;
  Result := FIsClosed or (FAt >= FStop);
end;

procedure TStreamReader.ReadLine(out Line: string);
var
  First: LongInt;
  Part: string;
  Ending: Char;
begin
  Line := '';
  while not IsEof do
  begin
    First := FAt;
    while (FAt < FStop) and not (FBuffer[FAt] in [#10, #13]) do
      Inc(FAt);
    SetString(Part, @FBuffer[First], FAt - First);
    Line := Line + Part;
    if FAt = FStop then
      Continue;
    Ending := FBuffer[FAt];
    Inc(FAt);
    if (Ending = #13) and not IsEof and (FBuffer[FAt] = #10) then
      Inc(FAt);
    Exit;
  end;
end;

destructor TOwnStreamReader.Destroy;
begin
  FReader.Free;
  inherited Destroy;
end;

function TOwnStreamReader.IsEof: Boolean;
begin
  Result := FReader.IsEof;
end;

procedure TOwnStreamReader.Reset;
begin
  FReader.Reset;
end;

procedure TOwnStreamReader.Close;
begin
  FReader.Close;
end;

procedure TOwnStreamReader.ReadLine(out Line: string);
begin
  FReader.ReadLine(Line);
end;

constructor TStringReader.Create(const S: string; BufferSize: LongInt);
begin
  FReader := TStreamReader.Create(TRawByteStringStream.Create(S), BufferSize, True);
end;

constructor TStringReader.Create(const S: string);
begin
  Create(S, BUFFER_SIZE);
end;

constructor TFileReader.Create(const Path: TFileName; Mode: Word; Rights: LongWord; BufferSize: LongInt);
begin
  FReader := TStreamReader.Create(TFileStream.Create(Path, Mode, Rights), BufferSize, True);
end;

constructor TFileReader.Create(const Path: TFileName; Mode: Word; BufferSize: LongInt);
begin
  Create(Path, Mode, FILE_RIGHTS, BufferSize);
end;

constructor TFileReader.Create(const Path: TFileName; BufferSize: LongInt);
begin
  Create(Path, fmOpenRead or fmShareDenyWrite, BufferSize);
end;

constructor TFileReader.Create(const Path: TFileName);
begin
  Create(Path, BUFFER_SIZE);
end;
