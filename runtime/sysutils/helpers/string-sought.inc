{ Part of TStringHelper. Included for characters and for strings, as TSought. }

{ The first index from Start on, and before Stop, at which one of the choices lies outside quotes. #0 opens none. }
function FirstOfAny(const S: AnsiString; const Choices: array of TSought; Start, Stop: SizeInt; Opening, Closing: Char;
  out Match: SizeInt): SizeInt; overload;
var
  Index, Choice, Depth: SizeInt;
begin
  Depth := 0;
  if Start < 0 then
    Start := 0;
  for Index := Start to Stop - 1 do
  begin
    if Opening <> #0 then
      FollowQuotes(S[Index + 1], Opening, Closing, Depth);
    if Depth = 0 then
      for Choice := 0 to High(Choices) do
        if LiesAt(S, Choices[Choice], Index, Stop) then
        begin
          Match := Choice;
          Exit(Index);
        end;
  end;
  Match := -1;
  Result := -1;
end;

function TStringHelper.IndexOfAny(const Choices: array of TSought; Start, Count: SizeInt): SizeInt;
var
  Match: SizeInt;
begin
  Result := FirstOfAny(Self, Choices, Start, StopOf(Self, Start, Counted(Count)), #0, #0, Match);
end;

{ As in fpc, a negative start counts as 0, and is then added to the result. }
function TStringHelper.IndexOf(const Sought: TSought; Start, Count: SizeInt): SizeInt;
var
  Stop, Shift: SizeInt;
begin
  Shift := 0;
  if Start < 0 then
    Shift := Start;
  Stop := StopOf(Self, Start - Shift, Counted(Count));
  for Result := Start - Shift to Stop - 1 do
    if LiesAt(Self, Sought, Result, Stop) then
      Exit(Result + Shift);
  Result := -1;
end;

function TStringHelper.LastIndexOf(const Sought: TSought; Start, Count: SizeInt): SizeInt;
var
  Stop: SizeInt;
begin
  Start := LastFrom(Start);
  Stop := StopOf(Self, Start, 1);
  for Result := Stop - 1 downto FirstOf(Start, Counted(Count)) do
    if LiesAt(Self, Sought, Result, Stop) then
      Exit;
  Result := -1;
end;

function TStringHelper.Split(const Separators: array of TSought; Opening, Closing: Char; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
var
  Start, Stop, Reach, Match, Found: SizeInt;
  Pieces: TStringArray;
begin
  Start := 0;
  Found := 0;
  { As in fpc, characters outside quotes are found as IndexOfAnyUnquoted finds them. }
  Reach := Length - Ord((Opening <> #0) and (SizeOf(TSought) = SizeOf(Char)));
  while (Start <= Length) and ((Count = 0) or (Found < Count)) do
  begin
    Stop := FirstOfAny(Self, Separators, Start, StopOf(Self, Start, Reach), Opening, Closing, Match);
    if Stop < 0 then
      Stop := Length;
    if (Stop > Start) or (Options <> TStringSplitOptions.ExcludeEmpty) then
    begin
      if Found = System.Length(Pieces) then
        SetLength(Pieces, 2 * Found + 4);
      Pieces[Found] := System.Copy(Self, Start + 1, Stop - Start);
      Inc(Found);
    end;
    if Match < 0 then
      Break;
    Start := Stop + System.Length(Separators[Match]);
  end;
  if (Options = TStringSplitOptions.ExcludeLastEmpty) and (Found > 0) and (Pieces[Found - 1] = '') then
    Dec(Found);
  SetLength(Pieces, Found);
  Result := Pieces;
end;

function TStringHelper.Split(const Separators: array of TSought; Opening, Closing: Char;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, Opening, Closing, 0, Options);
end;

function TStringHelper.Split(const Separators: array of TSought; Quote: Char): TStringArray;
begin
  Result := Split(Separators, Quote, Quote);
end;

function TStringHelper.Split(const Separators: array of TSought; Count: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, Count, Options);
end;

function TStringHelper.Split(const Separators: array of TSought; Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, 0, Options);
end;
