{ TStringHelper: new strings from old. }

class function TStringHelper.LowerCase(const S: AnsiString): AnsiString;
begin
  Result := SysUtils.LowerCase(S);
end;

function TStringHelper.ToLower: AnsiString;
begin
  Result := SysUtils.LowerCase(Self);
end;

function TStringHelper.ToLowerInvariant: AnsiString;
begin
  Result := ToLower;
end;

class function TStringHelper.UpperCase(const S: AnsiString): AnsiString;
begin
  Result := SysUtils.UpperCase(S);
end;

function TStringHelper.ToUpper: AnsiString;
begin
  Result := SysUtils.UpperCase(Self);
end;

function TStringHelper.ToUpperInvariant: AnsiString;
begin
  Result := ToUpper;
end;

function TStringHelper.Insert(Start: SizeInt; const Part: AnsiString): AnsiString;
begin
  System.Insert(Part, Self, Start + 1);
  Result := Self;
end;

function TStringHelper.Remove(Start, Count: SizeInt): AnsiString;
begin
  Result := Self;
  Delete(Result, Start + 1, Counted(Count));
end;

function TStringHelper.Substring(Start, Count: SizeInt): AnsiString;
begin
  Result := System.Copy(Self, Start + 1, Counted(Count));
end;

function TStringHelper.Replace(const Old, New: AnsiString; Flags: TReplaceFlags): AnsiString;
begin
  Result := StringReplace(Self, Old, New, Flags);
end;

function TStringHelper.PadLeft(Width: SizeInt; Padding: Char): AnsiString;
begin
  Result := StringOfChar(Padding, Width - Length) + Self;
end;

function TStringHelper.PadRight(Width: SizeInt; Padding: Char): AnsiString;
begin
  Result := Self + StringOfChar(Padding, Width - Length);
end;

function TStringHelper.QuotedString(Quote: Char): AnsiString;
begin
  Result := Quote + Replace(Quote, Quote + Quote) + Quote;
end;

{ A doubled quote stands for one, and a single one is dropped. }
function TStringHelper.DeQuotedString(Quote: Char): AnsiString;
var
  Inside: AnsiString;
  C: Char;
  IsAfterQuote: Boolean;
begin
  if (Length < 2) or (Chars[0] <> Quote) or (Chars[Length - 1] <> Quote) then
    Exit(Self);
  IsAfterQuote := False;
  for C in Substring(1, Length - 2) do
  begin
    IsAfterQuote := (C = Quote) and not IsAfterQuote;
    if not IsAfterQuote then
      Inside := Inside + C;
  end;
  Result := Inside;
end;

function TStringHelper.Trim: AnsiString;
begin
  Result := SysUtils.Trim(Self);
end;

function TStringHelper.TrimLeft: AnsiString;
begin
  Result := SysUtils.TrimLeft(Self);
end;

function TStringHelper.TrimRight: AnsiString;
begin
  Result := SysUtils.TrimRight(Self);
end;

function TStringHelper.TrimLeft(const Unwanted: array of Char): AnsiString;
var
  Start: SizeInt;
begin
  Start := 0;
  while (Start < Length) and IsAmong(Chars[Start], Unwanted) do
    Inc(Start);
  Result := Substring(Start);
end;

function TStringHelper.TrimRight(const Unwanted: array of Char): AnsiString;
var
  Stop: SizeInt;
begin
  Stop := Length;
  while (Stop > 0) and IsAmong(Chars[Stop - 1], Unwanted) do
    Dec(Stop);
  Result := Substring(0, Stop);
end;

function TStringHelper.Trim(const Unwanted: array of Char): AnsiString;
begin
  Result := TrimLeft(Unwanted).TrimRight(Unwanted);
end;

function TStringHelper.TrimStart(const Unwanted: array of Char): AnsiString;
begin
  Result := TrimLeft(Unwanted);
end;

function TStringHelper.TrimEnd(const Unwanted: array of Char): AnsiString;
begin
  Result := TrimRight(Unwanted);
end;
