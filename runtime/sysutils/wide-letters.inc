{ Letter case and order in wide text. }

function UnicodeUpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := Recased(S, ToCapitals);
end;

function UnicodeLowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := Recased(S, ToSmallLetters);
end;

function UnicodeCompareStr(const A, B: UnicodeString): PtrInt;
begin
  Result := AnsiCompareStr(A, B);
end;

function UnicodeCompareText(const A, B: UnicodeString): PtrInt;
begin
  Result := UnicodeCompareStr(UnicodeUpperCase(A), UnicodeUpperCase(B));
end;

function UnicodeSameStr(const A, B: UnicodeString): Boolean;
begin
  Result := A = B;
end;

function UnicodeSameText(const A, B: UnicodeString): Boolean;
begin
  Result := UnicodeCompareText(A, B) = 0;
end;

function WideUpperCase(const S: WideString): WideString;
begin
  Result := UnicodeUpperCase(S);
end;

function WideLowerCase(const S: WideString): WideString;
begin
  Result := UnicodeLowerCase(S);
end;

function WideCompareStr(const A, B: WideString): PtrInt;
begin
  Result := UnicodeCompareStr(A, B);
end;

function WideCompareText(const A, B: WideString): PtrInt;
begin
  Result := UnicodeCompareText(A, B);
end;

function WideSameStr(const A, B: WideString): Boolean;
begin
  Result := UnicodeSameStr(A, B);
end;

function WideSameText(const A, B: WideString): Boolean;
begin
  Result := UnicodeSameText(A, B);
end;
