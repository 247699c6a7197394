{ GUIDs, and their text. }

function IsEqualGUID(const A, B: TGuid): Boolean;
begin
  Result := CompareMem(@A, @B, SizeOf(TGuid));
end;

function GUIDToString(const Guid: TGuid): AnsiString;
begin
  with Guid do
    Result := '{' + IntToHex(D1) + '-' + IntToHex(D2) + '-' + IntToHex(D3) + '-' +
      IntToHex(SwapEndian(PWord(@D4[0])^)) + '-' + HexStr(SwapEndian(PQWord(@D4[0])^), 12) + '}';
end;

function TryStringToGUID(const S: AnsiString; out Guid: TGuid): Boolean;
begin
  Result := ParseGuid(S, Guid);
end;

function StringToGUID(const S: AnsiString): TGuid;
begin
  if not TryStringToGUID(S, Result) then
    CannotConvert(S, 'is not a valid GUID value');
end;

function GuidCase(const Guid: TGuid; const Choices: array of TGuid): LongInt;
begin
  Result := High(Choices);
  while (Result >= 0) and not IsEqualGUID(Guid, Choices[Result]) do
    Dec(Result);
end;
