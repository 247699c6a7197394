{ The bodies of headings.inc. }

{ Between the first characters that differ. }
function Difference(A, B: PCharacter; Limit: SizeInt; IgnoreCase: Boolean): SizeInt;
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

function StrLen(P: PCharacter): SizeInt;
begin
  Result := Length(P);
end;

function StrEnd(P: PCharacter): PCharacter;
begin
  Result := P + StrLen(P);
end;

function StrMove(Target, Source: PCharacter; Count: SizeInt): PCharacter;
begin
  Move(Source^, Target^, Count * SizeOf(TCharacter));
  Result := Target;
end;

function StrLCopy(Target, Source: PCharacter; Limit: SizeInt): PCharacter;
var
  Count: SizeInt;
begin
  Count := 0;
  while (Count < Limit) and (Source[Count] <> #0) do
    Inc(Count);
  Result := StrMove(Target, Source, Count);
  Target[Count] := #0;
end;

function StrCopy(Target, Source: PCharacter): PCharacter;
begin
  Result := StrLCopy(Target, Source, StrLen(Source));
end;

function StrECopy(Target, Source: PCharacter): PCharacter;
begin
  Result := StrEnd(StrCopy(Target, Source));
end;

function StrCat(Target, Source: PCharacter): PCharacter;
begin
  StrCopy(StrEnd(Target), Source);
  Result := Target;
end;

function StrLCat(Target, Source: PCharacter; Limit: SizeInt): PCharacter;
begin
  StrLCopy(StrEnd(Target), Source, Limit - StrLen(Target));
  Result := Target;
end;

function StrComp(A, B: PCharacter): SizeInt;
begin
  Result := Difference(A, B, High(SizeInt), False);
  { As in fpc, this one gives only the sign for narrow text. }
  if SizeOf(TCharacter) = 1 then
    Result := Ord(Result > 0) - Ord(Result < 0);
end;

function StrLComp(A, B: PCharacter; Limit: SizeInt): SizeInt;
begin
  Result := Difference(A, B, Limit, False);
end;

function StrIComp(A, B: PCharacter): SizeInt;
begin
  Result := Difference(A, B, High(SizeInt), True);
end;

function StrLIComp(A, B: PCharacter; Limit: SizeInt): SizeInt;
begin
  Result := Difference(A, B, Limit, True);
end;

function StrScan(P: PCharacter; C: TCharacter): PCharacter;
begin
  while (P^ <> C) and (P^ <> #0) do
    Inc(P);
  if P^ = C then
    Result := P
  else
    Result := nil;
end;

function StrRScan(P: PCharacter; C: TCharacter): PCharacter;
var
  I: SizeInt;
begin
  for I := StrLen(P) downto 0 do
    if P[I] = C then
      Exit(P + I);
  Result := nil;
end;

function StrPos(P, Part: PCharacter): PCharacter;
var
  I, Count: SizeInt;
begin
  Count := StrLen(Part);
  if Part = nil then
    Exit(nil);
  if Count = 0 then
    Exit(StrEnd(P));
  for I := 0 to StrLen(P) - Count do
    if CompareByte(P[I], Part^, Count * SizeOf(TCharacter)) = 0 then
      Exit(P + I);
  Result := nil;
end;

function StrUpper(P: PCharacter): PCharacter;
var
  I: SizeInt;
begin
  for I := 0 to StrLen(P) - 1 do
    P[I] := UpCase(P[I]);
  Result := P;
end;

function StrLower(P: PCharacter): PCharacter;
var
  I: SizeInt;
begin
  for I := 0 to StrLen(P) - 1 do
    P[I] := System.LowerCase(P[I]);
  Result := P;
end;
