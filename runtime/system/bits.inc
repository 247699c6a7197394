{ Shifts, rotations and bit counts. A shift count is taken modulo the width. }

function SarInt64(X: Int64; Count: Byte): Int64;
var
  Sign: Int64;
begin
  Sign := -(X shr 63);
  Result := ((X xor Sign) shr (Count and 63)) xor Sign;
end;

function SarLongInt(X: LongInt; Count: Byte): LongInt;
begin
  Result := LongInt(SarInt64(X, Count and 31));
end;

function SarSmallInt(X: SmallInt; Count: Byte): SmallInt;
begin
  Result := SmallInt(SarInt64(X, Count and 15));
end;

function SarShortInt(X: ShortInt; Count: Byte): ShortInt;
begin
  Result := ShortInt(SarInt64(X, Count and 7));
end;

function RolByte(X: Byte; Count: Byte): Byte;
begin
  Result := Byte((X shl (Count and 7)) or (X shr (-Count and 7)));
end;

function RorByte(X: Byte; Count: Byte): Byte;
begin
  Result := Byte((X shr (Count and 7)) or (X shl (-Count and 7)));
end;

function RolWord(X: Word; Count: Byte): Word;
begin
  Result := Word((X shl (Count and 15)) or (X shr (-Count and 15)));
end;

function RorWord(X: Word; Count: Byte): Word;
begin
  Result := Word((X shr (Count and 15)) or (X shl (-Count and 15)));
end;

function RolDWord(X: LongWord; Count: Byte): LongWord;
begin
  Result := LongWord((X shl (Count and 31)) or (X shr (-Count and 31)));
end;

function RorDWord(X: LongWord; Count: Byte): LongWord;
begin
  Result := LongWord((X shr (Count and 31)) or (X shl (-Count and 31)));
end;

function RolQWord(X: QWord; Count: Byte): QWord;
begin
  Result := QWord((X shl (Count and 63)) or (X shr (-Count and 63)));
end;

function RorQWord(X: QWord; Count: Byte): QWord;
begin
  Result := QWord((X shr (Count and 63)) or (X shl (-Count and 63)));
end;

function PopCnt(X: Int64): LongInt;
begin
  Result := 0;
  while X <> 0 do
  begin
    X := X and (X - 1);
    Inc(Result);
  end;
end;

{ The position of the highest bit that is set, or 255. }
function BsrQWord(X: QWord): LongWord;
var
  Step: LongWord;
begin
  if X = 0 then
    Exit(255);
  Result := 0;
  Step := 32;
  repeat
    if X shr (Result + Step) <> 0 then
      Inc(Result, Step);
    Step := Step shr 1;
  until Step = 0;
end;

{ The position of the lowest bit that is set, or 255. }
function BsfQWord(X: QWord): LongWord;
begin
  Result := BsrQWord(X and not (X - 1));
end;

function BsrDWord(X: LongWord): LongWord;
begin
  Result := BsrQWord(X);
end;

function BsfDWord(X: LongWord): LongWord;
begin
  Result := BsfQWord(X);
end;

function BsfByte(X: Byte): Byte;
begin
  Result := BsfQWord(X);
end;

function BsfWord(X: Word): LongWord;
begin
  Result := BsfQWord(X);
end;

function BsrByte(X: Byte): Byte;
begin
  Result := BsrQWord(X);
end;

function BsrWord(X: Word): LongWord;
begin
  Result := BsrQWord(X);
end;

function BitsFrom(const Whole; First, Width: Int64): Int64;
var
  Next: PByte;
  Done: Int64;
begin
  Next := PByte(@Whole) + SarInt64(First, 3);
  Result := Next^ shr (First and 7);
  Done := 8 - First and 7;
  while Done < Width do
  begin
    Inc(Next);
    Result := Result or (Int64(Next^) shl Done);
    Inc(Done, 8);
  end;
end;

procedure PutBits(var Whole; First, Width, Bits: Int64);
var
  Next: PByte;
  Count, Mask: Int64;
begin
  Next := PByte(@Whole) + SarInt64(First, 3);
  First := First and 7;
  while Width > 0 do
  begin
    Count := Smaller(Width, 8 - First);
    Mask := (1 shl Count - 1) shl First;
    Next^ := (Next^ and not Mask) or ((Bits shl First) and Mask);
    Bits := Bits shr Count;
    Dec(Width, Count);
    First := 0;
    Inc(Next);
  end;
end;
