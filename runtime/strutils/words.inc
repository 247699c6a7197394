{ Words and fields. }

function StartsWord(const S: string; At: SizeInt; const Delimiters: TSysCharSet): Boolean;
begin
  Result := not (S[At] in Delimiters) and ((At = 1) or (S[At - 1] in Delimiters));
end;

function UpToDelimiter(const S: string; First: SizeInt; const Delimiters: TSysCharSet): string;
var
  At: SizeInt;
begin
  At := First;
  while (At <= Length(S)) and not (S[At] in Delimiters) do
    Inc(At);
  Result := Copy(S, First, At - First);
end;

function WordCount(const S: string; const Delimiters: TSysCharSet): SizeInt;
var
  At: SizeInt;
begin
  Result := 0;
  for At := 1 to Length(S) do
    Inc(Result, Ord(StartsWord(S, At, Delimiters)));
end;

function WordPosition(N: LongInt; const S: string; const Delimiters: TSysCharSet): SizeInt;
var
  At: SizeInt;
begin
  for At := 1 to Length(S) do
    if StartsWord(S, At, Delimiters) then
    begin
      Dec(N);
      if N = 0 then
        Exit(At);
    end;
  Result := 0;
end;

function ExtractWord(N: LongInt; const S: string; const Delimiters: TSysCharSet): string;
var
  First: SizeInt;
begin
  First := WordPosition(N, S, Delimiters);
  if First = 0 then
    Exit('');
  Result := UpToDelimiter(S, First, Delimiters);
end;

function ExtractDelimited(N: LongInt; const S: string; const Delimiters: TSysCharSet): string;
var
  First, Field: SizeInt;
begin
  Result := '';
  First := 1;
  for Field := 1 to N do
  begin
    Result := UpToDelimiter(S, First, Delimiters);
    Inc(First, Length(Result) + 1);
  end;
end;

function AnsiProperCase(const S: string; const Delimiters: TSysCharSet): string;
var
  At: SizeInt;
  Lowered: string;
begin
  Lowered := AnsiLowerCase(S);
  Result := Lowered;
  for At := 1 to Length(S) do
    if StartsWord(Lowered, At, Delimiters) then
      Result[At] := UpCase(Lowered[At]);
end;

function SplitString(const S, Separator: string): TStringArray;
var
  First, Stop: SizeInt;
begin
  Result := nil;
  First := 1;
  repeat
    Stop := Pos(Separator, S, First);
    if Stop = 0 then
      Stop := Length(S) + 1;
    Insert(Copy(S, First, Stop - First), Result, Length(Result));
    First := Stop + Length(Separator);
  until Stop > Length(S);
end;

function ExtractWordPos(N: LongInt; const S: string; const Delimiters: TSysCharSet; out Position: Int64): string;
begin
  Position := WordPosition(N, S, Delimiters);
  Result := ExtractWord(N, S, Delimiters);
end;

function ExtractWordPos(N: LongInt; const S: string; const Delimiters: TSysCharSet; out Position: LongInt): string;
begin
  Position := WordPosition(N, S, Delimiters);
  Result := ExtractWord(N, S, Delimiters);
end;

function ExtractSubstr(const S: string; var Position: Int64; const Delimiters: TSysCharSet): string;
begin
  if Position < 1 then
    Exit('');
  Result := UpToDelimiter(S, Position, Delimiters);
  Inc(Position, Length(Result));
  while (Position <= Length(S)) and (S[Position] in Delimiters) do
    Inc(Position);
end;

function ExtractSubstr(const S: string; var Position: LongInt; const Delimiters: TSysCharSet): string;
var
  Wide: Int64;
begin
  Wide := Position;
  Result := ExtractSubstr(S, Wide, Delimiters);
  Position := Wide;
end;

function IsWordPresent(const Wanted, S: string; const Delimiters: TSysCharSet): Boolean;
var
  At: SizeInt;
begin
  for At := 1 to Length(S) do
    if StartsWord(S, At, Delimiters) and (UpToDelimiter(S, At, Delimiters) = Wanted) then
      Exit(True);
  Result := False;
end;

function Copy2Symb(const S: string; Symbol: Char): string;
begin
  Result := UpToDelimiter(S, 1, [Symbol]);
end;

function Copy2SymbDel(var S: string; Symbol: Char): string;
begin
  Result := Copy2Symb(S, Symbol);
  Delete(S, 1, Length(Result) + 1);
end;

function Copy2Space(const S: string): string;
begin
  Result := Copy2Symb(S, ' ');
end;

function Copy2SpaceDel(var S: string): string;
begin
  Result := Copy2SymbDel(S, ' ');
end;

function SplitCommandLine(const S: RawByteString): TRawByteStringArray;
const
  NoQuote = #0;
var
  C, Quote: Char;
  Argument: string;
begin
  Result := nil;
  Argument := '';
  Quote := NoQuote;
  for C in S do
    if (Quote = NoQuote) and (C in ['"', '''']) then
      Quote := C
    else if (Quote <> NoQuote) and (C = Quote) then
      Quote := NoQuote
    else if (Quote <> NoQuote) or not (C in [#9, #10, #13, ' ']) then
      Argument := Argument + C
    else if Argument <> '' then
    begin
      Insert(Argument, Result, Length(Result));
      Argument := '';
    end;
  if Argument <> '' then
    Insert(Argument, Result, Length(Result));
end;

function GetCmdLineArg(const Switch: string; const Prefixes: TSysCharSet): string;
var
  At: LongInt;
  Argument: string;
begin
  for At := 1 to ParamCount do
  begin
    Argument := ParamStr(At);
    if (Argument <> '') and (Argument[1] in Prefixes) and AnsiSameText(Copy(Argument, 2, Length(Argument)), Switch) then
      Exit(ParamStr(At + 1));
  end;
  Result := '';
end;
