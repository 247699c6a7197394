{ The bodies of overloads.inc, each in terms of another overload. }

function PopCnt(X: Byte): Byte;
begin
  Result := PopCnt(Int64(X));
end;

function PopCnt(X: Word): Word;
begin
  Result := PopCnt(Int64(X));
end;

function PopCnt(X: LongWord): LongWord;
begin
  Result := PopCnt(Int64(X));
end;

function PopCnt(X: QWord): QWord;
begin
  Result := PopCnt(Int64(X));
end;

function LowerCase(C: WideChar): WideChar;
begin
  Result := C;
  if Ord(C) < 128 then
    Result := LowerCase(Chr(Ord(C)))
  else if Assigned(WideRecaser) then
    Result := RecasedChar(C, ToSmallLetters);
end;

function LowerCase(const S: UnicodeString): UnicodeString;
begin
  if Assigned(WideRecaser) then
    Exit(WideRecaser(S, ToSmallLetters));
  Result := LowerCase(AnsiString(S));
end;

procedure SetString(var S: AnsiString; Chars: PWideChar; Count: SizeInt);
begin
  S := UnicodeFrom(Chars, Count);
end;

procedure SetString(var S: UnicodeString; Chars: PChar; Count: SizeInt);
begin
  S := AnsiFrom(Chars, Count);
end;

procedure SetString(out S: OpenString; Chars: PChar; Count: SizeInt);
var
  Whole: ShortString;
begin
  SetString(Whole, Chars, Count);
  S := Whole;
end;

procedure GetDir(Drive: Byte; var Path: OpenString);
var
  Whole: AnsiString;
begin
  GetDir(Drive, Whole);
  Path := Whole;
end;

procedure GetDir(Drive: Byte; var Path: UnicodeString);
var
  Narrow: AnsiString;
begin
  GetDir(Drive, Narrow);
  Path := Narrow;
end;

function InterLockedExchangeAdd(var Target: Pointer; Amount: Pointer): Pointer;
begin
  if SizeOf(Pointer) = 8 then
    Result := Pointer(PtrInt(AtomicAdd64(@Target, PtrInt(Amount))))
  else
    Result := Pointer(PtrInt(AtomicAdd32(@Target, PtrInt(Amount))));
end;

function InterLockedIncrement(var Target: Pointer): Pointer;
begin
  Result := InterLockedExchangeAdd(Target, Pointer(1)) + 1;
end;

function InterLockedDecrement(var Target: Pointer): Pointer;
begin
  Result := InterLockedExchangeAdd(Target, Pointer(-1)) - 1;
end;

function InterLockedIncrement64(var Target: QWord): QWord;
begin
  Result := InterLockedIncrement64(Int64(Target));
end;

function InterLockedDecrement64(var Target: QWord): QWord;
begin
  Result := InterLockedDecrement64(Int64(Target));
end;

function InterLockedExchange64(var Target: QWord; Value: QWord): QWord;
begin
  Result := InterLockedExchange64(Int64(Target), Value);
end;

function InterLockedExchangeAdd64(var Target: QWord; Amount: QWord): QWord;
begin
  Result := InterLockedExchangeAdd64(Int64(Target), Amount);
end;

function InterLockedCompareExchange64(var Target: QWord; Value, Expected: QWord): QWord;
begin
  Result := InterLockedCompareExchange64(Int64(Target), Value, Expected);
end;
