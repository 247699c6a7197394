{ TStringHelper: comparing. }

{ As in fpc, this stops at the end of the shorter string, which so equals any that starts with it. }
class function TStringHelper.Compare(const A: AnsiString; StartA: SizeInt; const B: AnsiString; StartB, Count: SizeInt;
  IgnoreCase: Boolean): LongInt;
begin
  Count := StopOf(A, StartA, Count) - StartA;
  Count := StopOf(B, StartB, Count) - StartB;
  if (Count <= 0) or (StartA < 0) or (StartB < 0) then
    Result := 0
  else if IgnoreCase then
    Result := StrLIComp(PChar(A) + StartA, PChar(B) + StartB, Count)
  else
    Result := StrLComp(PChar(A) + StartA, PChar(B) + StartB, Count);
end;

class function TStringHelper.Compare(const A: AnsiString; StartA: SizeInt; const B: AnsiString; StartB, Count: SizeInt;
  Options: TCompareOptions): LongInt;
begin
  Result := Compare(A, StartA, B, StartB, Count, coIgnoreCase in Options);
end;

class function TStringHelper.Compare(const A, B: AnsiString; IgnoreCase: Boolean): LongInt;
begin
  Result := Compare(A, 0, B, 0, B.Length, IgnoreCase);
end;

class function TStringHelper.Compare(const A, B: AnsiString; Options: TCompareOptions): LongInt;
begin
  Result := Compare(A, B, coIgnoreCase in Options);
end;

class function TStringHelper.CompareOrdinal(const A, B: AnsiString): LongInt;
begin
  Result := Compare(A, B);
end;

class function TStringHelper.CompareOrdinal(const A: AnsiString; StartA: SizeInt; const B: AnsiString;
  StartB, Count: SizeInt): LongInt;
begin
  Result := StrLComp(PChar(A.Substring(StartA, Count)), PChar(B.Substring(StartB, Count)), Count);
end;

class function TStringHelper.CompareText(const A, B: AnsiString): LongInt;
begin
  Result := SysUtils.CompareText(A, B);
end;

function TStringHelper.CompareTo(const Other: AnsiString): LongInt;
begin
  Result := StrComp(PChar(Self), PChar(Other));
end;

class function TStringHelper.Equals(const A, B: AnsiString): Boolean;
begin
  Result := A = B;
end;

function TStringHelper.Equals(const Other: AnsiString): Boolean;
begin
  Result := Self = Other;
end;

class function TStringHelper.IsNullOrEmpty(const S: AnsiString): Boolean;
begin
  Result := S = '';
end;

class function TStringHelper.IsNullOrWhiteSpace(const S: AnsiString): Boolean;
begin
  Result := S.Trim = '';
end;

function TStringHelper.IsEmpty: Boolean;
begin
  Result := Self = '';
end;

function HasAt(const S, Part: AnsiString; Index: SizeInt; IgnoreCase: Boolean): Boolean;
begin
  if Length(Part) > Length(S) then
    Result := False
  else if IgnoreCase then
    Result := SameText(Copy(S, Index + 1, Length(Part)), Part)
  else
    Result := CompareMem(PChar(S) + Index, PChar(Part), Length(Part));
end;

function TStringHelper.StartsWith(const Part: AnsiString; IgnoreCase: Boolean): Boolean;
begin
  Result := HasAt(Self, Part, 0, IgnoreCase);
end;

function TStringHelper.EndsWith(const Part: AnsiString; IgnoreCase: Boolean): Boolean;
begin
  Result := HasAt(Self, Part, Length - Part.Length, IgnoreCase);
end;

class function TStringHelper.EndsText(const Ending, S: AnsiString): Boolean;
begin
  Result := (Ending <> '') and S.EndsWith(Ending, True);
end;

function TStringHelper.GetHashCode: LongInt;
var
  C: Char;
begin
  Result := 0;
  for C in Self do
    Result := LongInt(31 * Result) xor Ord(C);
end;
