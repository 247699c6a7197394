{ Wildcards, searches with options, and natural order. }

function Fits(PatternCharacter, C: Char): Boolean; inline;
begin
  Result := (PatternCharacter = '?') or (PatternCharacter = C);
end;

function FindPart(const Pattern, S: string): SizeInt;
var
  Matched: SizeInt;
begin
  if Pattern <> '' then
    for Result := 1 to Length(S) - Length(Pattern) + 1 do
    begin
      Matched := 0;
      while (Matched < Length(Pattern)) and Fits(Pattern[Matched + 1], S[Result + Matched]) do
        Inc(Matched);
      if Matched = Length(Pattern) then
        Exit;
    end;
  Result := 0;
end;

{ After a mismatch, only the last star need take one more character. }
function IsWild(const S, Pattern: string; IgnoreCase: Boolean): Boolean;
var
  At, Next, AfterStar, StarEnd: SizeInt;
begin
  if IgnoreCase then
    Exit(IsWild(AnsiUpperCase(S), AnsiUpperCase(Pattern), False));
  At := 1;
  Next := 1;
  AfterStar := 0;
  StarEnd := 0;
  repeat
    if (Next <= Length(Pattern)) and (Pattern[Next] = '*') then
    begin
      AfterStar := Next + 1;
      StarEnd := At;
    end
    else if At > Length(S) then
      Exit(Next > Length(Pattern))
    else if (Next <= Length(Pattern)) and Fits(Pattern[Next], S[At]) then
      Inc(At)
    else if AfterStar = 0 then
      Exit(False)
    else
    begin
      Inc(StarEnd);
      At := StarEnd;
      Next := AfterStar - 1;
    end;
    Inc(Next);
  until False;
end;

function SearchBuf(Buffer: PChar; Size, SelectionStart, SelectionSize: SizeInt; const Part: string;
  Options: TStringSearchOptions): PChar;

  function IsBoundary(At: SizeInt): Boolean;
  begin
    Result := not (soWholeWord in Options) or (At < 0) or (At >= Size) or (Buffer[At] in WordDelimiters);
  end;

  function IsMatch(At: SizeInt): Boolean;
  var
    Index: SizeInt;
  begin
    for Index := 1 to Length(Part) do
      if (Buffer[At + Index - 1] <> Part[Index]) and
        ((soMatchCase in Options) or (UpCase(Buffer[At + Index - 1]) <> UpCase(Part[Index]))) then
        Exit(False);
    Result := IsBoundary(At - 1) and IsBoundary(At + Length(Part));
  end;

var
  Start, At: SizeInt;
begin
  Result := nil;
  Start := SelectionStart + SelectionSize;
  if (Part = '') or (Start < 0) or (Start > Size) then
    Exit;
  if soDown in Options then
  begin
    for At := Start to Size - Length(Part) do
      if IsMatch(At) then
        Exit(Buffer + At);
  end
  else
    for At := Start + Ord(Start < Size) - Length(Part) downto 0 do
      if IsMatch(At) then
        Exit(Buffer + At);
end;

{ The matches may overlap, and count from Origin. }
function FindMatches(const S, Part: string; Origin: SizeInt; out Matches: SizeIntArray; All: Boolean): Boolean;
var
  At: SizeInt;
begin
  Matches := nil;
  At := Pos(Part, S);
  Result := At > 0;
  while (At > 0) and (All or (Matches = nil)) do
  begin
    Insert(At - 1 + Origin, Matches, Length(Matches));
    At := Pos(Part, S, At + 1);
  end;
end;

function TextOf(Chars: PChar; Size: SizeInt): string;
begin
  SetString(Result, Chars, Size);
end;

function FindMatchesBoyerMooreCaseSensitive(const S, Part: string; out Matches: SizeIntArray; All: Boolean): Boolean;
begin
  Result := FindMatches(S, Part, 1, Matches, All);
end;

function FindMatchesBoyerMooreCaseSensitive(S, Part: PChar; Size, PartSize: SizeInt; out Matches: SizeIntArray;
  All: Boolean): Boolean;
begin
  Result := FindMatches(TextOf(S, Size), TextOf(Part, PartSize), 0, Matches, All);
end;

function FindMatchesBoyerMooreCaseInSensitive(const S, Part: string; out Matches: SizeIntArray; All: Boolean): Boolean;
begin
  Result := FindMatches(AnsiLowerCase(S), AnsiLowerCase(Part), 1, Matches, All);
end;

function FindMatchesBoyerMooreCaseInSensitive(S, Part: PChar; Size, PartSize: SizeInt; out Matches: SizeIntArray;
  All: Boolean): Boolean;
begin
  Result := FindMatches(AnsiLowerCase(TextOf(S, Size)), AnsiLowerCase(TextOf(Part, PartSize)), 0, Matches, All);
end;

function OrderOf(A, B: SizeInt): LongInt;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

{ By value, and then by the number of leading zeros. }
function CompareDigits(const A, B: string): LongInt;
begin
  Result := AnsiCompareStr(AddChar('0', A, Length(B)), AddChar('0', B, Length(A)));
  if Result = 0 then
    Result := OrderOf(Length(A), Length(B));
end;

function NaturalCompareText(const A, B: string): LongInt;
const
  RunEnders: array[Boolean] of TSysCharSet = (DigitChars, [#0..#255] - DigitChars);
var
  At: SizeInt;
  IsNumber: Boolean;
  RunOfA, RunOfB: string;
begin
  At := 1;
  { Runs that are equal have one length, so one position serves both. }
  while (At <= Length(A)) and (At <= Length(B)) do
  begin
    IsNumber := A[At] in DigitChars;
    if IsNumber <> (B[At] in DigitChars) then
      Exit(1 - 2 * Ord(IsNumber));
    RunOfA := UpToDelimiter(A, At, RunEnders[IsNumber]);
    RunOfB := UpToDelimiter(B, At, RunEnders[IsNumber]);
    if IsNumber then
      Result := CompareDigits(RunOfA, RunOfB)
    else
      Result := OrderOf(AnsiCompareText(RunOfA, RunOfB), 0);
    if Result <> 0 then
      Exit;
    Inc(At, Length(RunOfA));
  end;
  Result := OrderOf(Length(A), Length(B));
end;

function NaturalCompareText(const A, B: string; DecimalSeparator, ThousandSeparator: Char): LongInt;
begin
  Result := NaturalCompareText(A, B);
end;
