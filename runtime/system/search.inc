{ Comparing and searching runs of elements that are 1, 2 or 4 bytes wide, a word at a time. Counts are in bytes. }

function ElementAt(P: Pointer; Width: LongInt): LongWord; inline;
begin
  if Width = 1 then
    Result := PByte(P)^
  else if Width = 2 then
    Result := PWord(P)^
  else
    Result := PLongWord(P)^;
end;

{ How many bytes are the same at the start of both. }
function CommonBytes(A, B: Pointer; Count: Int64): Int64; inline;
begin
  Result := 0;
  while (Result + 8 <= Count) and (PQWord(A + Result)^ = PQWord(B + Result)^) do
    Inc(Result, 8);
  while (Result < Count) and (PByte(A)[Result] = PByte(B)[Result]) do
    Inc(Result);
end;

{ The last comparison overlaps the one before it, so no loop goes byte by byte. }
function SameBytes(A, B: Pointer; Count: Int64): Boolean; inline;
begin
  if Count >= 8 then
  begin
    while Count > 8 do
    begin
      Dec(Count, 8);
      if PQWord(A + Count)^ <> PQWord(B + Count)^ then
        Exit(False);
    end;
    Result := PQWord(A)^ = PQWord(B)^;
  end
  else if Count >= 4 then
    Result := (PLongWord(A)^ xor PLongWord(B)^) or (PLongWord(A + Count)[-1] xor PLongWord(B + Count)[-1]) = 0
  else if Count >= 2 then
    Result := (PWord(A)^ xor PWord(B)^) or (PWord(A + Count)[-1] xor PWord(B + Count)[-1]) = 0
  else
    Result := (Count = 0) or (PByte(A)^ = PByte(B)^);
end;

{ -1, 0 or 1. }
function OrderRuns(A, B: Pointer; BytesA, BytesB: Int64; Width: LongInt): LongInt;
var
  Shorter, At: Int64;
begin
  Shorter := Smaller(BytesA, BytesB);
  At := CommonBytes(A, B, Shorter) and -Width;
  if At >= Shorter then
    Result := Ord(BytesA > BytesB) - Ord(BytesA < BytesB)
  else if ElementAt(A + At, Width) < ElementAt(B + At, Width) then
    Result := -1
  else
    Result := 1;
end;

{ Only the top bits of bytes may be set. The product adds up a one for each byte below the lowest of them. }
function BytesBelowLowestTop(Tops: QWord): Int64; inline;
begin
  Result := (((Tops - 1) and not Tops) shr 7 and EveryByte) * QWord(EveryByte) shr 56;
end;

{ The offset of the first Part in Run from At on, or -1. PartBytes is above 0. }
function FindRun(Part, Run: Pointer; PartBytes, RunBytes, At: Int64; Width: LongInt): Int64;
const
  { A one in each element of a word. }
  OnesOfWidth: array[1..4] of QWord = (EveryByte, $0001000100010001, 0, $0000000100000001);
var
  Ones, Tops, Firsts, Lasts, Differences, Candidates: QWord;
  LastStart, Start: Int64;
  RunOfLasts: Pointer;
begin
  Ones := OnesOfWidth[Width];
  Tops := Ones shl (8 * Width - 1);
  Firsts := Ones * QWord(ElementAt(Part, Width));
  Lasts := Ones * QWord(ElementAt(Part + PartBytes - Width, Width));
  RunOfLasts := Run + PartBytes - Width;
  LastStart := RunBytes - PartBytes;
  while At + 8 <= LastStart do
  begin
    { An element is zero, and so borrows, where Part's first and last elements both match. }
    Differences := (PQWord(Run + At)^ xor Firsts) or (PQWord(RunOfLasts + At)^ xor Lasts);
    Candidates := (Differences - Ones) and not Differences and Tops;
    while Candidates <> 0 do
    begin
      Start := At + BytesBelowLowestTop(Candidates) + 1 - Width;
      if SameBytes(Part, Run + Start, PartBytes) then
        Exit(Start);
      Candidates := Candidates and (Candidates - 1);
    end;
    Inc(At, 8);
  end;
  while At <= LastStart do
  begin
    if (PByte(Run)[At] = Byte(Firsts)) and SameBytes(Part, Run + At, PartBytes) then
      Exit(At);
    Inc(At, Width);
  end;
  Result := -1;
end;

function CompareByte(const A, B; Count: SizeInt): SizeInt;
begin
  Result := OrderRuns(@A, @B, Larger(Count, 0), Larger(Count, 0), 1);
end;

function CompareChar(const A, B; Count: SizeInt): SizeInt;
begin
  Result := CompareByte(A, B, Count);
end;

function CompareWord(const A, B; Count: SizeInt): SizeInt;
begin
  Result := OrderRuns(@A, @B, 2 * Larger(Count, 0), 2 * Larger(Count, 0), 2);
end;

function CompareDWord(const A, B; Count: SizeInt): SizeInt;
begin
  Result := OrderRuns(@A, @B, 4 * Larger(Count, 0), 4 * Larger(Count, 0), 4);
end;

{ A negative Count sets no limit, so this cannot read ahead. }
function IndexByte(const Buffer; Count: SizeInt; Value: Byte): SizeInt;
begin
  Result := 0;
  while (Result <> Count) and (PByte(@Buffer)[Result] <> Value) do
    Inc(Result);
  if Result = Count then
    Result := -1;
end;

function IndexChar(const Buffer; Count: SizeInt; Value: Char): SizeInt;
begin
  Result := IndexByte(Buffer, Count, Ord(Value));
end;

function IndexWord(const Buffer; Count: SizeInt; Value: Word): SizeInt;
begin
  Result := 0;
  while (Result <> Count) and (PWord(@Buffer)[Result] <> Value) do
    Inc(Result);
  if Result = Count then
    Result := -1;
end;

function IndexDWord(const Buffer; Count: SizeInt; Value: LongWord): SizeInt;
begin
  Result := 0;
  while (Result <> Count) and (PLongWord(@Buffer)[Result] <> Value) do
    Inc(Result);
  if Result = Count then
    Result := -1;
end;
