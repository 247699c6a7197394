{ The bodies of headings.inc. }

{ Between the first characters that differ. }
function Difference(A, B: PChar; Limit: SizeInt; IgnoreCase: Boolean): SizeInt;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 0 to Limit - 1 do
  begin
    if IgnoreCase then
      Result := Ord(UpCase(A[I])) - Ord(UpCase(B[I]))
    else
      Result := Ord(A[I]) - Ord(B[I]);
    if (Result <> 0) or (A[I] = #0) then
      Exit;
  end;
end;

function StrLen(P: PChar): SizeInt;
begin
  Result := System.StrLen(P);
end;

function StrEnd(P: PChar): PChar;
begin
  Result := P + StrLen(P);
end;

function StrMove(Target, Source: PChar; Count: SizeInt): PChar;
begin
  Move(Source^, Target^, Count);
  Result := Target;
end;

function StrLCopy(Target, Source: PChar; Limit: SizeInt): PChar;
var
  Count: SizeInt;
begin
  Count := 0;
  while (Count < Limit) and (Source[Count] <> #0) do
    Inc(Count);
  Result := StrMove(Target, Source, Count);
  Target[Count] := #0;
end;

function StrCopy(Target, Source: PChar): PChar;
begin
  Result := StrLCopy(Target, Source, StrLen(Source));
end;

function StrECopy(Target, Source: PChar): PChar;
begin
  Result := StrEnd(StrCopy(Target, Source));
end;

function StrCat(Target, Source: PChar): PChar;
begin
  StrCopy(StrEnd(Target), Source);
  Result := Target;
end;

function StrLCat(Target, Source: PChar; Limit: SizeInt): PChar;
begin
  StrLCopy(StrEnd(Target), Source, Limit - StrLen(Target));
  Result := Target;
end;

function StrComp(A, B: PChar): SizeInt;
begin
  Result := Difference(A, B, High(SizeInt), False);
end;

function StrLComp(A, B: PChar; Limit: SizeInt): SizeInt;
begin
  Result := Difference(A, B, Limit, False);
end;

function StrIComp(A, B: PChar): SizeInt;
begin
  Result := Difference(A, B, High(SizeInt), True);
end;

function StrLIComp(A, B: PChar; Limit: SizeInt): SizeInt;
begin
  Result := Difference(A, B, Limit, True);
end;

function StrScan(P: PChar; C: Char): PChar;
begin
  while (P^ <> C) and (P^ <> #0) do
    Inc(P);
  if P^ = C then
    Result := P
  else
    Result := nil;
end;

function StrRScan(P: PChar; C: Char): PChar;
var
  I: SizeInt;
begin
  for I := StrLen(P) downto 0 do
    if P[I] = C then
      Exit(P + I);
  Result := nil;
end;

function StrPos(P, Part: PChar): PChar;
var
  I, Count: SizeInt;
begin
  Count := StrLen(Part);
  if Count > 0 then
    for I := 0 to StrLen(P) - Count do
      if CompareByte(P[I], Part^, Count) = 0 then
        Exit(P + I);
  Result := nil;
end;

function StrUpper(P: PChar): PChar;
var
  I: SizeInt;
begin
  for I := 0 to StrLen(P) - 1 do
    P[I] := UpCase(P[I]);
  Result := P;
end;

function StrLower(P: PChar): PChar;
var
  I: SizeInt;
begin
  for I := 0 to StrLen(P) - 1 do
    P[I] := LowerCase(P[I]);
  Result := P;
end;
