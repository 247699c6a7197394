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

function Mean(const Data: array of LongInt): Float;
begin
  Result := Float(SumInt(Data)) / Length(Data);
end;

function Mean(const Data: array of Int64): Float;
begin
  Result := Float(SumInt(Data)) / Length(Data);
end;

function RandomRange(First, Limit: LongInt): LongInt;
begin
  Result := Min(First, Limit) + Random(Abs(Int64(Limit) - First));
end;

function RandomRange(First, Limit: Int64): Int64;
begin
  Result := Min(First, Limit) + Random(Abs(Limit - First));
end;

function MinValue(Data: PLongInt; Count: LongInt): LongInt;
begin
  Result := MinValue(Data[0..Count - 1]);
end;

function MaxValue(Data: PLongInt; Count: LongInt): LongInt;
begin
  Result := MaxValue(Data[0..Count - 1]);
end;

function SumInt(Data: PLongInt; Count: LongInt): Int64;
begin
  Result := SumInt(Data[0..Count - 1]);
end;

function SumInt(Data: PInt64; Count: LongInt): Int64;
begin
  Result := SumInt(Data[0..Count - 1]);
end;

function Mean(Data: PLongInt; Count: LongInt): Float;
begin
  Result := Mean(Data[0..Count - 1]);
end;

function Mean(Data: PInt64; Count: LongInt): Float;
begin
  Result := Mean(Data[0..Count - 1]);
end;

function RandomFrom(const Choices: array of Double): Double;
begin
  Result := Choices[Random(High(Choices) + 1)];
end;

function RandomFrom(const Choices: array of LongInt): LongInt;
begin
  Result := Choices[Random(High(Choices) + 1)];
end;

generic function RandomFrom<T>(const Choices: array of T): T;
begin
  Result := Choices[Random(High(Choices) + 1)];
end;

function RandomFrom(const Choices: array of Int64): Int64;
begin
  Result := Choices[Random(High(Choices) + 1)];
end;

{ Marsaglia's polar method. }
function RandG(Average, Deviation: Float): Float;
var
  X, Square: Float;
begin
  repeat
    X := 2 * Random - 1;
    Square := Sqr(X) + Sqr(2 * Random - 1);
  until Square < 1;
  Result := Sqrt(-2 * Ln(Square) / Square) * X * Deviation + Average;
end;
