{ Numbers from text, and WholeStr. }

type
  TConvResult = (StrAllRight, StrOutOfRange, StrWrongFormat, StrEmpty);

  { The number 0.Digits times ten to the Point. Digits has no leading zero, so it is empty for zero. }
  TNumeral = record
    IsNegative: Boolean;
    Digits: AnsiString;
    Point: Int64;
  end;

  TNumberKind = (Unsigned, Signed, Fractional);
  TChars = set of Char;

const
  Blanks = [#9, ' '];
  Signs = ['+', '-'];
  DecimalDigits = ['0'..'9'];

procedure DropLeadingZeros(var N: TNumeral);
var
  Zeros: SizeInt;
begin
  Zeros := 0;
  while (Zeros < Length(N.Digits)) and (N.Digits[Zeros + 1] = '0') do
    Inc(Zeros);
  Delete(N.Digits, 1, Zeros);
  Dec(N.Point, Zeros);
end;

{ Any number of more than ten digits counts as ten to the tenth, which is beyond every limit here. }
function WholeOf(const Digits: AnsiString): Int64;
const
  Beyond = 10000000000;
var
  Digit: Char;
begin
  Result := 0;
  for Digit in Digits do
  begin
    Result := 10 * Result + Ord(Digit) - Ord('0');
    if Result > Beyond then
      Exit(Beyond);
  end;
end;

function Parse(const S: AnsiString; Kind: TNumberKind; out N: TNumeral): TConvResult;
var
  Next: PChar;
  IsWellFormed: Boolean;

  function Takes(const Wanted: TChars): Boolean;
  begin
    Result := Next^ in Wanted;
    Inc(Next, Ord(Result));
  end;

  function Run(const Wanted: TChars): AnsiString;
  var
    First: PChar;
  begin
    First := Next;
    while Next^ in Wanted do
      Inc(Next);
    SetString(Result, First, Next - First);
  end;

  function TakesMinus: Boolean;
  begin
    Result := Takes(Signs) and (Next[-1] = '-');
  end;

begin
  Next := PChar(S);
  Run(Blanks);
  if Next^ = #0 then
    Exit(StrEmpty);
  N.IsNegative := TakesMinus;
  N.Digits := Run(DecimalDigits);
  N.Point := Length(N.Digits);
  IsWellFormed := (N.Digits <> '') and not (N.IsNegative and (Kind = Unsigned));
  if (Kind = Fractional) and Takes(['.']) then
    N.Digits := N.Digits + Run(DecimalDigits);
  if (Kind = Fractional) and Takes(['E']) then
  begin
    if TakesMinus then
      Dec(N.Point, WholeOf(Run(DecimalDigits)))
    else
      Inc(N.Point, WholeOf(Run(DecimalDigits)));
    IsWellFormed := IsWellFormed and (Next[-1] in DecimalDigits);
  end;
  Run(Blanks);
  DropLeadingZeros(N);
  if IsWellFormed and (Next^ = #0) then
    Result := StrAllRight
  else
    Result := StrWrongFormat;
end;

{ These leave Value as it is if there is no number. }

function ParseWhole(const S: AnsiString; Least, Most: Int64; var Value: Int64): TConvResult;
var
  N: TNumeral;
begin
  Result := Parse(S, TNumberKind(Ord(Least < 0)), N);
  if Result <> StrAllRight then
    Exit;
  Value := WholeOf(N.Digits) * (1 - 2 * Ord(N.IsNegative));
  if (Value < Least) or (Value > Most) then
    Result := StrOutOfRange;
  if Value < Least then
    Value := Least
  else if Value > Most then
    Value := Most;
end;

function ParseReal(const S: AnsiString; Most: Extended; var Value: Extended): TConvResult;
const
  { Val takes no more than 255 characters. }
  KeptDigits = 200;
  BeyondEveryReal = 9999;
var
  N: TNumeral;
  Exponent: AnsiString;
  Code: LongInt;
begin
  Result := Parse(S, Fractional, N);
  if Result <> StrAllRight then
    Exit;
  if Abs(N.Point) > BeyondEveryReal then
    N.Point := BeyondEveryReal * (1 - 2 * Ord(N.Point < 0));
  Str(N.Point, Exponent);
  Val('0.' + Copy(N.Digits, 1, KeptDigits) + '0E' + Exponent, Value, Code);
  if Value > Most then
  begin
    Result := StrOutOfRange;
    Value := Most;
  end;
  if N.IsNegative then
    Value := -Value;
end;

function ParseInt(const S: AnsiString; var X: LongInt): TConvResult;
var
  Value: Int64;
begin
  Value := X;
  Result := ParseWhole(S, Low(X), High(X), Value);
  X := Value;
end;

function ParseCard(const S: AnsiString; var X: LongWord): TConvResult;
var
  Value: Int64;
begin
  Value := X;
  Result := ParseWhole(S, Low(X), High(X), Value);
  X := Value;
end;

function SignedText(X: Int64): AnsiString;
begin
  Str(X, Result);
  if X >= 0 then
    Result := '+' + Result;
end;

procedure WholeStr_StrToInt(const S: array of Char; var X: LongInt; var Outcome: TConvResult);
begin
  Outcome := ParseInt(TextOf(S), X);
end;

procedure WholeStr_StrToCard(const S: array of Char; var X: LongWord; var Outcome: TConvResult);
begin
  Outcome := ParseCard(TextOf(S), X);
end;

procedure WholeStr_IntToStr(X: LongInt; var S: array of Char);
begin
  Store(SignedText(X), S);
end;

procedure WholeStr_CardToStr(X: LongWord; var S: array of Char);
var
  Digits: AnsiString;
begin
  Str(X, Digits);
  Store(Digits, S);
end;
