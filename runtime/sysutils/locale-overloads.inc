{ The routines with a Locale. }

function UpperCase(const S: AnsiString; Locale: TLocaleOptions): AnsiString;
begin
  if Locale = loUserLocale then
    Result := AnsiUpperCase(S)
  else
    Result := UpperCase(S);
end;

function LowerCase(const S: AnsiString; Locale: TLocaleOptions): AnsiString;
begin
  if Locale = loUserLocale then
    Result := AnsiLowerCase(S)
  else
    Result := LowerCase(S);
end;

function CompareStr(const A, B: AnsiString; Locale: TLocaleOptions): LongInt;
begin
  if Locale = loUserLocale then
    Result := AnsiCompareStr(A, B)
  else
    Result := CompareStr(A, B);
end;

function CompareText(const A, B: AnsiString; Locale: TLocaleOptions): LongInt;
begin
  if Locale = loUserLocale then
    Result := AnsiCompareText(A, B)
  else
    Result := CompareText(A, B);
end;

function SameStr(const A, B: AnsiString; Locale: TLocaleOptions): Boolean;
begin
  Result := CompareStr(A, B, Locale) = 0;
end;

function SameText(const A, B: AnsiString; Locale: TLocaleOptions): Boolean;
begin
  Result := CompareText(A, B, Locale) = 0;
end;
