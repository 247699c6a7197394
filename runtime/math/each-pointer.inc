{ The statistics of Count reals at an address. Included once for each real type, as TReal and PReal. }

function MinValue(Data: PReal; Count: LongInt): TReal;
begin
  Result := MinValue(Data[0..Count - 1]);
end;

function MaxValue(Data: PReal; Count: LongInt): TReal;
begin
  Result := MaxValue(Data[0..Count - 1]);
end;

function Sum(Data: PReal; Count: LongInt): Float;
begin
  Result := Sum(Data[0..Count - 1]);
end;

function SumOfSquares(Data: PReal; Count: LongInt): Float;
begin
  Result := SumOfSquares(Data[0..Count - 1]);
end;

function Mean(Data: PReal; Count: LongInt): Float;
begin
  Result := Mean(Data[0..Count - 1]);
end;

function Norm(Data: PReal; Count: LongInt): Float;
begin
  Result := Norm(Data[0..Count - 1]);
end;

function TotalVariance(Data: PReal; Count: LongInt): Float;
begin
  Result := TotalVariance(Data[0..Count - 1]);
end;

function Variance(Data: PReal; Count: LongInt): Float;
begin
  Result := Variance(Data[0..Count - 1]);
end;

function PopnVariance(Data: PReal; Count: LongInt): Float;
begin
  Result := PopnVariance(Data[0..Count - 1]);
end;

function StdDev(Data: PReal; Count: LongInt): Float;
begin
  Result := StdDev(Data[0..Count - 1]);
end;

function PopnStdDev(Data: PReal; Count: LongInt): Float;
begin
  Result := PopnStdDev(Data[0..Count - 1]);
end;

procedure MeanAndStdDev(Data: PReal; Count: LongInt; var Average, Deviation: Float);
begin
  MeanAndStdDev(Data[0..Count - 1], Average, Deviation);
end;

procedure SumsAndSquares(Data: PReal; Count: LongInt; var Total, Squares: Float);
begin
  SumsAndSquares(Data[0..Count - 1], Total, Squares);
end;

procedure MomentSkewKurtosis(Data: PReal; Count: LongInt; out M1, M2, M3, M4, Skew, Kurtosis: Float);
begin
  MomentSkewKurtosis(Data[0..Count - 1], M1, M2, M3, M4, Skew, Kurtosis);
end;
