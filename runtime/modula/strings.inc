{ A string ends at its first zero, or with its array. Each result is built apart and then stored, so that a target may
  also be a source. }

function Strings_Length(const S: array of Char): LongWord;
begin
  Result := 0;
  while (Result < Length(S)) and (S[Result] <> #0) do
    Inc(Result);
end;

function TextOf(const S: array of Char): AnsiString;
begin
  SetString(Result, PChar(@S), Strings_Length(S));
end;

{ Cuts what does not fit. }
procedure Store(const S: AnsiString; var Target: array of Char);
begin
  if Length(S) < Length(Target) then
    Move(PChar(S)^, Target, Length(S) + 1)
  else
    Move(PChar(S)^, Target, Length(Target));
end;

procedure Strings_Assign(var Target: array of Char; const Source: array of Char);
begin
  Store(TextOf(Source), Target);
end;

procedure Strings_Insert(const Part: array of Char; var Target: array of Char; Index: LongWord);
var
  S: AnsiString;
begin
  S := TextOf(Target);
  Insert(TextOf(Part), S, Int64(Index) + 1);
  Store(S, Target);
end;

procedure Strings_Delete(var Target: array of Char; Index, Count: LongWord);
var
  S: AnsiString;
begin
  S := TextOf(Target);
  Delete(S, Int64(Index) + 1, Count);
  Store(S, Target);
end;

function Strings_Pos(const Part, S: array of Char): LongWord;
begin
  if Part[0] = #0 then
    Exit(0);
  Result := Pos(TextOf(Part), TextOf(S));
  if Result = 0 then
    Result := Length(S)
  else
    Dec(Result);
end;

procedure Strings_Copy(const Source: array of Char; Index, Count: LongWord; var Target: array of Char);
begin
  Store(Copy(TextOf(Source), Int64(Index) + 1, Count), Target);
end;

procedure Strings_ConCat(const First, Second: array of Char; var Target: array of Char);
begin
  Store(TextOf(First) + TextOf(Second), Target);
end;

function Strings_CompareStr(const Left, Right: array of Char): LongInt;
var
  A, B: AnsiString;
begin
  A := TextOf(Left);
  B := TextOf(Right);
  Result := Ord(A > B) - Ord(A < B);
end;
