{ TGuidHelper. The order of bytes concerns only the three numbers that a GUID starts with. }

class function TGuidHelper.Create(const Data; BigEndian: Boolean): TGuid;
begin
  Result := TGuid(Data);
  if BigEndian then
    with Result do
    begin
      D1 := SwapEndian(D1);
      D2 := SwapEndian(D2);
      D3 := SwapEndian(D3);
    end;
end;

class function TGuidHelper.Create(const Data; Order: TEndian): TGuid;
begin
  Result := Create(Data, Order = TEndian.Big);
end;

class function TGuidHelper.Create(const Bytes: array of Byte; Start: LongWord; BigEndian: Boolean): TGuid;
begin
  if Length(Bytes) - Int64(Start) < SizeOf(TGuid) then
    raise EConvertError.Create('A GUID needs 16 bytes');
  Result := Create(Bytes[Start], BigEndian);
end;

class function TGuidHelper.Create(const Bytes: TBytes; Start: LongWord; Order: TEndian): TGuid;
begin
  Result := Create(Bytes, Start, Order = TEndian.Big);
end;

class function TGuidHelper.Create(const Bytes: TBytes; Order: TEndian): TGuid;
begin
  Result := Create(Bytes, 0, Order);
end;

class function TGuidHelper.Create(const S: AnsiString): TGuid;
begin
  Result := StringToGUID(S);
end;

class function TGuidHelper.Create(A: LongInt; B, C: SmallInt; const D: TBytes): TGuid;
begin
  if Length(D) <> SizeOf(Result.D4) then
    raise EConvertError.Create('The last part of a GUID has 8 bytes');
  Result.D1 := A;
  Result.D2 := B;
  Result.D3 := C;
  Move(D[0], Result.D4, Length(D));
end;

class function TGuidHelper.Create(A: LongInt; B, C: SmallInt; D, E, F, G, H, I, J, K: Byte): TGuid;
begin
  Result := Create(A, B, C, TBytes.Create(D, E, F, G, H, I, J, K));
end;

class function TGuidHelper.Create(A: LongWord; B, C: Word; D, E, F, G, H, I, J, K: Byte): TGuid;
begin
  Result := Create(A, B, C, TBytes.Create(D, E, F, G, H, I, J, K));
end;

class function TGuidHelper.NewGuid: TGuid;
begin
  CreateGUID(Result);
end;

function TGuidHelper.ToByteArray(Order: TEndian): TBytes;
begin
  Result := nil;
  SetLength(Result, SizeOf(Self));
  PGuid(Result)^ := Create(Self, Order);
end;

function TGuidHelper.ToString(SkipBrackets: Boolean): AnsiString;
begin
  Result := GUIDToString(Self);
  if SkipBrackets then
    Result := Copy(Result, 2, Length(Result) - 2);
end;
