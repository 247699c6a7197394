{ Numbers in other bases, and Roman numerals. }

function IntToBin(Value: LongInt; Digits: LongInt): string;
begin
  Result := IntToBin(Int64(LongWord(Value)), Digits);
end;

function IntToBin(Value: Int64; Digits: LongInt): string;
begin
  Result := AddChar('0', RightStr(BinStr(Value, 64), Digits), Digits);
end;

{ At most 32 digits, in groups from the right. }
function IntToBin(Value: LongInt; Digits, GroupSize: LongInt): string;
begin
  Result := RightStr(BinStr(Value, 32), Digits);
  Digits := Length(Result);
  while (GroupSize > 0) and (Digits > GroupSize) do
  begin
    Dec(Digits, GroupSize);
    Insert(' ', Result, Digits + 1);
  end;
end;

function Hex2Dec(const S: string): LongInt;
begin
  Result := StrToInt(IfThen(ContainsStr(S, '$'), S, '$' + S));
end;

function Hex2Dec64(const S: string): Int64;
begin
  Result := StrToInt64(IfThen(ContainsStr(S, '$'), S, '$' + S));
end;

function Dec2Numb(Value: LongInt; Digits, Base: Byte): string;
var
  Digit: LongInt;
begin
  Result := '';
  if Value < 0 then
    Exit;
  repeat
    Digit := Value mod Base;
    Result := Chr(Digit + Ord('0') + Ord(Digit > 9) * (Ord('A') - Ord('9') - 1)) + Result;
    Value := Value div Base;
  until Value = 0;
  Result := AddChar('0', Result, Digits);
end;

{ As in fpc, any character counts as a digit. }
function Numb2Dec(const S: string; Base: Byte): LongInt;
var
  C: Char;
begin
  Result := 0;
  for C in UpperCase(S) do
    if C < '@' then
      Result := Result * Base + Ord(C) - Ord('0')
    else
      Result := Result * Base + Ord(C) - Ord('A') + 10;
end;

function Numb2USA(const S: string): string;
var
  At: SizeInt;
begin
  Result := '';
  for At := 1 to Length(S) do
  begin
    if (At > 1) and ((Length(S) - At) mod 3 = 2) then
      Result := Result + ',';
    Result := Result + S[At];
  end;
end;

function IntToRoman(Value: LongInt): string;
const
  Worths: array[1..13] of LongInt = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1);
  Numerals: array[1..13] of string[2] = ('M', 'CM', 'D', 'CD', 'C', 'XC', 'L', 'XL', 'X', 'IX', 'V', 'IV', 'I');
var
  At: LongInt;
begin
  Result := '';
  for At := Low(Worths) to High(Worths) do
  begin
    Result := Result + DupeString(Numerals[At], Value div Worths[At]);
    Value := Value mod Worths[At];
  end;
end;

function RomanWorth(C: Char): LongInt;
const
  Worths: array[0..7] of LongInt = (0, 1, 5, 10, 50, 100, 500, 1000);
begin
  Result := Worths[Pos(UpCase(C), 'IVXLCDM')];
end;

{ Any letters will do: one that comes before a greater one is subtracted. }
function TrySumOfRoman(const S: string; out Value: LongInt): Boolean;
var
  At: SizeInt;
  Worth: LongInt;
begin
  Value := 0;
  At := 1 + Ord(StartsStr('-', S));
  while At <= Length(S) do
  begin
    Worth := RomanWorth(S[At]);
    if Worth = 0 then
    begin
      Value := 0;
      Exit(False);
    end;
    Inc(At);
    if (At <= Length(S)) and (RomanWorth(S[At]) > Worth) then
    begin
      Worth := RomanWorth(S[At]) - Worth;
      Inc(At);
    end;
    Inc(Value, Worth);
  end;
  if StartsStr('-', S) then
    Value := -Value;
  Result := (Value <> 0) or (S = '');
end;

function TryRomanToInt(const S: string; out Value: LongInt; Strictness: TRomanConversionStrictness): Boolean;
var
  At: SizeInt;
  Repeats: LongInt;

  function Take(const Numeral: string; Worth: LongInt; Most: LongInt = 1): Boolean;
  begin
    Result := False;
    while (Most > 0) and SameText(Copy(S, At, Length(Numeral)), Numeral) do
    begin
      Inc(At, Length(Numeral));
      Inc(Value, Worth);
      Dec(Most);
      Result := True;
    end;
  end;

  { As in fpc, more may follow a nine or a four, except among the units. }
  procedure TakeDigit(One, Five, Ten: Char; Worth: LongInt);
  var
    Subtracts: Boolean;
  begin
    Subtracts := Take(One + Ten, 9 * Worth) or Take(One + Five, 4 * Worth);
    if not Subtracts or (One = 'X') then
      Take(Five, 5 * Worth);
    if not Subtracts or (One <> 'I') then
      Take(One, Worth, Repeats);
  end;

begin
  if Strictness = rcsDontCare then
    Exit(TrySumOfRoman(S, Value));
  At := 1;
  Value := 0;
  Repeats := 3 + Ord(Strictness = rcsRelaxed);
  if Strictness = rcsStrict then
    Take('M', 1000, Repeats)
  else
    Take('M', 1000, MaxInt);
  TakeDigit('C', 'D', 'M', 100);
  TakeDigit('X', 'L', 'C', 10);
  TakeDigit('I', 'V', 'X', 1);
  Result := At > Length(S);
end;

function RomanToInt(const S: string; Strictness: TRomanConversionStrictness): LongInt;
begin
  if not TryRomanToInt(S, Result, Strictness) then
    raise EConvertError.CreateFmt(SInvalidRomanNumeral, [S]);
end;

function RomanToIntDef(const S: string; Default: LongInt; Strictness: TRomanConversionStrictness): LongInt;
begin
  if not TryRomanToInt(S, Result, Strictness) then
    Result := Default;
end;
