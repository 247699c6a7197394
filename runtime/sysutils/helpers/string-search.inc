{ TStringHelper: searching and splitting. }

{ The index after Count characters from Start on, or the length of S if that is less. }
function StopOf(const S: AnsiString; Start, Count: SizeInt): SizeInt;
begin
  if Count < 0 then
    Count := 0;
  if Start > Length(S) - Count then
    Exit(Length(S));
  Result := Start + Count;
end;

{ The first of Count indices that end at Last, or 0. }
function FirstOf(Last, Count: SizeInt): SizeInt;
begin
  if Count > Last then
    Exit(0);
  Result := Last - Count + 1;
end;

function LiesAt(const S: AnsiString; C: Char; Index, Stop: SizeInt): Boolean; overload; inline;
begin
  Result := S[Index + 1] = C;
end;

{ The empty string lies nowhere. }
function LiesAt(const S, Part: AnsiString; Index, Stop: SizeInt): Boolean; overload;
begin
  Result := (Part <> '') and (S[Index + 1] = Part[1]) and (Length(Part) <= Stop - Index) and
    CompareMem(PChar(S) + Index, PChar(Part), Length(Part));
end;

function IsAmong(C: Char; const Choices: array of Char): Boolean;
begin
  Result := (Length(Choices) > 0) and (IndexByte(Choices[0], Length(Choices), Ord(C)) >= 0);
end;

procedure FollowQuotes(C, Opening, Closing: Char; var Depth: SizeInt);
begin
  if (C = Closing) and (Depth > 0) then
    Dec(Depth)
  else if C = Opening then
    Inc(Depth);
end;

function TStringHelper.GetChar(Index: SizeInt): Char;
begin
  Result := Self[Index + 1];
end;

function TStringHelper.GetLength: SizeInt;
begin
  Result := System.Length(Self);
end;

function TStringHelper.Counted(Count: SizeInt): SizeInt;
begin
  if Count = Whole then
    Exit(Length);
  Result := Count;
end;

function TStringHelper.LastFrom(Start: SizeInt): SizeInt;
begin
  if Start = Whole then
    Exit(Length - 1);
  Result := Start;
end;

{$define TSought := Char}{$I string-sought.inc}
{$define TSought := AnsiString}{$I string-sought.inc}

function TStringHelper.IndexOfAny(const Choices: array of AnsiString; Start, Count: SizeInt;
  out Match: SizeInt): SizeInt;
begin
  Result := FirstOfAny(Self, Choices, Start, StopOf(Self, Start, Count), #0, #0, Match);
end;

function TStringHelper.LastIndexOfAny(const Choices: array of Char; Start, Count: SizeInt): SizeInt;
begin
  Start := LastFrom(Start);
  for Result := StopOf(Self, Start, 1) - 1 downto FirstOf(Start, Counted(Count)) do
    if IsAmong(Chars[Result], Choices) then
      Exit;
  Result := -1;
end;

{ As in fpc, the last of the Count characters is left out. }
function TStringHelper.IndexOfAnyUnquoted(const Choices: array of Char; Opening, Closing: Char;
  Start, Count: SizeInt): SizeInt;
var
  Match: SizeInt;
begin
  Result := FirstOfAny(Self, Choices, Start, StopOf(Self, Start, Counted(Count) - 1), Opening, Closing, Match);
end;

function TStringHelper.IndexOfAnyUnquoted(const Choices: array of AnsiString; Opening, Closing: Char; Start: SizeInt;
  out Match: SizeInt): SizeInt;
begin
  Result := FirstOfAny(Self, Choices, Start, Length, Opening, Closing, Match);
end;

function TStringHelper.IndexOfUnQuoted(const Part: AnsiString; Opening, Closing: Char; Start: SizeInt): SizeInt;
var
  Match: SizeInt;
begin
  Result := IndexOfAnyUnquoted([Part], Opening, Closing, Start, Match);
end;

function TStringHelper.Contains(const Part: AnsiString): Boolean;
begin
  Result := Pos(Part, Self) > 0;
end;

function TStringHelper.CountChar(C: Char): SizeInt;
var
  Each: Char;
begin
  Result := 0;
  for Each in Self do
    Inc(Result, Ord(Each = C));
end;

function TStringHelper.IsDelimiter(const Delimiters: AnsiString; Index: SizeInt): Boolean;
begin
  Result := SysUtils.IsDelimiter(Delimiters, Self, Index + 1);
end;

function TStringHelper.LastDelimiter(const Delimiters: AnsiString): SizeInt;
begin
  Result := SysUtils.LastDelimiter(Delimiters, Self) - 1;
end;
