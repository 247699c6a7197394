{ Strings that end in #0. A Limit counts characters, without that terminator. }
unit Strings;
{$mode objfpc}{$H+}

interface

function StrLen(P: PChar): SizeInt;
function StrPas(P: PChar): ShortString;
function StrEnd(P: PChar): PChar;
function StrMove(Target, Source: PChar; Count: SizeInt): PChar;
function StrLCopy(Target, Source: PChar; Limit: SizeInt): PChar;
function StrCopy(Target, Source: PChar): PChar;
function StrECopy(Target, Source: PChar): PChar;
function StrPCopy(Target: PChar; const Source: ShortString): PChar;
function StrCat(Target, Source: PChar): PChar;
function StrLCat(Target, Source: PChar; Limit: SizeInt): PChar;
function StrComp(A, B: PChar): SizeInt;
function StrLComp(A, B: PChar; Limit: SizeInt): SizeInt;
function StrIComp(A, B: PChar): SizeInt;
function StrLIComp(A, B: PChar; Limit: SizeInt): SizeInt;
function StrScan(P: PChar; C: Char): PChar;
function StrRScan(P: PChar; C: Char): PChar;
function StrPos(P, Part: PChar): PChar;
function StrUpper(P: PChar): PChar;
function StrLower(P: PChar): PChar;
function StrAlloc(Size: SizeInt): PChar;
function StrNew(P: PChar): PChar;
procedure StrDispose(P: PChar);

implementation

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

function StrPas(P: PChar): ShortString;
begin
  Result := System.StrPas(P);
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

function StrPCopy(Target: PChar; const Source: ShortString): PChar;
begin
  Result := StrMove(Target, PChar(@Source) + 1, Length(Source));
  Target[Length(Source)] := #0;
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

function StrAlloc(Size: SizeInt): PChar;
begin
  Result := GetMem(Size);
end;

function StrNew(P: PChar): PChar;
begin
  if StrLen(P) = 0 then
    Exit(nil);
  Result := StrCopy(StrAlloc(StrLen(P) + 1), P);
end;

procedure StrDispose(P: PChar);
begin
  FreeMem(P);
end;

end.
