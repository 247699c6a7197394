{ ISO's Strings, and CharClass. }

type
  TCompareResult = (Less, Equal, Greater);

function IsoStrings_Length(const S: array of Char): LongWord;
begin
  Result := Strings_Length(S);
end;

procedure IsoStrings_Assign(const Source: array of Char; var Target: array of Char);
begin
  Strings_Assign(Target, Source);
end;

procedure IsoStrings_Extract(const Source: array of Char; Index, Count: LongWord; var Target: array of Char);
begin
  Strings_Copy(Source, Index, Count, Target);
end;

procedure IsoStrings_Delete(var Target: array of Char; Index, Count: LongWord);
begin
  Strings_Delete(Target, Index, Count);
end;

procedure IsoStrings_Insert(const Source: array of Char; Index: LongWord; var Target: array of Char);
begin
  if Index <= Strings_Length(Target) then
    Strings_Insert(Source, Target, Index);
end;

procedure IsoStrings_Replace(const Source: array of Char; Index: LongWord; var Target: array of Char);
var
  Part: AnsiString;
begin
  Part := Copy(TextOf(Source), 1, Int64(Strings_Length(Target)) - Index);
  if Part <> '' then
    Move(Part[1], Target[Index], Length(Part));
end;

procedure IsoStrings_Append(const Source: array of Char; var Target: array of Char);
begin
  Strings_ConCat(Target, Source, Target);
end;

procedure IsoStrings_Concat(const First, Second: array of Char; var Target: array of Char);
begin
  Strings_ConCat(First, Second, Target);
end;

procedure IsoStrings_Capitalize(var S: array of Char);
var
  At: SizeInt;
begin
  for At := 0 to SizeInt(Strings_Length(S)) - 1 do
    S[At] := CAP(S[At]);
end;

function IsoStrings_CanAssignAll(Count: LongWord; var Target: array of Char): Boolean;
begin
  Result := Count <= Length(Target);
end;

function IsoStrings_CanDeleteAll(Whole, Index, Count: LongWord): Boolean;
begin
  Result := Int64(Index) + Count <= Whole;
end;

function IsoStrings_CanExtractAll(Whole, Index, Count: LongWord; var Target: array of Char): Boolean;
begin
  Result := (Int64(Index) + Count <= Whole) and (Count <= Length(Target));
end;

function IsoStrings_CanConcatAll(First, Second: LongWord; var Target: array of Char): Boolean;
begin
  Result := Int64(First) + Second <= Length(Target);
end;

function IsoStrings_CanAppendAll(Count: LongWord; var Target: array of Char): Boolean;
begin
  Result := IsoStrings_CanConcatAll(Strings_Length(Target), Count, Target);
end;

function IsoStrings_CanInsertAll(Count, Index: LongWord; var Target: array of Char): Boolean;
begin
  Result := (Index <= Strings_Length(Target)) and IsoStrings_CanAppendAll(Count, Target);
end;

function IsoStrings_CanReplaceAll(Count, Index: LongWord; var Target: array of Char): Boolean;
begin
  Result := Int64(Index) + Count <= Strings_Length(Target);
end;

function IsoStrings_Compare(const Left, Right: array of Char): TCompareResult;
begin
  Result := TCompareResult(Strings_CompareStr(Left, Right) + 1);
end;

function IsoStrings_Equal(const Left, Right: array of Char): Boolean;
begin
  Result := Strings_CompareStr(Left, Right) = 0;
end;

{ Tries each position from At on, in the direction of Step. An empty pattern is nowhere. }
procedure Find(const Pattern, S: array of Char; At, Step: Int64; var Found: Boolean; var Position: LongWord);
var
  Count, Last: Int64;
begin
  Count := Strings_Length(Pattern);
  Last := Strings_Length(S) - Count;
  if (Step < 0) and (At > Last) then
    At := Last;
  while (At >= 0) and (At <= Last) and (CompareByte(Pattern[0], S[At], Count) <> 0) do
    Inc(At, Step);
  Found := (Count > 0) and (At >= 0) and (At <= Last);
  if Found then
    Position := At;
end;

procedure IsoStrings_FindNext(const Pattern, S: array of Char; At: LongWord; var Found: Boolean;
  var Position: LongWord);
begin
  Find(Pattern, S, At, 1, Found, Position);
end;

procedure IsoStrings_FindPrev(const Pattern, S: array of Char; At: LongWord; var Found: Boolean;
  var Position: LongWord);
begin
  Find(Pattern, S, At, -1, Found, Position);
end;

procedure IsoStrings_FindDiff(const Left, Right: array of Char; var Found: Boolean; var Position: LongWord);
var
  A, B: AnsiString;
begin
  A := TextOf(Left) + #0;
  B := TextOf(Right) + #0;
  Found := A <> B;
  if not Found then
    Exit;
  Position := 0;
  while A[Position + 1] = B[Position + 1] do
    Inc(Position);
end;

function CharClass_IsNumeric(C: Char): Boolean;
begin
  Result := C in ['0'..'9'];
end;

function CharClass_IsLetter(C: Char): Boolean;
begin
  Result := C in ['A'..'Z', 'a'..'z'];
end;

function CharClass_IsUpper(C: Char): Boolean;
begin
  Result := C in ['A'..'Z'];
end;

function CharClass_IsLower(C: Char): Boolean;
begin
  Result := C in ['a'..'z'];
end;

function CharClass_IsControl(C: Char): Boolean;
begin
  Result := C < ' ';
end;

function CharClass_IsWhiteSpace(C: Char): Boolean;
begin
  Result := C in [#9, #10, #13, ' '];
end;
