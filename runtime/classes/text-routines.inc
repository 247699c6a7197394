{ Routines over buffers of text. }

procedure BinToHex(Bytes, Digits: PChar; Size: LongInt);
const
  Hex: array[0..15] of Char = '0123456789ABCDEF';
var
  Index: SizeInt;
begin
  for Index := 0 to Size - 1 do
  begin
    Digits[2 * Index] := Hex[Ord(Bytes[Index]) shr 4];
    Digits[2 * Index + 1] := Hex[Ord(Bytes[Index]) and 15];
  end;
end;

const
  HexDigits = ['0'..'9', 'A'..'F', 'a'..'f'];

function ValueOfDigit(Digit: Char): Byte;
begin
  if Digit <= '9' then
    Result := Ord(Digit) - Ord('0')
  else
    Result := Ord(UpCase(Digit)) - Ord('A') + 10;
end;

{ Stops at the first pair that is not two digits, and tells how many bytes it made. }
function HexToBin(Digits, Bytes: PChar; Size: LongInt): LongInt;
begin
  Result := 0;
  while (Result < Size) and (Digits[0] in HexDigits) and (Digits[1] in HexDigits) do
  begin
    Bytes[Result] := Chr(ValueOfDigit(Digits[0]) shl 4 or ValueOfDigit(Digits[1]));
    Inc(Digits, 2);
    Inc(Result);
  end;
end;

{ The last line feed before At, or else the start of the buffer. }
function LineStart(Buffer, At: PChar): PChar;
begin
  Result := At;
  while Result > Buffer do
  begin
    Dec(Result);
    if Result^ = #10 then
      Exit;
  end;
end;

{ A line end separates too, but nothing does between quotes. A field keeps its quotes, and loses only leading blanks. }
function ExtractStrings(Separators, Blanks: TSysCharSet; Content: PChar; Strings: TStrings; KeepsEmpty: Boolean): LongInt;
var
  First: PChar;
  Quote: Char;
  Field: string;
begin
  Result := 0;
  Separators := Separators + [#10, #13] - ['''', '"'];
  while (Content <> nil) and (Content^ <> #0) do
  begin
    while (Content^ <> #0) and (Content^ in Blanks) do
      Inc(Content);
    if Content^ = #0 then
      Exit;
    First := Content;
    Quote := #0;
    while (Content^ <> #0) and ((Quote <> #0) or not (Content^ in Separators)) do
    begin
      if Content^ = Quote then
        Quote := #0
      else if (Quote = #0) and (Content^ in ['''', '"']) then
        Quote := Content^;
      Inc(Content);
    end;
    SetString(Field, First, Content - First);
    if (Field <> '') or KeepsEmpty then
    begin
      if Strings <> nil then
        Strings.Add(Field);
      Inc(Result);
    end;
    if Content^ <> #0 then
      Inc(Content);
  end;
end;
