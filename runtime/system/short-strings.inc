{ ShortStrings: a length byte, then the characters. What does not fit is cut off. }

procedure ShortFromChars(var Target: ShortString; Capacity: LongInt; Chars: Pointer; Count: Int64);
begin
  Count := Clamped(Count, 0, Capacity);
  MoveBytes(Chars, CharsOf(Target), Count);
  Target[0] := Chr(Count);
end;

procedure ShortAssign(var Target: ShortString; Capacity: LongInt; const Source: ShortString);
begin
  ShortFromChars(Target, Capacity, CharsOf(Source), Length(Source));
end;

procedure ShortAppend(var Target: ShortString; Capacity: LongInt; const Source: ShortString);
var
  Added: LongInt;
begin
  Added := Clamped(Capacity - Length(Target), 0, Length(Source));
  MoveBytes(CharsOf(Source), CharsOf(Target) + Length(Target), Added);
  Target[0] := Chr(Length(Target) + Added);
end;

procedure ShortAppendChar(var Target: ShortString; Capacity: LongInt; C: Char); inline;
begin
  if Length(Target) < Capacity then
    AppendChar(Target, C);
end;

function ShortOrder(const A, B: ShortString): LongInt;
begin
  Result := OrderRuns(CharsOf(A), CharsOf(B), Length(A), Length(B), 1);
end;

function SameShortChars(const A, B: ShortString): Boolean; noinline;
begin
  Result := SameBytes(CharsOf(A), CharsOf(B), Length(A));
end;

function ShortEquals(const A, B: ShortString): Boolean;
begin
  Result := (Length(A) = Length(B)) and SameShortChars(A, B);
end;

function ShortCopy(const S: ShortString; Index, Count: Int64): ShortString;
var
  At: LongInt;
begin
  At := Clamped(Index, 1, Length(S) + 1) - 1;
  ShortFromChars(Result, Length(S) - At, CharsOf(S) + At, Count);
end;

procedure ShortInsert(const Source: ShortString; var Target: ShortString; Capacity: LongInt; Index: Int64);
var
  Joined: ShortString;
begin
  Index := Clamped(Index, 1, Length(Target) + 1);
  ShortFromChars(Joined, Capacity, CharsOf(Target), Index - 1);
  ShortAppend(Joined, Capacity, Source);
  ShortAppend(Joined, Capacity, ShortCopy(Target, Index, Length(Target)));
  ShortAssign(Target, Capacity, Joined);
end;

procedure ShortDelete(var Target: ShortString; Index, Count: Int64);
var
  Gap: PChar;
begin
  if (Index < 1) or (Index > Length(Target)) or (Count <= 0) then
    Exit;
  Count := Smaller(Count, Length(Target) + 1 - Index);
  Gap := CharsOf(Target) + Index - 1;
  MoveBytes(Gap + Count, Gap, Length(Target) + 1 - Index - Count);
  Target[0] := Chr(Length(Target) - Count);
end;

procedure ShortSetLength(var Target: ShortString; Capacity: LongInt; NewLength: Int64);
begin
  Target[0] := Chr(Clamped(NewLength, 0, Capacity));
end;
