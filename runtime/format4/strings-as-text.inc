{ A list of strings as lines, and as delimited fields. }

function TStrings.GetTrailingLineBreak: Boolean;
begin
  Result := not FSkipLastLineBreak;
end;

procedure TStrings.SetTrailingLineBreak(Value: Boolean);
begin
  FSkipLastLineBreak := not Value;
end;

function TStrings.Lines: string;
var
  Index: LongInt;
begin
  Result := '';
  for Index := 0 to Count - 1 do
    Result := Result + InSystemPage(Strings[Index]) + FLineBreak;
  if FSkipLastLineBreak then
    SetLength(Result, Length(Result) - Length(FLineBreak));
end;

function TStrings.GetTextStr: string;
begin
  Result := Lines;
end;

procedure TStrings.AddLines(const Text: string; ClearFirst: Boolean);
var
  Source: string;
  First, Stop: SizeInt;
begin
  Source := Text;
  if FLineBreak = LineEnding then
    Source := AdjustLineBreaks(Text);
  First := 1;
  BeginUpdate;
  try
    if ClearFirst then
      Clear;
    while First <= Length(Source) do
    begin
      Stop := Pos(FLineBreak, Source, First);
      if Stop = 0 then
        Stop := Length(Source) + 1;
      Add(Copy(Source, First, Stop - First));
      First := Stop + Length(FLineBreak);
    end;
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
  Result := Joined(FDelimiter, FQuoteChar, FStrictDelimiter);
end;

procedure TStrings.SetDelimitedText(const Text: string);
begin
  AddFields(Text, FDelimiter, FQuoteChar, FStrictDelimiter, True);
end;

procedure TStrings.AddDelimitedText(const S: string; Separator: Char; IsStrict: Boolean);
begin
  AddFields(S, Separator, FQuoteChar, IsStrict, False);
end;

procedure TStrings.AddDelimitedText(const S: string);
begin
  AddDelimitedText(S, FDelimiter, FStrictDelimiter);
end;

function TStrings.GetCommaText: string;
begin
  Result := Joined(',', '"', False);
end;

procedure TStrings.SetCommaText(const Text: string);
begin
  AddFields(Text, ',', '"', FStrictDelimiter, True);
end;

procedure TStrings.AddCommaText(const S: string);
begin
  AddFields(S, ',', '"', FStrictDelimiter, False);
end;
