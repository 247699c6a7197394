{ The methods that follow from an encoding's code page, for the class that the macro TPageEncoding names. }

function TPageEncoding.GetByteCount(Chars: PUnicodeChar; CharCount: LongInt): LongInt;
begin
  Result := Length(EncodedChars(Chars, CharCount, CodePage));
end;

function TPageEncoding.GetBytes(Chars: PUnicodeChar; CharCount: LongInt; Bytes: PByte; ByteCount: LongInt): LongInt;
begin
  Result := EncodedInto(Chars, CharCount, Bytes, ByteCount, CodePage);
end;

function TPageEncoding.GetCharCount(Bytes: PByte; ByteCount: LongInt): LongInt;
begin
  Result := Length(DecodedBytes(Bytes, ByteCount, CodePage));
end;

function TPageEncoding.GetChars(Bytes: PByte; ByteCount: LongInt; Chars: PUnicodeChar; CharCount: LongInt): LongInt;
begin
  Result := DecodedInto(Bytes, ByteCount, Chars, CharCount, CodePage);
end;

function TPageEncoding.GetAnsiBytes(Chars: PChar; CharCount: LongInt): TBytes;
begin
  Result := EncodedNarrow(Chars, CharCount, CodePage);
end;

function TPageEncoding.GetAnsiString(Bytes: PByte; ByteCount: LongInt): AnsiString;
begin
  Result := DecodedNarrow(Bytes, ByteCount, CodePage);
end;

function TPageEncoding.GetEncodingName: UnicodeString;
begin
  Result := CodePageToCodePageName(CodePage);
end;

function TPageEncoding.GetPreamble: TBytes;
begin
  Result := ByteOrderMark(CodePage);
end;
