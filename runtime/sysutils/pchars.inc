{ What differs from unit Strings: Pascal strings are long, and a buffer knows its size. }

function StrPas(P: PChar): AnsiString;
begin
  Result := P;
end;

function StrPCopy(Target: PChar; const Source: RawByteString): PChar;
begin
  Result := StrCopy(Target, PChar(Source));
end;

function StrPLCopy(Target: PChar; const Source: RawByteString; Limit: SizeUInt): PChar;
begin
  Result := StrLCopy(Target, PChar(Source), Limit);
end;

function StrAlloc(Size: LongWord): PChar;
begin
  Result := GetMem(SizeOf(LongWord) + Size);
  PLongWord(Result)^ := Size;
  Inc(Result, SizeOf(LongWord));
end;

function StrBufSize(P: PChar): LongWord;
begin
  Result := 0;
  if P <> nil then
    Result := PLongWord(P)[-1];
end;

function StrNew(P: PChar): PChar;
begin
  Result := nil;
  if StrLen(P) > 0 then
    Result := StrCopy(StrAlloc(StrLen(P) + 1), P);
end;

procedure StrDispose(P: PChar);
begin
  if P <> nil then
    FreeMem(P - SizeOf(LongWord));
end;

function AnsiStrComp(A, B: PChar): LongInt;
begin
  Result := AnsiCompareStr(StrPas(A), StrPas(B));
end;

function AnsiStrIComp(A, B: PChar): LongInt;
begin
  Result := AnsiCompareText(StrPas(A), StrPas(B));
end;

function UpTo(P: PChar; Limit: SizeUInt): AnsiString;
var
  Count: SizeUInt;
begin
  Count := 0;
  while (P <> nil) and (Count < Limit) and (P[Count] <> #0) do
    Inc(Count);
  SetString(Result, P, Count);
end;

{ As in fpc, this goes on past a #0 that both have. }
function ComparedUpTo(A, B: PChar; Limit: SizeUInt; IgnoresCase: Boolean): LongInt;
var
  Done: SizeUInt;
  Part: AnsiString;
begin
  Result := 0;
  Done := 0;
  while (Result = 0) and (Done < Limit) and (A <> B) do
  begin
    Part := UpTo(A + Done, Limit - Done);
    if IgnoresCase then
      Result := AnsiCompareText(Part, UpTo(B + Done, Limit - Done))
    else
      Result := AnsiCompareStr(Part, UpTo(B + Done, Limit - Done));
    if (A = nil) or (B = nil) then
      Exit;
    Inc(Done, Length(Part) + 1);
  end;
end;

function AnsiStrLComp(A, B: PChar; Limit: SizeUInt): LongInt;
begin
  Result := ComparedUpTo(A, B, Limit, False);
end;

function AnsiStrLIComp(A, B: PChar; Limit: SizeUInt): LongInt;
begin
  Result := ComparedUpTo(A, B, Limit, True);
end;

{ A letter of the other case may take more bytes, for which P has no room. }
function Overwritten(P: PChar; const S: AnsiString): PChar;
begin
  Result := P;
  if P <> nil then
    StrPLCopy(P, S, StrLen(P));
end;

function AnsiStrUpper(P: PChar): PChar;
begin
  Result := Overwritten(P, AnsiUpperCase(StrPas(P)));
end;

function AnsiStrLower(P: PChar): PChar;
begin
  Result := Overwritten(P, AnsiLowerCase(StrPas(P)));
end;

function AnsiStrPos(P, Part: PChar): PChar;
begin
  Result := StrPos(P, Part);
end;

function AnsiStrScan(P: PChar; C: Char): PChar;
begin
  Result := StrScan(P, C);
end;

function AnsiStrRScan(P: PChar; C: Char): PChar;
begin
  Result := StrRScan(P, C);
end;

function AnsiStrLastChar(P: PChar): PChar;
begin
  Result := StrEnd(P) - 1;
end;

function AnsiLastChar(const S: AnsiString): PChar;
begin
  Result := PChar(S) + Length(S) - 1;
end;

{ The hash of ELF's symbol tables, of the name in capitals. As in fpc, it takes the final #0 and not the first letter. }
function HashName(Name: PChar): LongWord;
var
  Top: LongWord;
begin
  Result := 0;
  while Name^ <> #0 do
  begin
    Inc(Name);
    Result := Result shl 4 + Ord(UpCase(Name^));
    Top := Result and $F0000000;
    Result := Result xor Top shr 24 xor Top;
  end;
  if Result = 0 then
    Result := High(LongWord);
end;
