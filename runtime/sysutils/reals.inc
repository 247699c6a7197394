{ FloatToStr and FloatToStrF. Known is how many digits are worked out before those that are shown are rounded. }

{ Empty for a finite number. }
function SpecialText(X: Extended): AnsiString;
begin
  Result := '';
  if ClassOfExtended(X) >= RealInfinite then
    Str(X: 0, Result);
end;

function DigitsOf(const D: TDecimal; First, Count: LongInt): AnsiString;
var
  I: LongInt;
begin
  Result := StringOfChar('0', Count);
  for I := 0 to Count - 1 do
    if (First + I >= 0) and (First + I < D.Count) then
      Result[I + 1] := Chr(Ord('0') + D.Digits[First + I]);
end;

procedure DropTrailingZeros(var D: TDecimal);
begin
  while (D.Count > 0) and (D.Digits[D.Count - 1] = 0) do
    Dec(D.Count);
end;

{ Whole of the digits, or a zero, then the separator and Decimals more. }
function PointedText(const D: TDecimal; Whole, Decimals: LongInt; Separator: Char): AnsiString;
begin
  Result := ZeroPadded(DigitsOf(D, 0, Whole), 1);
  if Decimals > 0 then
    Result := Result + Separator + DigitsOf(D, Whole, Decimals);
end;

function ExponentText(Exponent, Digits: LongInt; const Plus: AnsiString): AnsiString;
begin
  Result := BoolToStr(Exponent < 0, '-', Plus) + ZeroPadded(IntToStr(Abs(Exponent)), Digits);
end;

function GeneralText(var D: TDecimal; Precision: LongInt; Separator: Char): AnsiString;
begin
  RoundTo(D, Precision);
  DropTrailingZeros(D);
  if (D.Point > -5) and (D.Point <= Precision) then
    Result := PointedText(D, D.Point, D.Count - D.Point, Separator)
  else
    Result := PointedText(D, 1, D.Count - 1, Separator) + 'E' + ExponentText(D.Point - 1, 0, '');
end;

function ScientificText(var D: TDecimal; Precision, Digits: LongInt; Separator: Char): AnsiString;
begin
  RoundTo(D, Precision);
  Result := PointedText(D, 1, Precision - 1, Separator);
  if Digits > 4 then
    Digits := 4;
  if (D.Point <> 1) or (Digits > 0) then
    Result := Result + 'E' + ExponentText(D.Point - 1, Digits, '+');
end;

function FixedText(var D: TDecimal; Decimals: LongInt; Grouped: Boolean; const Settings: TFormatSettings): AnsiString;
var
  Group: LongInt;
begin
  if Decimals < 0 then
    Decimals := 2
  else if Decimals > 18 then
    Decimals := 18;
  RoundTo(D, D.Point + Decimals);
  Result := PointedText(D, D.Point, Decimals, Settings.DecimalSeparator);
  if Grouped and (Settings.ThousandSeparator <> #0) then
    for Group := 1 to (D.Point - 1) div 3 do
      Insert(Settings.ThousandSeparator, Result, D.Point + 1 - 3 * Group);
end;

function MoneyText(const Amount: AnsiString; Negative: Boolean; const Settings: TFormatSettings): AnsiString;
const
  Layouts: array[0..19] of AnsiString = ('$1', '1$', '$ 1', '1 $',
    '($1)', '-$1', '$-1', '$1-', '(1$)', '-1$', '1-$', '1$-', '-1 $', '-$ 1', '1 $-', '$ 1-', '$ -1', '1- $', '($ 1)', '(1 $)');
var
  Layout: LongInt;
  C: Char;
begin
  Layout := Settings.CurrencyFormat and 3;
  if Negative then
    Layout := 4 + Settings.NegCurrFormat and 15;
  Result := '';
  for C in Layouts[Layout] do
    case C of
      '1': Result := Result + Amount;
      '$': Result := Result + Settings.CurrencyString;
    else
      Result := Result + C;
    end;
end;

{ fpc groups the letters of Inf and Nan as if they were digits. }
function Dressed(Special: AnsiString; Format: TFloatFormat; const Settings: TFormatSettings): AnsiString;
begin
  if (Format >= ffNumber) and (Special[1] = '+') and (Settings.ThousandSeparator <> #0) then
    Insert(Settings.ThousandSeparator, Special, 2);
  Result := Special;
  if Format = ffCurrency then
    Result := MoneyText(Copy(Special, 1 + Ord(Special[1] = '-')), Special[1] = '-', Settings);
end;

{ What Str gives in place of a fixed text that would be too long. }
function BriefText(X: Extended; Known: LongInt): AnsiString;
begin
  if Known = ExtendedPrecision then
    Str(X: 0, Result)
  else
    Str(Double(X): 0, Result);
end;

{ A Currency comes as its count, and is told by what is Known. }
function RealText(X: Extended; Known: LongInt; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
var
  D: TDecimal;
  Most: LongInt;
begin
  Result := SpecialText(X);
  if Result <> '' then
    Exit(Dressed(Result, Format, Settings));
  Most := DoublePrecision;
  if Known = CountPrecision then
    CurrencyToDecimal(Round(X), D)
  else
    ToDecimal(X, Known, D);
  if D.IsExact and (Format = ffGeneral) then
    Most := CountPrecision;
  if (Precision = -1) or (Precision > Most) then
    Precision := Most;
  if Precision > Known then
    Precision := Known;
  if Precision < 2 then
    Precision := 2;
  if (Format = ffCurrency) and (Digits < 0) then
    Digits := Settings.CurrencyDecimals;
  case Format of
    ffGeneral: Result := GeneralText(D, Precision, Settings.DecimalSeparator);
    ffExponent: Result := ScientificText(D, Precision, Digits, Settings.DecimalSeparator);
  else
    Result := FixedText(D, Digits, Format <> ffFixed, Settings);
  end;
  if (Format >= ffFixed) and (D.Point + Digits + Ord(X < 0) >= High(ShortString)) then
    Result := Copy(BriefText(Abs(X), Known), 1 + Ord((Format <> ffCurrency) or (X < 0)));
  if Format = ffCurrency then
    Result := MoneyText(Result, (X < 0) and (D.Count > 0), Settings)
  else if (X < 0) and (D.Count > 0) then
    Result := '-' + Result;
end;

{$define TNumber := Single}{$define KnownDigits := SinglePrecision}{$I float-to-str.inc}
{$define TNumber := Double}{$define KnownDigits := DoublePrecision}{$I float-to-str.inc}
{$define TNumber := Extended}{$define KnownDigits := ExtendedPrecision}{$I float-to-str.inc}
{$define TNumber := Comp}{$define KnownDigits := ExtendedPrecision}{$I float-to-str.inc}
{$define TNumber := Int64}{$define KnownDigits := ExtendedPrecision}{$I float-to-str.inc}
