{ Letter case, and comparing strings. The Ansi routines know the letters of Latin-1, or under CWString all; the rest
  know only those of ASCII. }

function UpperCase(const S: AnsiString): AnsiString;
begin
  Result := UpCase(S);
end;

function LowerCase(const S: AnsiString): AnsiString;
begin
  Result := System.LowerCase(S);
end;

type
  TFolding = (AsItIs, ToUpper, ToLatinUpper, ToLatinLower);

function Folded(C: Char; Folding: TFolding): LongInt; inline;
const
  Changed: array[TFolding] of TSysCharSet = (
    [], ['a'..'z'], ['a'..'z', #$E0..#$F6, #$F8..#$FE], ['A'..'Z', #$C0..#$D6, #$D8..#$DE]);
begin
  Result := Ord(C);
  if C in Changed[Folding] then
    Result := Result xor 32;
end;

{ Latin-1 has no capital for its last letter, a y with a diaeresis. }
function AnsiUpperCase(const S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  if Assigned(NarrowRecaser) then
    Exit(NarrowRecaser(S, ToCapitals));
  SetLength(Result, Length(S));
  for I := 1 to Length(S) do
    if S[I] = #$FF then
      Result[I] := 'Y'
    else
      Result[I] := Chr(Folded(S[I], ToLatinUpper));
end;

function AnsiLowerCase(const S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  if Assigned(NarrowRecaser) then
    Exit(NarrowRecaser(S, ToSmallLetters));
  SetLength(Result, Length(S));
  for I := 1 to Length(S) do
    Result[I] := Chr(Folded(S[I], ToLatinLower));
end;

{ Capitals that are at the positions of S's letters. }
function SearchableCapitals(const S: AnsiString): AnsiString;
begin
  if Assigned(NarrowRecaser) then
    Result := NarrowRecaser(S, ToCapitalsOfSameSize)
  else
    Result := AnsiUpperCase(S);
end;

function CompareMem(A, B: Pointer; Count: PtrUInt): Boolean;
begin
  Result := CompareByte(A^, B^, Count) = 0;
end;

function SignOf(X: SizeInt): LongInt; inline;
begin
  Result := Ord(X > 0) - Ord(X < 0);
end;

{ Between the first characters that differ, or else -1, 0 or 1 by length. }
function Compared(const A, B: AnsiString; Folding: TFolding): LongInt;
var
  I: SizeInt;
begin
  I := 1;
  while (I <= Length(A)) and (I <= Length(B)) do
  begin
    Result := Folded(A[I], Folding) - Folded(B[I], Folding);
    if Result <> 0 then
      Exit;
    Inc(I);
  end;
  Result := SignOf(Length(A) - Length(B));
end;

function CompareStr(const A, B: AnsiString): LongInt;
begin
  Result := Compared(A, B, AsItIs);
end;

function CompareText(const A, B: AnsiString): LongInt;
begin
  Result := Compared(A, B, ToUpper);
end;

function AnsiCompareStr(const A, B: AnsiString): LongInt;
begin
  Result := SignOf(Compared(A, B, AsItIs));
end;

function CapitalsCompared(const A, B: AnsiString): LongInt;
begin
  Result := AnsiCompareStr(AnsiUpperCase(A), AnsiUpperCase(B));
end;

function AnsiCompareText(const A, B: AnsiString): LongInt;
begin
  if Assigned(NarrowRecaser) then
    Exit(CapitalsCompared(A, B));
  Result := SignOf(Compared(A, B, ToLatinLower));
end;

function SameStr(const A, B: AnsiString): Boolean;
begin
  Result := A = B;
end;

function SameText(const A, B: AnsiString): Boolean;
begin
  Result := CompareText(A, B) = 0;
end;

function AnsiSameStr(const A, B: AnsiString): Boolean;
begin
  Result := A = B;
end;

function AnsiSameText(const A, B: AnsiString): Boolean;
begin
  Result := AnsiCompareText(A, B) = 0;
end;

function AnsiPos(const Part, S: AnsiString): SizeInt;
begin
  Result := Pos(Part, S);
end;

function CharInSet(C: Char; const Chars: TSysCharSet): Boolean;
begin
  Result := C in Chars;
end;

function IsDelimiter(const Delimiters, S: AnsiString; Index: SizeInt): Boolean;
begin
  Result := (Index >= 1) and (Index <= Length(S)) and (Pos(S[Index], Delimiters) > 0);
end;

function LastDelimiter(const Delimiters, S: AnsiString): SizeInt;
begin
  Result := Length(S);
  while (Result > 0) and not IsDelimiter(Delimiters, S, Result) do
    Dec(Result);
end;

function IsValidIdent(const S: AnsiString): Boolean;
var
  C: Char;
begin
  Result := (S <> '') and not (S[1] in ['0'..'9']);
  for C in S do
    Result := Result and (C in ['A'..'Z', 'a'..'z', '0'..'9', '_']);
end;

generic function IfThen<T>(Condition: Boolean; const WhenTrue, WhenFalse: T): T;
begin
  if Condition then
    Result := WhenTrue
  else
    Result := WhenFalse;
end;
