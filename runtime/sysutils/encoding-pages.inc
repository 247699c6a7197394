{ The descendants of TEncoding. Each is a code page, and UTF-7 and UTF-16 in either byte order count as such. }

function IsUtf16(Page: TSystemCodePage): Boolean;
begin
  Result := (Page = CP_UTF16) or (Page = CP_UTF16BE);
end;

{ No narrow string is in such a page. }
function SpellsCodeUnits(Page: TSystemCodePage): Boolean;
begin
  Result := IsUtf16(Page) or (Page = CP_UTF7);
end;

procedure SwapBytePairs(Words: PWord; Count: SizeInt);
var
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
    Words[I] := Swap(Words[I]);
end;

function BytesInPage(Bytes: Pointer; Count: SizeInt; Page: TSystemCodePage): RawByteString;
begin
  Result := '';
  SetStringInPage(Result, PChar(Bytes), Count, Page);
end;

function EncodedChars(Chars: PUnicodeChar; Count: SizeInt; Page: TSystemCodePage): RawByteString;
begin
  if Page = CP_UTF7 then
    Exit(Utf7Encoded(PWord(Chars), Count));
  if not IsUtf16(Page) then
    Exit(InPage(UnicodeCharLenToString(Chars, Count), Page));
  Result := BytesInPage(Chars, Count * SizeOf(UnicodeChar), CP_ACP);
  if Page = CP_UTF16BE then
    SwapBytePairs(Pointer(Result), Count);
end;

function DecodedBytes(Bytes: PByte; Count: SizeInt; Page: TSystemCodePage): UnicodeString;
begin
  if Page = CP_UTF7 then
    Exit(Utf7Decoded(Bytes, Count));
  if not IsUtf16(Page) then
    Exit(Widened(Pointer(BytesInPage(Bytes, Count, Page))));
  Result := UnicodeCharLenToString(PUnicodeChar(Bytes), Count div SizeOf(UnicodeChar));
  if Page = CP_UTF16BE then
    SwapBytePairs(Pointer(Result), Length(Result));
end;

function EncodedInto(Chars: PUnicodeChar; Count: LongInt; Bytes: PByte; Room: LongInt; Page: TSystemCodePage): LongInt;
var
  Encoded: RawByteString;
begin
  Encoded := EncodedChars(Chars, Count, Page);
  Result := Length(Encoded);
  if Result > Room then
    Result := Room;
  Move(Pointer(Encoded)^, Bytes^, Result);
end;

function DecodedInto(Bytes: PByte; Count: LongInt; Chars: PUnicodeChar; Room: LongInt; Page: TSystemCodePage): LongInt;
var
  Decoded: UnicodeString;
begin
  Decoded := DecodedBytes(Bytes, Count, Page);
  Result := Length(Decoded);
  if Result > Room then
    Result := Room;
  Move(Pointer(Decoded)^, Chars^, SizeInt(Result) * SizeOf(UnicodeChar));
end;

function EncodedNarrow(Chars: PChar; Count: LongInt; Page: TSystemCodePage): TBytes;
var
  Wide: UnicodeString;
begin
  if not SpellsCodeUnits(Page) then
    Exit(BytesOf(InPage(BytesInPage(Chars, Count, CP_ACP), Page)));
  Wide := DecodedBytes(PByte(Chars), Count, CP_ACP);
  Result := BytesOf(EncodedChars(Pointer(Wide), Length(Wide), Page));
end;

function DecodedNarrow(Bytes: PByte; Count: LongInt; Page: TSystemCodePage): RawByteString;
begin
  if SpellsCodeUnits(Page) then
    Result := InPage(DecodedBytes(Bytes, Count, Page), CP_ACP)
  else
    Result := InPage(BytesInPage(Bytes, Count, Page), CP_ACP);
end;

function ByteOrderMark(Page: TSystemCodePage): TBytes;
begin
  case Page of
    CP_UTF8: Result := [$EF, $BB, $BF];
    CP_UTF16: Result := [$FF, $FE];
    CP_UTF16BE: Result := [$FE, $FF];
  else
    Result := nil;
  end;
end;

function WideBytesOf(const S: UnicodeString): TBytes;
begin
  Result := BytesOf(EncodedChars(Pointer(S), Length(S), CP_UTF16));
end;

function WideStringOf(const Bytes: TBytes): UnicodeString;
begin
  Result := DecodedBytes(PByte(Bytes), Length(Bytes), CP_UTF16);
end;

{$define TPageEncoding := TMBCSEncoding}
{$I encoding-methods.inc}
{$define TPageEncoding := TUnicodeEncoding}
{$I encoding-methods.inc}

constructor TMBCSEncoding.ForPage(Page: TSystemCodePage);
begin
  FCodePage := Page;
  FIsSingleByte := not SpellsCodeUnits(Page) and (Page <> CP_UTF8);
  FMaxCharSize := 1;
end;

constructor TMBCSEncoding.Create;
begin
  ForPage(DefaultSystemCodePage);
end;

constructor TMBCSEncoding.Create(Page: LongInt);
begin
  LinkPageTables;
  ForPage(Page);
end;

constructor TMBCSEncoding.Create(Page, ToWideFlags, FromWideFlags: LongInt);
begin
  Create(Page);
end;

function TMBCSEncoding.Clone: TEncoding;
begin
  Result := TMBCSEncoding.ForPage(FCodePage);
end;

function TMBCSEncoding.GetCodePage: LongWord;
begin
  Result := FCodePage;
end;

function TMBCSEncoding.GetMaxByteCount(CharCount: LongInt): LongInt;
begin
  Result := CharCount;
end;

function TMBCSEncoding.GetMaxCharCount(ByteCount: LongInt): LongInt;
begin
  Result := ByteCount;
end;

constructor TUTF7Encoding.Create;
begin
  ForPage(CP_UTF7);
end;

function TUTF7Encoding.Clone: TEncoding;
begin
  Result := TUTF7Encoding.Create;
end;

function TUTF7Encoding.GetMaxByteCount(CharCount: LongInt): LongInt;
begin
  Result := 3 * CharCount + 2;
end;

constructor TUTF8Encoding.Create;
begin
  ForPage(CP_UTF8);
end;

function TUTF8Encoding.Clone: TEncoding;
begin
  Result := TUTF8Encoding.Create;
end;

function TUTF8Encoding.GetMaxByteCount(CharCount: LongInt): LongInt;
begin
  Result := 3 * CharCount;
end;

constructor TUnicodeEncoding.Create;
begin
  FMaxCharSize := 4;
end;

function TUnicodeEncoding.Clone: TEncoding;
begin
  Result := TUnicodeEncoding.Create;
end;

function TUnicodeEncoding.GetCodePage: LongWord;
begin
  Result := CP_UTF16;
end;

function TUnicodeEncoding.GetMaxByteCount(CharCount: LongInt): LongInt;
begin
  Result := CharCount * SizeOf(UnicodeChar);
end;

function TUnicodeEncoding.GetMaxCharCount(ByteCount: LongInt): LongInt;
begin
  Result := ByteCount div SizeOf(UnicodeChar);
end;

function TBigEndianUnicodeEncoding.Clone: TEncoding;
begin
  Result := TBigEndianUnicodeEncoding.Create;
end;

function TBigEndianUnicodeEncoding.GetCodePage: LongWord;
begin
  Result := CP_UTF16BE;
end;
