{ Reals as text. Pascal's Write stops at 21 digits and rounds twice; these work from the exact decimal expansion. }

const
  DefaultFigures = 15;

procedure Multiply(var N: TNumeral; Factor: Int64);
var
  At: SizeInt;
  Carry: Int64;
  Front: AnsiString;
begin
  Carry := 0;
  for At := Length(N.Digits) downto 1 do
  begin
    Inc(Carry, Factor * (Ord(N.Digits[At]) - Ord('0')));
    N.Digits[At] := Chr(Ord('0') + Carry mod 10);
    Carry := Carry div 10;
  end;
  if Carry = 0 then
    Exit;
  Str(Carry, Front);
  N.Digits := Front + N.Digits;
  Inc(N.Point, Length(Front));
end;

{ X is its mantissa times a power of two, and halving is multiplying by five and moving the point. }
function Expansion(X: Extended): TNumeral;
type
  TParts = packed record
    Mantissa: QWord;
    SignAndExponent: Word;
  end;
const
  { The exponent at which the mantissa is a whole number as it stands. }
  WholeExponent = 16383 + 63;
  LargestFactor = High(Int64) div 100;
var
  Power: LongInt;
  Factor: Int64;
begin
  Result := Default(TNumeral);
  Result.IsNegative := IsNegative(X);
  if X = 0 then
    Exit;
  Str(TParts(X).Mantissa, Result.Digits);
  Result.Point := Length(Result.Digits);
  Power := TParts(X).SignAndExponent and $7FFF;
  Power := Power + Ord(Power = 0) - WholeExponent;
  if Power < 0 then
    Inc(Result.Point, Power);
  while Power <> 0 do
  begin
    Factor := 1;
    repeat
      Factor := Factor * (2 + 3 * Ord(Power < 0));
      Inc(Power, 2 * Ord(Power < 0) - 1);
    until (Power = 0) or (Factor > LargestFactor);
    Multiply(Result, Factor);
  end;
end;

{ To the first Count digits. A half goes away from zero. }
function Rounded(const N: TNumeral; Count: Int64): TNumeral;
begin
  Result := N;
  Result.Digits := Copy(N.Digits, 1, Count);
  if (Count < 0) or (Count >= Length(N.Digits)) or (N.Digits[Count + 1] < '5') then
    Exit;
  while (Count > 0) and (N.Digits[Count] = '9') do
    Dec(Count);
  if Count > 0 then
    Result.Digits := Copy(N.Digits, 1, Count - 1) + Succ(N.Digits[Count])
  else
  begin
    Result.Digits := '1';
    Inc(Result.Point);
  end;
end;

{ The sign, the first Before digits, and if After is not negative, a point and that many more. }
function Spelt(const N: TNumeral; Before, After: Int64): AnsiString;
var
  Digits: AnsiString;
begin
  Digits := N.Digits;
  if (Before < 1) or (Digits = '') then
  begin
    Digits := StringOfChar('0', 1 - Before) + Digits;
    Before := 1;
  end;
  Digits := Digits + StringOfChar('0', Before + After * Ord(After > 0) - Length(Digits));
  Result := StringOfChar('-', Ord(N.IsNegative)) + Copy(Digits, 1, Before);
  if After >= 0 then
    Result := Result + '.' + Copy(Digits, Before + 1, After);
end;

{ The places 0 and -1 both round to a whole number. }
function AtPlace(const N: TNumeral; Place: Int64): TNumeral;
begin
  Result := Rounded(N, N.Point + Place + Ord(Place < 0));
end;

function FixedText(const Exact: TNumeral; Place: Int64): AnsiString;
var
  N: TNumeral;
begin
  N := AtPlace(Exact, Place);
  Result := Spelt(N, N.Point, Place);
end;

{ The exponent is a multiple of Step, and is left out if it is 0. }
function ScaledText(const Exact: TNumeral; Figures: Int64; Step: LongInt): AnsiString;
var
  N: TNumeral;
  Before: Int64;
begin
  if Figures = 0 then
    Figures := DefaultFigures;
  N := Rounded(Exact, Figures);
  if N.Digits = '' then
    N.Point := 1;
  Before := ((N.Point - 1) mod Step + Step) mod Step + 1;
  Result := Spelt(N, Before, Figures - Before - Ord(Figures = Before));
  if N.Point <> Before then
    Result := Result + 'E' + SignedText(N.Point - Before);
end;

{ The first of these that fits: fixed with two places or more, floating, and fixed with fewer. Fixed must show a digit
  that is not zero. If none fits, one figure overflows the width. }
function FittedText(const N: TNumeral; Width: Int64): AnsiString;
var
  Room, Figures: Int64;
  Tried: AnsiString;

  function FitsFixed(Place: Int64): Boolean;
  begin
    Tried := FixedText(N, Place);
    Result := (Length(Tried) <= Width) and ((N.Digits = '') or (AtPlace(N, Place).Digits <> ''));
  end;

begin
  if Width = 0 then
    Exit(ScaledText(N, DefaultFigures, 1));
  Room := Width - Length(Spelt(N, N.Point, 0));
  if (Room >= 2) and FitsFixed(Room) or (Room > 2) and FitsFixed(Room - 1) then
    Exit(Tried);
  for Figures := Width downto 1 do
  begin
    Result := ScaledText(N, Figures, 1);
    if Length(Result) <= Width then
      Exit;
  end;
  if FitsFixed(1) or FitsFixed(-1) then
    Result := Tried;
end;

type
  TRealForm = (Floating, Engineering, Fixed, Fitted);

{ Amount is the figures, the place or the width. }
function RealText(X: Extended; Form: TRealForm; Amount: Int64): AnsiString;
begin
  case ClassOfExtended(X) of
    RealNan: Result := StringOfChar('-', Ord(IsNegative(X))) + 'NAN';
    RealInfinite: Result := StringOfChar('-', Ord(IsNegative(X))) + 'INF';
  else
    case Form of
      Floating: Result := ScaledText(Expansion(X), Amount, 1);
      Engineering: Result := ScaledText(Expansion(X), Amount, 3);
      Fixed: Result := FixedText(Expansion(X), Amount);
      Fitted: Result := FittedText(Expansion(X), Amount);
    end;
  end;
end;
