{ Strings as bytes: their characters' sizes, arrays of bytes, and strings on the heap. }

function ByteType(const S: AnsiString; Index: SizeUInt): TMbcsByteType;
begin
  Result := mbSingleByte;
end;

function StrByteType(P: PChar; Index: SizeUInt): TMbcsByteType;
begin
  Result := mbSingleByte;
end;

function ByteToCharIndex(const S: AnsiString; Index: SizeInt): SizeInt;
begin
  Result := Index;
end;

function ByteToCharLen(const S: AnsiString; Limit: SizeInt): SizeInt;
begin
  Result := Length(S);
  if Limit < Result then
    Result := Limit;
end;

function CharToByteLen(const S: AnsiString; Limit: SizeInt): SizeInt;
begin
  Result := ByteToCharLen(S, Limit);
end;

{ fpc's gives the whole length, so that StrNextChar goes to the end. }
function StrCharLength(P: PChar): SizeInt;
begin
  Result := StrLen(P);
end;

function StrNextChar(P: PChar): PChar;
begin
  Result := P + StrCharLength(P);
end;

function IsLeadChar(C: Char): Boolean;
begin
  Result := C in LeadBytes;
end;

function IsLeadChar(C: Byte): Boolean;
begin
  Result := Chr(C) in LeadBytes;
end;

function IsLeadChar(C: WideChar): Boolean;
begin
  Result := (Ord(C) >= $D800) and (Ord(C) <= $DFFF);
end;

function BytesOf(const S: RawByteString): TBytes;
begin
  Result := nil;
  SetLength(Result, Length(S));
  Move(Pointer(S)^, Pointer(Result)^, Length(S));
end;

function BytesOf(const S: UnicodeString): TBytes;
begin
  Result := BytesOf(AnsiString(S));
end;

function BytesOf(C: Char): TBytes;
begin
  Result := [Ord(C)];
end;

function BytesOf(C: WideChar): TBytes;
begin
  Result := BytesOf(UnicodeString(C));
end;

function StringOf(const Bytes: TBytes): UnicodeString;
var
  Narrow: AnsiString;
begin
  SetString(Narrow, PChar(Bytes), Length(Bytes));
  Result := Narrow;
end;

function ByteLength(const S: UnicodeString): LongInt;
begin
  Result := Length(S) * SizeOf(WideChar);
end;

function NewStr(const S: AnsiString): PString;
begin
  if S = '' then
    Exit(nil);
  New(Result);
  Result^ := S;
end;

procedure DisposeStr(P: PString);
begin
  if (P <> nil) and (P <> NullStr) then
    Dispose(P);
end;

procedure DisposeStr(P: PShortString);
begin
  FreeMem(P);
end;

procedure AssignStr(var P: PString; const S: AnsiString);
begin
  if (P = nil) or (P = NullStr) then
    P := NewStr(S)
  else
    P^ := S;
end;

function CompareMemRange(A, B: Pointer; Count: PtrUInt): LongInt;
var
  At: SizeInt;
begin
  for At := 0 to SizeInt(Count) - 1 do
    if PByte(A)[At] <> PByte(B)[At] then
      Exit(LongInt(PByte(A)[At]) - PByte(B)[At]);
  Result := 0;
end;
