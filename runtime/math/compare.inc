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

function CompareValue(A, B: Int64): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(A, B: QWord): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;
