{ Exchanging the halves of an integer, and reversing its bytes. }

function Swap(X: Word): Word;
begin
  Result := Word((X shl 8) or (X shr 8));
end;

function Swap(X: SmallInt): SmallInt;
begin
  Result := SmallInt(Swap(Word(X)));
end;

function Swap(X: LongWord): LongWord;
begin
  Result := LongWord((X shl 16) or (X shr 16));
end;

function Swap(X: LongInt): LongInt;
begin
  Result := LongInt(Swap(LongWord(X)));
end;

function Swap(X: QWord): QWord;
begin
  Result := QWord((X shl 32) or (X shr 32));
end;

function Swap(X: Int64): Int64;
begin
  Result := Int64(Swap(QWord(X)));
end;

function SwapEndian(X: Word): Word;
begin
  Result := Swap(X);
end;

function SwapEndian(X: SmallInt): SmallInt;
begin
  Result := SmallInt(SwapEndian(Word(X)));
end;

function SwapEndian(X: LongWord): LongWord;
begin
  Result := (LongWord(SwapEndian(Word(X))) shl 16) or LongWord(SwapEndian(Word(X shr 16)));
end;

function SwapEndian(X: LongInt): LongInt;
begin
  Result := LongInt(SwapEndian(LongWord(X)));
end;

function SwapEndian(X: QWord): QWord;
begin
  Result := (QWord(SwapEndian(LongWord(X))) shl 32) or QWord(SwapEndian(LongWord(X shr 32)));
end;

function SwapEndian(X: Int64): Int64;
begin
  Result := Int64(SwapEndian(QWord(X)));
end;
