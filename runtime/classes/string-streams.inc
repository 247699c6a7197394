{ The streams that hold text: TStringStream in an encoding, and TRawByteStringStream as it comes. }

function NextBytes(Stream: TStream; Count: LongInt): TBytes;
begin
  Result := nil;
  Count := Least(Count, Stream.Size - Stream.Position);
  if Count <= 0 then
    Exit;
  SetLength(Result, Count);
  Stream.ReadBuffer(Result[0], Count);
end;

procedure TStringStream.Start(const Initial: TBytes; Chosen: TEncoding; IsOwned: Boolean);
begin
  FEncoding := Chosen;
  FOwnsEncoding := IsOwned and not TEncoding.IsStandardEncoding(Chosen);
  inherited Create(Initial);
end;

constructor TStringStream.Create(const Initial: TBytes);
begin
  Start(Initial, TEncoding.Default, False);
end;

constructor TStringStream.Create(const S: string);
begin
  Start(BytesOf(S), TEncoding.Default, False);
end;

constructor TStringStream.Create(const S: string; Chosen: TEncoding; IsOwned: Boolean);
begin
  Start(Chosen.GetAnsiBytes(InSystemPage(S)), Chosen, IsOwned);
end;

constructor TStringStream.Create(const S: string; Page: LongInt);
begin
  Create(S, TEncoding.GetEncoding(Page), True);
end;

constructor TStringStream.Create(const S: UnicodeString);
begin
  Create(S, TEncoding.Unicode, False);
end;

constructor TStringStream.Create(const S: UnicodeString; Chosen: TEncoding; IsOwned: Boolean);
begin
  Start(Chosen.GetBytes(S), Chosen, IsOwned);
end;

constructor TStringStream.Create(const S: UnicodeString; Page: LongInt);
begin
  Create(S, TEncoding.GetEncoding(Page), True);
end;

constructor TStringStream.CreateRaw(const S: RawByteString);
var
  Page: TSystemCodePage;
begin
  Page := StringCodePage(S);
  if (Page = CP_ACP) or (Page = CP_NONE) or (Page = TEncoding.Default.CodePage) then
    Start(BytesOf(S), TEncoding.Default, False)
  else
    Start(BytesOf(S), TEncoding.GetEncoding(Page), True);
end;

destructor TStringStream.Destroy;
begin
  if FOwnsEncoding then
    FEncoding.Free;
  inherited Destroy;
end;

function TStringStream.GetDataString: string;
begin
  Result := FEncoding.GetAnsiString(FBytes, 0, Narrowed(Size));
end;

function TStringStream.GetUnicodeDataString: UnicodeString;
begin
  Result := FEncoding.GetString(FBytes, 0, Narrowed(Size));
end;

{ Counts are of bytes. }

function TStringStream.ReadAnsiString(Count: LongInt): string;
begin
  Result := FEncoding.GetAnsiString(NextBytes(Self, Count));
end;

function TStringStream.ReadString(Count: LongInt): string;
begin
  Result := ReadAnsiString(Count);
end;

function TStringStream.ReadUnicodeString(Count: LongInt): UnicodeString;
begin
  Result := FEncoding.GetString(NextBytes(Self, Count));
end;

{ Unlike other streams, this one writes no length. }
procedure TStringStream.WriteAnsiString(const S: string);
begin
  WriteBytes(Self, FEncoding.GetAnsiBytes(InSystemPage(S)));
end;

procedure TStringStream.WriteString(const S: string);
begin
  WriteAnsiString(S);
end;

procedure TStringStream.WriteUnicodeString(const S: UnicodeString);
begin
  WriteBytes(Self, FEncoding.GetBytes(S));
end;

constructor TRawByteStringStream.Create(const S: RawByteString);
begin
  inherited Create(BytesOf(S));
end;

function TRawByteStringStream.DataString: RawByteString;
begin
  SetString(Result, PChar(Memory), Size);
end;

function TRawByteStringStream.ReadString(Count: LongInt): RawByteString;
begin
  Result := ReadText(Self, Least(Count, Size - Position));
end;

procedure TRawByteStringStream.WriteString(const S: RawByteString);
begin
  WriteBlock(Self, PByte(S), Length(S));
end;
