{ TEncoding's conversions of strings and arrays: each checks its range, and calls a descendant's method for pointers. }

procedure EncodingFails(const What: AnsiString; Number: LongInt);
begin
  raise EEncodingError.Create(What + ' [' + IntToStr(Number) + ']');
end;

procedure CheckCharIndex(IsValid: Boolean; Index: LongInt);
begin
  if not IsValid then
    EncodingFails('character index out of bounds', Index);
end;

{ The characters from Index, in a sequence of Size whose first is numbered First. }
function CheckedChars(Chars: PUnicodeChar; Size: SizeInt; First, Index, Count: LongInt): PUnicodeChar;
begin
  CheckCharIndex(Index >= First, Index);
  if (Count < 0) or (Count > Size - (Index - First)) then
    EncodingFails('invalid count', Count);
  Result := Chars + (Index - First);
end;

function CheckedBytes(const Bytes: TBytes; Index: LongInt): PByte;
begin
  if (Index < 0) or (Index > Length(Bytes)) then
    EncodingFails('invalid destination index', Index);
  Result := PByte(Bytes) + Index;
end;

{ fpc would read on past the end. }
function CheckedCount(Size: SizeInt; Offset, Count: LongInt): LongInt;
begin
  if (Count > 0) and (Count > Size - Offset) then
    EncodingFails('invalid count', Count);
  Result := Count * Ord(Count > 0);
end;

function TEncoding.BytesOfChars(Chars: PUnicodeChar; Count: LongInt): TBytes;
begin
  Result := nil;
  SetLength(Result, GetByteCount(Chars, Count));
  GetBytes(Chars, Count, PByte(Result), Length(Result));
end;

function TEncoding.GetByteCount(const Chars: TUnicodeCharArray): LongInt;
begin
  Result := GetByteCount(Chars, 0, Length(Chars));
end;

function TEncoding.GetByteCount(const Chars: TUnicodeCharArray; Index, Count: LongInt): LongInt;
begin
  Result := GetByteCount(CheckedChars(Pointer(Chars), Length(Chars), 0, Index, Count), Count);
end;

function TEncoding.GetByteCount(const S: UnicodeString): LongInt;
begin
  Result := GetByteCount(PUnicodeChar(S), Length(S));
end;

function TEncoding.GetByteCount(const S: UnicodeString; Index, Count: LongInt): LongInt;
begin
  Result := GetByteCount(CheckedChars(Pointer(S), Length(S), 1, Index, Count), Count);
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray): TBytes;
begin
  Result := BytesOfChars(Pointer(Chars), Length(Chars));
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray; Index, Count: LongInt): TBytes;
begin
  Result := BytesOfChars(CheckedChars(Pointer(Chars), Length(Chars), 0, Index, Count), Count);
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray; Index, Count: LongInt; const Bytes: TBytes; At: LongInt): LongInt;
var
  Target: PByte;
begin
  Target := CheckedBytes(Bytes, At);
  Result := GetBytes(CheckedChars(Pointer(Chars), Length(Chars), 0, Index, Count), Count, Target, Length(Bytes) - At);
end;

function TEncoding.GetBytes(const S: UnicodeString): TBytes;
begin
  Result := BytesOfChars(PUnicodeChar(S), Length(S));
end;

function TEncoding.GetBytes(const S: UnicodeString; Index, Count: LongInt; const Bytes: TBytes; At: LongInt): LongInt;
var
  Target: PByte;
begin
  Target := CheckedBytes(Bytes, At);
  Result := GetBytes(CheckedChars(Pointer(S), Length(S), 1, Index, Count), Count, Target, Length(Bytes) - At);
end;

function TEncoding.GetAnsiBytes(const S: AnsiString): TBytes;
begin
  Result := GetAnsiBytes(S, 1, Length(S));
end;

function TEncoding.GetAnsiBytes(const S: AnsiString; Index, Count: LongInt): TBytes;
begin
  CheckCharIndex(Index >= 1, Index);
  Result := GetAnsiBytes(PChar(S) + (Index - 1), CheckedCount(Length(S), Index - 1, Count));
end;

function TEncoding.GetCharCount(const Bytes: TBytes): LongInt;
begin
  Result := GetCharCount(Bytes, 0, Length(Bytes));
end;

function TEncoding.GetCharCount(const Bytes: TBytes; Index, Count: LongInt): LongInt;
var
  Source: PByte;
begin
  Source := CheckedBytes(Bytes, Index);
  Result := GetCharCount(Source, CheckedCount(Length(Bytes), Index, Count));
end;

function TEncoding.GetChars(const Bytes: TBytes): TUnicodeCharArray;
begin
  Result := GetChars(Bytes, 0, Length(Bytes));
end;

function TEncoding.GetChars(const Bytes: TBytes; Index, Count: LongInt): TUnicodeCharArray;
begin
  Result := nil;
  SetLength(Result, GetCharCount(Bytes, Index, Count));
  GetChars(Bytes, Index, Count, Result, 0);
end;

function TEncoding.GetChars(const Bytes: TBytes; Index, Count: LongInt; const Chars: TUnicodeCharArray; At: LongInt): LongInt;
var
  Source: PByte;
begin
  Source := CheckedBytes(Bytes, Index);
  CheckCharIndex((At >= 0) and (At <= Length(Chars)), At);
  Result := GetChars(Source, CheckedCount(Length(Bytes), Index, Count), PUnicodeChar(Chars) + At, Length(Chars) - At);
end;

function TEncoding.GetString(const Bytes: TBytes): UnicodeString;
begin
  Result := GetString(Bytes, 0, Length(Bytes));
end;

function TEncoding.GetString(const Bytes: TBytes; Index, Count: LongInt): UnicodeString;
var
  Chars: TUnicodeCharArray;
begin
  Chars := GetChars(Bytes, Index, Count);
  Result := UnicodeCharLenToString(Pointer(Chars), Length(Chars));
end;

function TEncoding.GetAnsiString(const Bytes: TBytes): AnsiString;
begin
  Result := GetAnsiString(Bytes, 0, Length(Bytes));
end;

function TEncoding.GetAnsiString(const Bytes: TBytes; Index, Count: LongInt): AnsiString;
var
  Source: PByte;
begin
  Source := CheckedBytes(Bytes, Index);
  Result := GetAnsiString(Source, CheckedCount(Length(Bytes), Index, Count));
end;

class function TEncoding.Convert(Source, Destination: TEncoding; const Bytes: TBytes): TBytes;
begin
  Result := Convert(Source, Destination, Bytes, 0, Length(Bytes));
end;

class function TEncoding.Convert(Source, Destination: TEncoding; const Bytes: TBytes; Index, Count: LongInt): TBytes;
begin
  Result := Destination.GetBytes(Source.GetChars(Bytes, Index, Count));
end;
