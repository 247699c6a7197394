{ The case of any letter. Only CWString and SysUtils' Wide routines reach the tables. }

function CapitalOf(Code: LongInt): LongInt;
var
  I: LongInt;
begin
  for I := 1 to High(LetterPairs) do
  begin
    Result := Code - LetterPairs[I, 3] + LetterPairs[I, 0];
    if (Result >= LetterPairs[I, 0]) and (Result <= LetterPairs[I, 1]) and
      ((Result - LetterPairs[I, 0]) mod LetterPairs[I, 2] = 0) then
      Exit;
  end;
  for I := 1 to High(OneWayCapitals) do
    if OneWayCapitals[I, 0] = Code then
      Exit(OneWayCapitals[I, 1]);
  Result := Code;
end;

function SmallLetterOf(Code: LongInt): LongInt;
var
  I: LongInt;
begin
  for I := 1 to High(LetterPairs) do
    if (Code >= LetterPairs[I, 0]) and (Code <= LetterPairs[I, 1]) and
      ((Code - LetterPairs[I, 0]) mod LetterPairs[I, 2] = 0) then
      Exit(Code - LetterPairs[I, 0] + LetterPairs[I, 3]);
  for I := 1 to High(OneWaySmallLetters) do
    if OneWaySmallLetters[I, 0] = Code then
      Exit(OneWaySmallLetters[I, 1]);
  Result := Code;
end;

function RecasedLetter(Code: LongInt; How: TRecasing): LongInt;
var
  Sequence: LongWord;
begin
  if (Code < 128) and (How = ToSmallLetters) then
    Result := Ord(LowerCase(Chr(Code)))
  else if Code < 128 then
    Result := Ord(UpCase(Chr(Code)))
  else if How = ToSmallLetters then
    Result := SmallLetterOf(Code)
  else
    Result := CapitalOf(Code);
  if (How = ToCapitalsOfSameSize) and (EncodeSequence(Result, @Sequence) <> EncodeSequence(Code, @Sequence)) then
    Result := Code;
end;

function Recased(const S: UnicodeString; How: TRecasing): UnicodeString;
var
  Letters: UString;
  I: SizeInt;
begin
  Letters := S;
  for I := 1 to Length(Letters) do
    Letters[I] := UChr(RecasedLetter(UOrd(Letters[I]), How));
  Result := Letters;
end;

function RecasedInPage(const S: RawByteString; How: TRecasing): RawByteString;
begin
  Result := InPage(Recased(Widened(Pointer(S)), How), StringCodePage(S));
end;
