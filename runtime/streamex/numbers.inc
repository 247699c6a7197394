{ TStreamHelper. Both targets keep the least significant byte first. }

function TStreamHelper.ReadWordLE: Word;
begin
  Result := ReadWord;
end;

function TStreamHelper.ReadWordBE: Word;
begin
  Result := SwapEndian(ReadWord);
end;

procedure TStreamHelper.WriteWordLE(Value: Word);
begin
  WriteWord(Value);
end;

procedure TStreamHelper.WriteWordBE(Value: Word);
begin
  WriteWord(SwapEndian(Value));
end;

function TStreamHelper.ReadDWordLE: LongWord;
begin
  Result := ReadDWord;
end;

function TStreamHelper.ReadDWordBE: LongWord;
begin
  Result := SwapEndian(ReadDWord);
end;

procedure TStreamHelper.WriteDWordLE(Value: LongWord);
begin
  WriteDWord(Value);
end;

procedure TStreamHelper.WriteDWordBE(Value: LongWord);
begin
  WriteDWord(SwapEndian(Value));
end;

function TStreamHelper.ReadQWordLE: QWord;
begin
  Result := ReadQWord;
end;

function TStreamHelper.ReadQWordBE: QWord;
begin
  Result := SwapEndian(ReadQWord);
end;

procedure TStreamHelper.WriteQWordLE(Value: QWord);
begin
  WriteQWord(Value);
end;

procedure TStreamHelper.WriteQWordBE(Value: QWord);
begin
  WriteQWord(SwapEndian(Value));
end;

function TStreamHelper.ReadSingle: Single;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

procedure TStreamHelper.WriteSingle(Value: Single);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

function TStreamHelper.ReadDouble: Double;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

procedure TStreamHelper.WriteDouble(Value: Double);
begin
  WriteBuffer(Value, SizeOf(Value));
end;
