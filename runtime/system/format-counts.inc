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

procedure CurrencyToDecimal(Count: Int64; out D: TDecimal);
const
  Decimals = 4;
begin
  ToDecimal(Count, CountPrecision, D);
  D.IsExact := True;
  if Count <> 0 then
    Dec(D.Point, Decimals);
end;

function CurrencyText(Value: Currency; Width, Decimals: LongInt; IsCut: Boolean): AnsiString;
const
  { Two signs, the point, the E and two digits. }
  Overhead = 6;
var
  D: TDecimal;
  S: ShortString;
  Negative: Boolean;
begin
  CurrencyToDecimal(Int64(Value), D);
  Negative := Int64(Value) < 0;
  if Decimals >= 0 then
    FormatFixed(D, Negative, Smaller(Decimals, MaxRealText - Ord(Negative) - Larger(D.Point, 1) - 1), S)
  else if Width = NoWidth then
    FormatScientific(D, Negative, CountPrecision, 2, S)
  else
    FormatScientific(D, Negative, Clamped(Int64(Width) - Overhead, 2, MaxRealText - Overhead), 2, S);
  Result := PaddedReal(S, Width, IsCut);
end;
