{ Words, fields and numerals. }

function StartsWord(const S: string; At: SizeInt; const Delimiters: TSysCharSet): Boolean;
begin
  Result := not (S[At] in Delimiters) and ((At = 1) or (S[At - 1] in Delimiters));
end;

function UpToDelimiter(const S: string; First: SizeInt; const Delimiters: TSysCharSet): string;
var
  At: SizeInt;
begin
  At := First;
  while (At <= Length(S)) and not (S[At] in Delimiters) do
    Inc(At);
  Result := Copy(S, First, At - First);
end;

function WordCount(const S: string; const Delimiters: TSysCharSet): SizeInt;
var
  At: SizeInt;
begin
  Result := 0;
  for At := 1 to Length(S) do
    Inc(Result, Ord(StartsWord(S, At, Delimiters)));
end;

function WordPosition(N: LongInt; const S: string; const Delimiters: TSysCharSet): SizeInt;
var
  At: SizeInt;
begin
  for At := 1 to Length(S) do
    if StartsWord(S, At, Delimiters) then
    begin
      Dec(N);
      if N = 0 then
        Exit(At);
    end;
  Result := 0;
end;

function ExtractWord(N: LongInt; const S: string; const Delimiters: TSysCharSet): string;
var
  First: SizeInt;
begin
  First := WordPosition(N, S, Delimiters);
  if First = 0 then
    Exit('');
  Result := UpToDelimiter(S, First, Delimiters);
end;

function ExtractDelimited(N: LongInt; const S: string; const Delimiters: TSysCharSet): string;
var
  First, Field: SizeInt;
begin
  Result := '';
  First := 1;
  for Field := 1 to N do
  begin
    Result := UpToDelimiter(S, First, Delimiters);
    Inc(First, Length(Result) + 1);
  end;
end;

function AnsiProperCase(const S: string; const Delimiters: TSysCharSet): string;
var
  At: SizeInt;
  Lowered: string;
begin
  Lowered := AnsiLowerCase(S);
  Result := Lowered;
  for At := 1 to Length(S) do
    if StartsWord(Lowered, At, Delimiters) then
      Result[At] := UpCase(Lowered[At]);
end;

function SplitString(const S, Separator: string): TStringArray;
var
  First, Stop: SizeInt;
begin
  Result := nil;
  First := 1;
  repeat
    Stop := Pos(Separator, S, First);
    if Stop = 0 then
      Stop := Length(S) + 1;
    Insert(Copy(S, First, Stop - First), Result, Length(Result));
    First := Stop + Length(Separator);
  until Stop > Length(S);
end;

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
