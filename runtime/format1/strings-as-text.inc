{ A list of strings as lines, as delimited fields, and as a file. }

function TStrings.GetTextStr: string;
var
  Index: LongInt;
begin
  Result := '';
  for Index := 0 to Count - 1 do
    Result := Result + Strings[Index] + FLineBreak;
end;

procedure TStrings.SetTextStr(const Text: string);
var
  Lines: string;
  First, Stop: SizeInt;
begin
  Clear;
  if FLineBreak = LineEnding then
    Lines := StringReplace(StringReplace(Text, #13#10, #10, [rfReplaceAll]), #13, #10, [rfReplaceAll])
  else
    Lines := Text;
  First := 1;
  while First <= Length(Lines) do
  begin
    Stop := Pos(FLineBreak, Lines, First);
    if Stop = 0 then
      Stop := Length(Lines) + 1;
    Add(Copy(Lines, First, Stop - First));
    First := Stop + Length(FLineBreak);
  end;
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
    NeedsQuotes := (Field = '') and (Count = 1);
    for C in Field do
      if (C = Separator) or (C = Quote) or ((C <= ' ') and not IsStrict) then
        NeedsQuotes := True;
    if NeedsQuotes and (Quote <> #0) then
      Field := AnsiQuotedStr(Field, Quote);
    if Index > 0 then
      Result := Result + Separator;
    Result := Result + Field;
  end;
end;

procedure TStrings.Split(const Text: string; Separator, Quote: Char; IsStrict: Boolean);
var
  Cursor, First: PChar;
  Field: string;
  IsPromised: Boolean;

  function AtBlank: Boolean;
  begin
    Result := not IsStrict and (Cursor^ in [#1..' ']);
  end;

  procedure SkipBlanks;
  begin
    while AtBlank do
      Inc(Cursor);
  end;

begin
  Clear;
  Cursor := PChar(Text);
  SkipBlanks;
  IsPromised := False;
  while (Cursor^ <> #0) or IsPromised do
  begin
    First := Cursor;
    if (Cursor^ = Quote) and (Quote <> #0) then
      Field := AnsiExtractQuotedStr(Cursor, Quote)
    else
    begin
      while (Cursor^ <> #0) and (Cursor^ <> Separator) and not AtBlank do
        Inc(Cursor);
      SetString(Field, First, Cursor - First);
    end;
    Add(Field);
    SkipBlanks;
    { A separator promises one more field, if only an empty one. }
    IsPromised := (Cursor^ = Separator) and (Separator <> #0);
    Inc(Cursor, Ord(IsPromised));
    SkipBlanks;
  end;
end;

function TStrings.GetDelimitedText: string;
begin
  Result := Joined(FDelimiter, FQuoteChar, FStrictDelimiter);
end;

procedure TStrings.SetDelimitedText(const Text: string);
begin
  Split(Text, FDelimiter, FQuoteChar, FStrictDelimiter);
end;

function TStrings.GetCommaText: string;
begin
  Result := Joined(',', '"', False);
end;

procedure TStrings.SetCommaText(const Text: string);
begin
  Split(Text, ',', '"', False);
end;

function Reason(Failure: LongInt): string;
begin
  case -Failure of
    2: Result := 'No such file or directory';
    13: Result := 'Permission denied';
    21: Result := 'Is a directory';
  else
    Result := 'Error ' + IntToStr(-Failure);
  end;
end;

procedure TStrings.LoadFromFile(const Path: string);
const
  ToRead = 0;
  ByteOrderMark = #$EF#$BB#$BF;
var
  Handle, Got: LongInt;
  Buffer: array[0..4095] of Char;
  Chunk, Contents: string;
begin
  Handle := OsOpen(PChar(Path), ToRead);
  if Handle < 0 then
    raise EFOpenError.CreateFmt('Unable to open file "%s": %s', [Path, Reason(Handle)]);
  Contents := '';
  repeat
    Got := OsRead(Handle, @Buffer, SizeOf(Buffer));
    SetString(Chunk, @Buffer[0], Got);
    Contents := Contents + Chunk;
  until Got <= 0;
  OsClose(Handle);
  if Got < 0 then
    raise EFOpenError.CreateFmt('Unable to open file "%s": %s', [Path, Reason(Got)]);
  if Copy(Contents, 1, Length(ByteOrderMark)) = ByteOrderMark then
    System.Delete(Contents, 1, Length(ByteOrderMark));
  Text := Contents;
end;

procedure TStrings.SaveToFile(const Path: string);
const
  ToCreate = 1;
var
  Handle: LongInt;
  Done: Int64;
  Rest: string;
begin
  Handle := OsOpen(PChar(Path), ToCreate);
  if Handle < 0 then
    raise EFCreateError.CreateFmt('Unable to create file "%s": %s', [Path, Reason(Handle)]);
  Rest := Text;
  repeat
    Done := OsWrite(Handle, PChar(Rest), Length(Rest));
    System.Delete(Rest, 1, Done);
  until (Rest = '') or (Done <= 0);
  OsClose(Handle);
  if Rest <> '' then
    raise EStreamError.Create('Stream write error');
end;
