{ Cutting, replacing and quoting. }

{ Past the end there is #0. }
function CharAt(const S: AnsiString; Index: SizeInt): Char; inline;
begin
  Result := #0;
  if (Index >= 1) and (Index <= Length(S)) then
    Result := S[Index];
end;

function ZeroPadded(const Digits: AnsiString; Width: LongInt): AnsiString;
begin
  Result := StringOfChar('0', Width - Length(Digits)) + Digits;
end;

function TrimLeft(const S: AnsiString): AnsiString;
var
  First: SizeInt;
begin
  First := 1;
  while (First <= Length(S)) and (S[First] <= ' ') do
    Inc(First);
  Result := Copy(S, First, Length(S));
end;

function TrimRight(const S: AnsiString): AnsiString;
var
  Last: SizeInt;
begin
  Last := Length(S);
  while (Last > 0) and (S[Last] <= ' ') do
    Dec(Last);
  Result := Copy(S, 1, Last);
end;

function Trim(const S: AnsiString): AnsiString;
begin
  Result := TrimLeft(TrimRight(S));
end;

function LeftStr(const S: AnsiString; Count: SizeInt): AnsiString;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: AnsiString; Count: SizeInt): AnsiString;
begin
  Result := S;
  if Count < Length(S) then
    Result := Copy(S, Length(S) - Count + 1, Count);
end;

procedure AppendStr(var Target: AnsiString; const S: AnsiString);
begin
  Target := Target + S;
end;

function StringReplace(const S, Old, New: AnsiString; Flags: TReplaceFlags; out Count: LongInt): AnsiString;
var
  Searched, Sought: AnsiString;
  From, At: SizeInt;
begin
  Searched := S;
  Sought := Old;
  if rfIgnoreCase in Flags then
  begin
    Searched := SearchableCapitals(S);
    Sought := SearchableCapitals(Old);
  end;
  {$I replace-matches.inc}
end;

function StringReplace(const S, Old, New: AnsiString; Flags: TReplaceFlags): AnsiString;
var
  Count: LongInt;
begin
  Result := StringReplace(S, Old, New, Flags, Count);
end;

function AdjustLineBreaks(const S: AnsiString): AnsiString;
begin
  Result := StringReplace(StringReplace(S, #13#10, #10, [rfReplaceAll]), #13, #10, [rfReplaceAll]);
end;

function AnsiQuotedStr(const S: AnsiString; Quote: Char): AnsiString;
begin
  Result := Quote + StringReplace(S, Quote, Quote + Quote, [rfReplaceAll]) + Quote;
end;

function QuotedStr(const S: AnsiString): AnsiString;
begin
  Result := AnsiQuotedStr(S, '''');
end;

{ Moves Source past the closing quote. }
function AnsiExtractQuotedStr(var Source: PChar; Quote: Char): AnsiString;
begin
  if (Source = nil) or (Source^ <> Quote) then
    Exit(Source);
  Result := '';
  Inc(Source);
  while Source^ <> #0 do
  begin
    if Source^ = Quote then
    begin
      Inc(Source);
      if Source^ <> Quote then
        Exit;
    end;
    Result := Result + Source^;
    Inc(Source);
  end;
end;

function AnsiDequotedStr(const S: AnsiString; Quote: Char): AnsiString;
var
  Source: PChar;
begin
  Source := PChar(S);
  Result := AnsiExtractQuotedStr(Source, Quote);
end;
