{ TWriter: single values, which its driver writes. }

constructor TWriter.Create(Given: TAbstractObjectWriter);
begin
  FDriver := Given;
end;

constructor TWriter.Create(Stream: TStream; BufferSize: LongInt);
begin
  FDriver := CreateDriver(Stream, BufferSize);
  FOwnsDriver := True;
end;

destructor TWriter.Destroy;
begin
  if FOwnsDriver then
    FDriver.Free;
  inherited Destroy;
end;

function TWriter.CreateDriver(Stream: TStream; BufferSize: LongInt): TAbstractObjectWriter;
begin
  Result := TBinaryObjectWriter.Create(Stream, BufferSize);
end;

procedure TWriter.SetRoot(Value: TComponent);
begin
  inherited SetRoot(Value);
  FLookupRoot := Value;
end;

procedure TWriter.FlushBuffer;
begin
  FDriver.FlushBuffer;
end;

procedure TWriter.Write(const Buffer; Count: LongInt);
begin
  FDriver.Write(Buffer, Count);
end;

procedure TWriter.WriteSignature;
begin
  FDriver.WriteSignature;
end;

procedure TWriter.WriteListBegin;
begin
  FDriver.BeginList;
end;

procedure TWriter.WriteListEnd;
begin
  FDriver.EndList;
end;

procedure TWriter.WriteBoolean(Value: Boolean);
begin
  FDriver.WriteBoolean(Value);
end;

procedure TWriter.WriteChar(Value: Char);
begin
  FDriver.WriteString(Value);
end;

procedure TWriter.WriteWideChar(Value: WideChar);
begin
  FDriver.WriteWideString(Value);
end;

procedure TWriter.WriteInteger(Value: LongInt);
begin
  FDriver.WriteInteger(Value);
end;

procedure TWriter.WriteInteger(Value: Int64);
begin
  FDriver.WriteInteger(Value);
end;

procedure TWriter.WriteFloat(const Value: Extended);
begin
  FDriver.WriteFloat(Value);
end;

procedure TWriter.WriteSingle(const Value: Single);
begin
  FDriver.WriteSingle(Value);
end;

procedure TWriter.WriteDate(const Value: TDateTime);
begin
  FDriver.WriteDate(Value);
end;

procedure TWriter.WriteCurrency(const Value: Currency);
begin
  FDriver.WriteCurrency(Value);
end;

procedure TWriter.WriteIdent(const Ident: string);
begin
  FDriver.WriteIdent(Ident);
end;

procedure TWriter.WriteSet(Value: LongInt; EnumType: Pointer);
begin
  FDriver.WriteSet(Value, EnumType);
end;

procedure TWriter.WriteString(const Value: string);
begin
  FDriver.WriteString(Value);
end;

procedure TWriter.WriteWideString(const Value: WideString);
begin
  FDriver.WriteWideString(Value);
end;

procedure TWriter.WriteUnicodeString(const Value: UnicodeString);
begin
  FDriver.WriteUnicodeString(Value);
end;
