{ What differs from unit Strings: Pascal strings are long, and a buffer knows its size. }

function StrPas(P: PChar): AnsiString;
begin
  Result := P;
end;

function StrPCopy(Target: PChar; const Source: AnsiString): PChar;
begin
  Result := StrCopy(Target, PChar(Source));
end;

function StrPLCopy(Target: PChar; const Source: AnsiString; Limit: SizeUInt): PChar;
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
