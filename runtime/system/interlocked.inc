{ The InterLocked routines. Increment and Decrement return the new value, and the others the old. }

function InterLockedIncrement(var Target: LongInt): LongInt;
begin
  Result := AtomicAdd32(@Target, 1) + 1;
end;

function InterLockedIncrement(var Target: LongWord): LongWord;
begin
  Result := LongWord(AtomicAdd32(@Target, 1) + 1);
end;

function InterLockedIncrement64(var Target: Int64): Int64;
begin
  Result := AtomicAdd64(@Target, 1) + 1;
end;

function InterLockedDecrement(var Target: LongInt): LongInt;
begin
  Result := AtomicAdd32(@Target, -1) - 1;
end;

function InterLockedDecrement(var Target: LongWord): LongWord;
begin
  Result := LongWord(AtomicAdd32(@Target, -1) - 1);
end;

function InterLockedDecrement64(var Target: Int64): Int64;
begin
  Result := AtomicAdd64(@Target, -1) - 1;
end;

function InterLockedExchangeAdd(var Target: LongInt; Amount: LongInt): LongInt;
begin
  Result := AtomicAdd32(@Target, Amount);
end;

function InterLockedExchangeAdd(var Target: LongWord; Amount: LongWord): LongWord;
begin
  Result := LongWord(AtomicAdd32(@Target, LongInt(Amount)));
end;

function InterLockedExchangeAdd64(var Target: Int64; Amount: Int64): Int64;
begin
  Result := AtomicAdd64(@Target, Amount);
end;

function InterLockedExchange(var Target: LongInt; Value: LongInt): LongInt;
begin
  Result := AtomicSwap32(@Target, Value);
end;

function InterLockedExchange(var Target: LongWord; Value: LongWord): LongWord;
begin
  Result := LongWord(AtomicSwap32(@Target, LongInt(Value)));
end;

function InterLockedExchange64(var Target: Int64; Value: Int64): Int64;
begin
  Result := AtomicSwap64(@Target, Value);
end;

function InterLockedExchange(var Target: Pointer; Value: Pointer): Pointer;
begin
  if SizeOf(Pointer) = 8 then
    Result := Pointer(PtrInt(AtomicSwap64(@Target, PtrInt(Value))))
  else
    Result := Pointer(PtrInt(AtomicSwap32(@Target, PtrInt(Value))));
end;

function InterLockedCompareExchange(var Target: LongInt; Value, Expected: LongInt): LongInt;
begin
  Result := AtomicCompareSwap32(@Target, Value, Expected);
end;

function InterLockedCompareExchange(var Target: LongWord; Value, Expected: LongWord): LongWord;
begin
  Result := LongWord(AtomicCompareSwap32(@Target, LongInt(Value), LongInt(Expected)));
end;

function InterLockedCompareExchange64(var Target: Int64; Value, Expected: Int64): Int64;
begin
  Result := AtomicCompareSwap64(@Target, Value, Expected);
end;

function InterLockedCompareExchange(var Target: Pointer; Value, Expected: Pointer): Pointer;
begin
  if SizeOf(Pointer) = 8 then
    Result := Pointer(PtrInt(AtomicCompareSwap64(@Target, PtrInt(Value), PtrInt(Expected))))
  else
    Result := Pointer(PtrInt(AtomicCompareSwap32(@Target, PtrInt(Value), PtrInt(Expected))));
end;
