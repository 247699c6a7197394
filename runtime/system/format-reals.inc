{ Reals as text, digit for digit as fpc writes them. docs/reference/text.md gives the rules. }

type
  TRealType = (SingleType, DoubleType, ExtendedType, CompType);

const
  MaxRealText = 255;
  MaxDecimals = 216;
  Precisions: array[TRealType] of LongInt = (SinglePrecision, DoublePrecision, ExtendedPrecision, CountPrecision);
  ExponentDigits: array[TRealType] of LongInt = (2, 3, 4, 4);

{ Whether the digits from First on are 4, then nines, then 8 or 9, then any last digit. fpc takes that for a half. }
function IsNearlyHalf(const D: TDecimal; First: LongInt): Boolean;
var
  I: LongInt;
begin
  Result := not D.IsExact and (D.Digits[First] = 4) and (First < D.Count - 3) and (D.Digits[D.Count - 2] >= 8);
  for I := First + 1 to D.Count - 3 do
    Result := Result and (D.Digits[I] = 9);
end;

{ The second rounding: to the digits that are shown, with halves going up. }
procedure RoundTo(var D: TDecimal; Count: LongInt);
begin
  if Count >= D.Count then
    Exit;
  if (Count >= 0) and ((D.Digits[Count] >= 5) or IsNearlyHalf(D, Count)) then
    RoundUp(D, Count)
  else
    D.Count := Larger(Count, 0);
end;

procedure AppendDigits(var S: ShortString; const D: TDecimal; First, Count: LongInt);
var
  I: LongInt;
begin
  for I := First to First + Count - 1 do
    if (I >= 0) and (I < D.Count) then
      AppendChar(S, Chr(Ord('0') + D.Digits[I]))
    else
      AppendChar(S, '0');
end;

{ False if the text would be too long. }
function FormatFixed(D: TDecimal; Negative: Boolean; Decimals: LongInt; out S: ShortString): Boolean;
var
  Whole: LongInt;
begin
  S[0] := #0;
  RoundTo(D, D.Point + Decimals);
  Whole := Larger(D.Point, 1);
  Result := Ord(Negative) + Whole + Ord(Decimals > 0) + Decimals <= MaxRealText;
  if not Result then
    Exit;
  if Negative then
    AppendChar(S, '-');
  AppendDigits(S, D, D.Point - Whole, Whole);
  if Decimals > 0 then
    AppendChar(S, '.');
  AppendDigits(S, D, D.Point, Decimals);
end;

procedure FormatScientific(D: TDecimal; Negative: Boolean; Shown, ExponentWidth: LongInt; out S: ShortString);
const
  MantissaSigns: array[Boolean] of Char = (' ', '-');
  ExponentSigns: array[Boolean] of Char = ('+', '-');
var
  Exponent, Place: LongInt;
begin
  RoundTo(D, Shown);
  S[0] := #0;
  AppendChar(S, MantissaSigns[Negative]);
  AppendDigits(S, D, 0, 1);
  AppendChar(S, '.');
  AppendDigits(S, D, 1, Shown - 1);
  AppendChar(S, 'E');
  AppendChar(S, ExponentSigns[D.Point < 1]);
  Exponent := Abs(D.Point - 1);
  S[0] := Chr(Length(S) + ExponentWidth);
  for Place := 0 to ExponentWidth - 1 do
  begin
    S[Length(S) - Place] := Chr(Ord('0') + Exponent mod 10);
    Exponent := Exponent div 10;
  end;
end;

{ The caller pads S to Width, which is set to the type's own if none was given. }
procedure FormatReal(X: Extended; RealType: TRealType; var Width: LongInt; Decimals: LongInt; out S: ShortString);
var
  D: TDecimal;
  Negative: Boolean;
  Overhead, Shown: LongInt;
begin
  { Two signs, the point and the E. }
  Overhead := 4 + ExponentDigits[RealType];
  if Width = NoWidth then
    Width := Precisions[RealType] + Overhead;
  Negative := IsNegative(X);
  if ClassOfExtended(X) = RealNan then
    S := 'Nan'
  else if ClassOfExtended(X) = RealInfinite then
  begin
    S := '+Inf';
    if Negative then
      S[1] := '-';
  end
  else
  begin
    ToDecimal(X, Precisions[RealType], D);
    if (Decimals >= 0) and FormatFixed(D, Negative, Smaller(Decimals, MaxDecimals), S) then
      Exit;
    Shown := Clamped(Int64(Width) - Overhead, 2, Precisions[RealType]);
    FormatScientific(D, Negative, Shown, ExponentDigits[RealType], S);
  end;
end;
