{ Comp and Currency as text. docs/reference/text.md gives the rules. }

function PaddedReal(const S: ShortString; Width: LongInt; IsCut: Boolean): AnsiString;
begin
  if IsCut then
    Width := Smaller(Width, MaxRealText);
  Result := Padded(CharsOf(S), Length(S), Width);
end;

function CompText(Value: Extended; Width, Decimals: LongInt; IsCut: Boolean): AnsiString;
var
  S: ShortString;
begin
  FormatReal(Value, CompType, Width, Decimals, S);
  Result := PaddedReal(S, Width, IsCut);
end;

procedure CurrencyToDecimal(Value: Currency; out D: TDecimal);
begin
  ToDecimal(Int64(Value), CountPrecision, D);
  if D.Count > 0 then
    Dec(D.Point, CurrencyDecimals);
end;

function CurrencyText(Value: Currency; Width, Decimals: LongInt; IsCut: Boolean): AnsiString;
const
  { Two signs, the point, the E and two digits. }
  Overhead = 6;
var
  D: TDecimal;
  S: ShortString;
  Negative: Boolean;
  Point, Shown: LongInt;
begin
  CurrencyToDecimal(Value, D);
  Negative := Int64(Value) < 0;
  Point := D.Point;
  Shown := CountPrecision;
  if Decimals >= 0 then
    Shown := Point + Smaller(Decimals, MaxRealText)
  else if Width <> NoWidth then
    Shown := Clamped(Int64(Width) - Overhead, 2, MaxRealText - Overhead);
  { There is one rounding, with halves going up. }
  if (Shown >= 0) and (Shown < D.Count) and (D.Digits[Shown] < 5) then
    D.Count := Shown;
  RoundTo(D, Shown);
  if Decimals >= 0 then
    FormatFixed(D, Negative, Smaller(Decimals, MaxRealText - Ord(Negative) - Larger(D.Point, 1) - 1), S)
  else
  begin
    FormatScientific(D, Negative, Shown, 2, S);
    { After a carry, fpc raises the exponent and also keeps the new digit. }
    if D.Point > Point then
      Insert('0', S, 3);
  end;
  Result := PaddedReal(S, Width, IsCut);
end;
