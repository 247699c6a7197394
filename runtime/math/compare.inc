{ Choosing and comparing, for each type that fpc has them for. }

function Min(A, B: LongInt): LongInt;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Min(A, B: Int64): Int64;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Min(A, B: QWord): QWord;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Min(A, B: Single): Single;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Min(A, B: Double): Double;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: LongInt): LongInt;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Int64): Int64;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: QWord): QWord;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Single): Single;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: Double): Double;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function IfThen(Condition: Boolean; WhenTrue: LongInt; WhenFalse: LongInt): LongInt;
begin
  if Condition then
    Result := WhenTrue
  else
    Result := WhenFalse;
end;

function IfThen(Condition: Boolean; WhenTrue: Int64; WhenFalse: Int64): Int64;
begin
  if Condition then
    Result := WhenTrue
  else
    Result := WhenFalse;
end;

function IfThen(Condition: Boolean; WhenTrue: Double; WhenFalse: Double): Double;
begin
  if Condition then
    Result := WhenTrue
  else
    Result := WhenFalse;
end;

function InRange(Value, Least, Most: Int64): Boolean;
begin
  Result := (Value >= Least) and (Value <= Most);
end;

function InRange(Value, Least, Most: Double): Boolean;
begin
  Result := (Value >= Least) and (Value <= Most);
end;

function EnsureRange(Value, Least, Most: LongInt): LongInt;
begin
  Result := Min(Max(Value, Least), Most);
end;

function EnsureRange(Value, Least, Most: Int64): Int64;
begin
  Result := Min(Max(Value, Least), Most);
end;

function EnsureRange(Value, Least, Most: Double): Double;
begin
  Result := Min(Max(Value, Least), Most);
end;

function Sign(Value: Int64): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function Sign(Value: QWord): TValueSign;
begin
  Result := Ord(Value > 0);
end;

function Sign(Value: Double): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function IsNan(X: Double): Boolean;
begin
  Result := X <> X;
end;

function IsInfinite(X: Double): Boolean;
begin
  Result := Abs(X) = Infinity;
end;

const
  SingleResolution: Single = 1e-4;
  DoubleResolution: Double = 1e-12;

function IsZero(X: Single; Epsilon: Single): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := SingleResolution;
  Result := Abs(X) <= Epsilon;
end;

function SameValue(A, B: Single; Epsilon: Single): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := Max(Min(Abs(A), Abs(B)) * SingleResolution, SingleResolution);
  Result := Abs(A - B) <= Epsilon;
end;

function IsZero(X: Double; Epsilon: Double): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := DoubleResolution;
  Result := Abs(X) <= Epsilon;
end;

function SameValue(A, B: Double; Epsilon: Double): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := Max(Min(Abs(A), Abs(B)) * DoubleResolution, DoubleResolution);
  Result := Abs(A - B) <= Epsilon;
end;

function CompareValue(A, B: Int64): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(A, B: QWord): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(A, B: Double; Delta: Double): TValueRelationship;
begin
  if Abs(A - B) <= Delta then
    Result := EqualsValue
  else
    Result := Sign(A - B);
end;
