{ A list of strings as lines, and as delimited fields. }

function TStrings.GetSkipLastLineBreak: Boolean;
begin
  Result := not TrailingLineBreak;
end;

procedure TStrings.SetSkipLastLineBreak(Value: Boolean);
begin
  TrailingLineBreak := not Value;
end;

function TStrings.Lines: string;
const
  Endings: array[TTextLineBreakStyle] of string = (#10, #13#10, #13);
var
  Ending: string;
  Index: LongInt;
begin
  Ending := FLineBreak;
  if Ending = LineEnding then
    Ending := Endings[FLineBreakStyle];
  Result := '';
  for Index := 0 to Count - 1 do
    Result := Result + InSystemPage(Strings[Index]) + Ending;
  if SkipLastLineBreak then
    SetLength(Result, Length(Result) - Length(Ending));
end;

function TStrings.GetTextStr: string;
begin
  Result := Lines;
end;

{ Takes the line at At, which ends in any of the three usual ways, and moves At to the next. }
class function TStrings.GetNextLine(const Source: string; var Line: string; var At: Int64): Boolean;
var
  Stop: SizeInt;
begin
  Result := (At >= 1) and (At <= Length(Source));
  Stop := At;
  while Result and (Stop <= Length(Source)) and not (Source[Stop] in [#10, #13]) do
    Inc(Stop);
  Line := Copy(Source, At, Stop - At);
  if Result and (Stop <= Length(Source)) then
    Inc(Stop, 1 + Ord((Source[Stop] = #13) and (PChar(Source)[Stop] = #10)));
  At := Stop;
end;

{ The same, for a line that ends in LineBreak. }
function TStrings.GetNextLineBreak(const Source: string; var Line: string; var At: Int64): Boolean;
var
  Stop: SizeInt;
begin
  Line := '';
  Result := (At >= 1) and (At <= Length(Source));
  if not Result then
    Exit;
  Stop := Pos(FLineBreak, Source, At);
  if Stop = 0 then
    Stop := Length(Source) + 1;
  Line := Copy(Source, At, Stop - At);
  At := Least(Stop + Length(FLineBreak), Length(Source) + 1);
end;

class function TStrings.GetNextLine(const Source: string; var Line: string; var At: LongInt): Boolean;
var
  Wide: Int64;
begin
  Wide := At;
  Result := GetNextLine(Source, Line, Wide);
  At := Wide;
end;

function TStrings.GetNextLineBreak(const Source: string; var Line: string; var At: LongInt): Boolean;
var
  Wide: Int64;
begin
  Wide := At;
  Result := GetNextLineBreak(Source, Line, Wide);
  At := Wide;
end;

procedure TStrings.AddLines(const Source: string; ClearFirst: Boolean);
var
  Held, Line: string;
  At: Int64;
begin
  { Source may be one of the strings that Clear releases. }
  Held := Source;
  At := 1;
  BeginUpdate;
  try
    if ClearFirst then
      Clear;
    if FLineBreak = LineEnding then
      while GetNextLine(Held, Line, At) do
        Add(Line)
    else
      while GetNextLineBreak(Held, Line, At) do
        Add(Line);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.SetTextStr(const Text: string);
begin
  AddLines(Text, True);
end;

procedure TStrings.AddText(const S: string);
begin
  AddLines(S, False);
end;

function TStrings.GetText: PChar;
begin
  Result := StrNew(PChar(Text));
end;

procedure TStrings.SetText(Chars: PChar);
begin
  Text := Chars;
end;

function TStrings.Joined(Separator, Quote: Char; IsStrict: Boolean): string;
var
  Index: LongInt;
  Field: string;
  C: Char;
  NeedsQuotes: Boolean;
begin
  Result := '';
  for Index := 0 to Count - 1 do
  begin
    Field := Strings[Index];
    NeedsQuotes := FAlwaysQuote or (Field = '') and (Count = 1);
    for C in Field do
      if (C = Separator) or (C = Quote) or (C = #0) or ((C <= ' ') and not IsStrict) then
        NeedsQuotes := True;
    if NeedsQuotes and (Quote <> #0) then
      Field := AnsiQuotedStr(Field, Quote);
    if Index > 0 then
      Result := Result + Separator;
    Result := Result + Field;
  end;
end;

procedure TStrings.AddFields(const Text: string; Separator, Quote: Char; IsStrict, ClearFirst: Boolean);
var
  At: SizeInt;
  IsPromised: Boolean;

  function Accept(C: Char): Boolean;
  begin
    Result := (At <= Length(Text)) and (Text[At] = C);
    Inc(At, Ord(Result));
  end;

  function AtBlank: Boolean;
  begin
    Result := not IsStrict and (At <= Length(Text)) and (Text[At] <= ' ');
  end;

  procedure SkipBlanks;
  begin
    while AtBlank do
      Inc(At);
  end;

  { Between quotes, a quote is written twice. }
  function TakeQuoted: string;
  begin
    Result := '';
    while At <= Length(Text) do
    begin
      if Accept(Quote) and (Copy(Text, At, 1) <> Quote) then
        Exit;
      Result := Result + Text[At];
      Inc(At);
    end;
  end;

  function TakeField: string;
  var
    First: SizeInt;
  begin
    if (Quote <> #0) and Accept(Quote) then
      Exit(TakeQuoted);
    First := At;
    while (At <= Length(Text)) and (Text[At] <> Separator) and not AtBlank do
      Inc(At);
    Result := Copy(Text, First, At - First);
  end;

begin
  At := 1;
  SkipBlanks;
  IsPromised := False;
  BeginUpdate;
  try
    if ClearFirst then
      Clear;
    while (At <= Length(Text)) or IsPromised do
    begin
      Add(TakeField);
      SkipBlanks;
      { A separator promises one more field, if only an empty one. }
      IsPromised := Accept(Separator);
      SkipBlanks;
    end;
  finally
    EndUpdate;
  end;
end;

function TStrings.GetDelimitedText: string;
begin
  Result := Joined(FDelimiter, FQuoteChar, StrictDelimiter);
end;

procedure TStrings.SetDelimitedText(const Text: string);
begin
  AddFields(Text, FDelimiter, FQuoteChar, StrictDelimiter, True);
end;

procedure TStrings.AddDelimitedText(const S: string; Separator: Char; IsStrict: Boolean);
begin
  AddFields(S, Separator, FQuoteChar, IsStrict, False);
end;

procedure TStrings.AddDelimitedText(const S: string);
begin
  AddDelimitedText(S, FDelimiter, StrictDelimiter);
end;

function TStrings.GetCommaText: string;
begin
  Result := Joined(',', '"', False);
end;

procedure TStrings.SetCommaText(const Text: string);
begin
  AddFields(Text, ',', '"', StrictDelimiter, True);
end;

procedure TStrings.AddCommaText(const S: string);
begin
  AddFields(S, ',', '"', StrictDelimiter, False);
end;
