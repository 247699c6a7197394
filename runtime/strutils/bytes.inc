{ Bytes as hexadecimal digits, and masked with a key. }

{ The digit at a position from 0, where each byte has two. }
function HexDigitAt(Bytes: PByte; At: SizeInt): Char;
begin
  Result := HexStr(Bytes[At div 2], 2)[1 + At mod 2];
end;

procedure BinToHex(Bytes: Pointer; Digits: PChar; Count: LongInt);
var
  At: SizeInt;
begin
  for At := 0 to 2 * Count - 1 do
    Digits[At] := HexDigitAt(Bytes, At);
end;

procedure BinToHex(Bytes: Pointer; Digits: PWideChar; Count: LongInt);
var
  At: SizeInt;
begin
  for At := 0 to 2 * Count - 1 do
    Digits[At] := HexDigitAt(Bytes, At);
end;

procedure BinToHex(Bytes, Digits: PChar; Count: LongInt);
begin
  BinToHex(Pointer(Bytes), Digits, Count);
end;

procedure BinToHex(Bytes: PChar; Digits: PWideChar; Count: LongInt);
begin
  BinToHex(Pointer(Bytes), Digits, Count);
end;

procedure BinToHex(const Bytes; Digits: PChar; Count: LongInt);
begin
  BinToHex(@Bytes, Digits, Count);
end;

procedure BinToHex(const Bytes; Digits: PWideChar; Count: LongInt);
begin
  BinToHex(@Bytes, Digits, Count);
end;

procedure BinToHex(const Bytes: TBytes; First: LongInt; var Digits: TBytes; FirstDigit, Count: LongInt);
begin
  BinToHex(Pointer(Bytes) + First, PChar(Digits) + FirstDigit, Count);
end;

{ Stops at the first pair that is not two digits. }
function HexToBin(Digits, Bytes: PChar; Count: LongInt): LongInt;
const
  HexDigits = ['0'..'9', 'A'..'F', 'a'..'f'];
begin
  Result := 0;
  while (Result < Count) and (Digits[0] in HexDigits) and (Digits[1] in HexDigits) do
  begin
    Bytes[Result] := Chr(Numb2Dec(Digits[0] + Digits[1], 16));
    Inc(Result);
    Inc(Digits, 2);
  end;
end;

function Masked(const Key, S: string): string;
var
  At: SizeInt;
begin
  Result := S;
  if Key <> '' then
    for At := 1 to Length(S) do
      Result[At] := Chr(Ord(S[At]) xor Ord(Key[1 + (At - 1) mod Length(Key)]));
end;

function XorString(const Key, S: ShortString): ShortString;
begin
  Result := Masked(Key, S);
end;

function XorEncode(const Key, S: string): string;
var
  Digits: string;
begin
  SetLength(Digits, 2 * Length(S));
  BinToHex(PChar(Masked(Key, S)), PChar(Digits), Length(S));
  Result := LowerCase(Digits);
end;

{ A pair that is no number stands for a blank. }
function XorDecode(const Key, Digits: string): string;
var
  Bytes: string;
  At: SizeInt;
begin
  SetLength(Bytes, Length(Digits) div 2);
  for At := 1 to Length(Bytes) do
    Bytes[At] := Chr(StrToIntDef('$' + Copy(Digits, 2 * At - 1, 2), Ord(' ')));
  Result := Masked(Key, Bytes);
end;
