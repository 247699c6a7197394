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
const
  Shape = '{........-....-....-....-............}';
var
  I: SizeInt;
begin
  Result := Length(S) = Length(Shape);
  for I := 1 to Length(S) do
    Result := Result and ((Shape[I] = '.') and (UpCase(S[I]) in ['0'..'9', 'A'..'F']) or
      (Shape[I] <> '.') and (S[I] = Shape[I]));
  if not Result then
    Exit;
  Guid.D1 := StrToQWord('$' + Copy(S, 2, 8));
  Guid.D2 := StrToQWord('$' + Copy(S, 11, 4));
  Guid.D3 := StrToQWord('$' + Copy(S, 16, 4));
  PQWord(@Guid.D4[0])^ := SwapEndian(StrToQWord('$' + Copy(S, 21, 4) + Copy(S, 26, 12)));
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
