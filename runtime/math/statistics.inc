{ Sums, extremes and spread. }

function MinValue(const Data: array of LongInt): LongInt;
var
  Value: LongInt;
begin
  Result := Data[0];
  for Value in Data do
    Result := Min(Result, Value);
end;

function MaxValue(const Data: array of LongInt): LongInt;
var
  Value: LongInt;
begin
  Result := Data[0];
  for Value in Data do
    Result := Max(Result, Value);
end;

function MinValue(const Data: array of Double): Double;
var
  Value: Double;
begin
  Result := Data[0];
  for Value in Data do
    Result := Min(Result, Value);
end;

function MaxValue(const Data: array of Double): Double;
var
  Value: Double;
begin
  Result := Data[0];
  for Value in Data do
    Result := Max(Result, Value);
end;

function MinIntValue(const Data: array of LongInt): LongInt;
begin
  Result := MinValue(Data);
end;

function MaxIntValue(const Data: array of LongInt): LongInt;
begin
  Result := MaxValue(Data);
end;

function SumInt(const Data: array of LongInt): Int64;
var
  Value: LongInt;
begin
  Result := 0;
  for Value in Data do
    Result := Result + Value;
end;

function SumInt(const Data: array of Int64): Int64;
var
  Value: Int64;
begin
  Result := 0;
  for Value in Data do
    Result := Result + Value;
end;

function Sum(const Data: array of Double): Float;
var
  Value: Double;
begin
  Result := 0;
  for Value in Data do
    Result := Result + Value;
end;

function SumOfSquares(const Data: array of Double): Float;
var
  Value: Double;
begin
  Result := 0;
  for Value in Data do
    Result := Result + Sqr(Value);
end;

function Mean(const Data: array of Double): Float;
begin
  Result := Sum(Data) / Length(Data);
end;

function Mean(const Data: array of LongInt): Float;
begin
  Result := SumInt(Data) / Length(Data);
end;

function Norm(const Data: array of Double): Float;
begin
  Result := Sqrt(SumOfSquares(Data));
end;

function TotalVariance(const Data: array of Double): Float;
var
  Average, Value: Double;
begin
  Average := Mean(Data);
  Result := 0;
  for Value in Data do
    Result := Result + Sqr(Value - Average);
end;

function Variance(const Data: array of Double): Float;
begin
  Result := TotalVariance(Data) / Max(Length(Data) - 1, 1);
end;

function PopnVariance(const Data: array of Double): Float;
begin
  Result := TotalVariance(Data) / Length(Data);
end;

function StdDev(const Data: array of Double): Float;
begin
  Result := Sqrt(Variance(Data));
end;

function PopnStdDev(const Data: array of Double): Float;
begin
  Result := Sqrt(PopnVariance(Data));
end;

procedure MeanAndStdDev(const Data: array of Double; var Average, Deviation: Float);
begin
  Average := Mean(Data);
  Deviation := StdDev(Data);
end;

function RandomRange(First, Limit: LongInt): LongInt;
begin
  Result := Min(First, Limit) + Random(Abs(Int64(Limit) - First));
end;

function RandomRange(First, Limit: Int64): Int64;
begin
  Result := Min(First, Limit) + Random(Abs(Limit - First));
end;
