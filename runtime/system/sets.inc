{ Sets of 32 bytes, a word at a time. }

const
  LastSetWord = 3;

type
  TSetWords = array[0..LastSetWord] of QWord;

procedure SetUnion(const A, B; var Target);
var
  I: LongInt;
begin
  for I := 0 to LastSetWord do
    PQWord(@Target)[I] := PQWord(@A)[I] or PQWord(@B)[I];
end;

procedure SetIntersection(const A, B; var Target);
var
  I: LongInt;
begin
  for I := 0 to LastSetWord do
    PQWord(@Target)[I] := PQWord(@A)[I] and PQWord(@B)[I];
end;

procedure SetDifference(const A, B; var Target);
var
  I: LongInt;
begin
  for I := 0 to LastSetWord do
    PQWord(@Target)[I] := PQWord(@A)[I] and not PQWord(@B)[I];
end;

procedure SetSymmetric(const A, B; var Target);
var
  I: LongInt;
begin
  for I := 0 to LastSetWord do
    PQWord(@Target)[I] := PQWord(@A)[I] xor PQWord(@B)[I];
end;

procedure SetAddRange(var Target; First, Last: Int64);
var
  Element: Int64;
begin
  for Element := Larger(First, 0) to Smaller(Last, 255) do
    PByte(@Target)[Element shr 3] := PByte(@Target)[Element shr 3] or (1 shl (Element and 7));
end;

function SetEquals(const A, B): Boolean;
var
  X: TSetWords absolute A;
  Y: TSetWords absolute B;
begin
  Result := (X[0] xor Y[0]) or (X[1] xor Y[1]) or (X[2] xor Y[2]) or (X[3] xor Y[3]) = 0;
end;

function SetWithin(const A, B): Boolean;
var
  I: LongInt;
begin
  for I := 0 to LastSetWord do
    if PQWord(@A)[I] and not PQWord(@B)[I] <> 0 then
      Exit(False);
  Result := True;
end;

procedure SetShift(const Source; var Target; SourceSize, TargetSize, Shift: Int64);
var
  At: LongInt;
begin
  for At := 0 to TargetSize - 1 do
    if QWord(At + Shift) < QWord(SourceSize) then
      PByte(@Target)[At] := PByte(@Source)[At + Shift]
    else
      PByte(@Target)[At] := 0;
end;
