{ Included once for each of Single, Double and Extended, as TReal. Resolution is the least difference that counts. }

function Min(A, B: TReal): TReal;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: TReal): TReal;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Sign(Value: TReal): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

{ Not by comparing, which for a NaN is an error. }
function IsNan(X: TReal): Boolean;
begin
  Result := ClassOfExtended(X) = RealNan;
end;

function IsInfinite(X: TReal): Boolean;
begin
  Result := ClassOfExtended(X) = RealInfinite;
end;

function IsZero(X: TReal; Epsilon: TReal): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := Resolution;
  Result := Abs(X) <= Epsilon;
end;

function SameValue(A, B: TReal; Epsilon: TReal): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := Max(Min(Abs(A), Abs(B)) * Resolution, Resolution);
  Result := Abs(A - B) <= Epsilon;
end;

function CompareValue(A, B: TReal; Delta: TReal): TValueRelationship;
begin
  if Abs(A - B) <= Delta then
    Result := EqualsValue
  else
    Result := Sign(A - B);
end;

function RoundTo(X: TReal; Digits: TRoundToRange): TReal;
var
  Step: TReal;
begin
  Step := IntPower(10, Digits);
  Result := Round(X / Step) * Step;
end;

{ Halves go away from zero. }
function SimpleRoundTo(X: TReal; Digits: TRoundToRange): TReal;
var
  Scale: TReal;
begin
  Scale := IntPower(10, -Digits);
  Result := Int(X * Scale + Sign(X) * 0.5) / Scale;
end;

function FMod(A, B: TReal): TReal;
begin
  Result := A - B * Int(A / B);
end;

procedure SinCos(Angle: TReal; out Sine, Cosine: TReal);
begin
  Sine := Sin(Angle);
  Cosine := Cos(Angle);
end;

function MinValue(const Data: array of TReal): TReal;
var
  Value: TReal;
begin
  Result := Data[0];
  for Value in Data do
    Result := Min(Value, Result);
end;

function MaxValue(const Data: array of TReal): TReal;
var
  Value: TReal;
begin
  Result := Data[0];
  for Value in Data do
    Result := Max(Value, Result);
end;

function Sum(const Data: array of TReal): Float;
var
  Value: TReal;
begin
  Result := 0;
  for Value in Data do
    Result := Result + Value;
end;

function SumOfSquares(const Data: array of TReal): Float;
var
  Value: TReal;
begin
  Result := 0;
  for Value in Data do
    Result := Result + Sqr(Value);
end;

function Mean(const Data: array of TReal): Float;
begin
  Result := Sum(Data) / Length(Data);
end;

function Norm(const Data: array of TReal): Float;
begin
  Result := Sqrt(SumOfSquares(Data));
end;

function TotalVariance(const Data: array of TReal): Float;
var
  Average: Float;
  Value: TReal;
begin
  Average := Mean(Data);
  Result := 0;
  for Value in Data do
    Result := Result + Sqr(Value - Average);
end;

function Variance(const Data: array of TReal): Float;
begin
  Result := TotalVariance(Data) / Max(Length(Data) - 1, 1);
end;

function PopnVariance(const Data: array of TReal): Float;
begin
  Result := TotalVariance(Data) / Length(Data);
end;

function StdDev(const Data: array of TReal): Float;
begin
  Result := Sqrt(Variance(Data));
end;

function PopnStdDev(const Data: array of TReal): Float;
begin
  Result := Sqrt(PopnVariance(Data));
end;

procedure MeanAndStdDev(const Data: array of TReal; var Average, Deviation: Float);
begin
  Average := Mean(Data);
  Deviation := StdDev(Data);
end;

function DegNormalize(Degrees: TReal): TReal;
begin
  Result := Degrees - Int(Degrees / 360) * 360;
  if Result < 0 then
    Result := Result + 360;
end;

procedure SumsAndSquares(const Data: array of TReal; var Total, Squares: Float);
var
  Value: Float;
begin
  Total := Sum(Data);
  Squares := 0;
  for Value in Data do
    Squares := Squares + Sqr(Value);
end;

{ M1 is the mean, and the other moments are about it. }
procedure MomentSkewKurtosis(const Data: array of TReal; out M1, M2, M3, M4, Skew, Kurtosis: Float);
var
  Share: Float;
  Value, Offset: TReal;
begin
  Share := 1 / Length(Data);
  M1 := Sum(Data) * Share;
  M2 := 0;
  M3 := 0;
  M4 := 0;
  for Value in Data do
  begin
    Offset := Value - M1;
    M2 := M2 + Sqr(Offset);
    M3 := M3 + Sqr(Offset) * Offset;
    M4 := M4 + Sqr(Sqr(Offset));
  end;
  M2 := M2 * Share;
  M3 := M3 * Share;
  M4 := M4 * Share;
  Skew := M3 / (Sqrt(M2) * M2);
  Kurtosis := M4 / Sqr(M2);
end;
