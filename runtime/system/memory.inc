{ The library's routines on raw memory. }

procedure Move(const Source; var Target; Count: SizeInt); inline;
begin
  if Count > 0 then
    MoveBytes(@Source, @Target, Count);
end;

procedure FillByte(var Target; Count: SizeInt; Value: Byte); inline;
begin
  if Count > 0 then
    FillBytes(@Target, Count, Value);
end;

procedure FillChar(var Target; Count: SizeInt; Value: Byte); inline;
begin
  FillByte(Target, Count, Value);
end;

procedure FillChar(var Target; Count: SizeInt; Value: Char); inline;
begin
  FillByte(Target, Count, Ord(Value));
end;

procedure FillChar(var Target; Count: SizeInt; Value: Boolean); inline;
begin
  FillByte(Target, Count, Ord(Value));
end;

procedure FillWord(var Target; Count: SizeInt; Value: Word);
var
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
    PWord(@Target)[I] := Value;
end;

procedure FillDWord(var Target; Count: SizeInt; Value: LongWord);
var
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
    PLongWord(@Target)[I] := Value;
end;

procedure FillQWord(var Target; Count: SizeInt; Value: QWord);
var
  I: SizeInt;
begin
  for I := 0 to Count - 1 do
    PQWord(@Target)[I] := Value;
end;

procedure GetMem(out P: Pointer; Size: PtrUInt); inline;
begin
  P := HeapAllocate(Int64(Size));
end;

function GetMem(Size: PtrUInt): Pointer; inline;
begin
  Result := HeapAllocate(Int64(Size));
end;

procedure FreeMem(P: Pointer; Size: PtrUInt); inline;
begin
  HeapFree(P);
end;

function AllocMem(Size: PtrUInt): Pointer;
begin
  Result := GetMem(Size);
  if Result <> nil then
    FillBytes(Result, Int64(Size), 0);
end;

function ReallocMem(var P: Pointer; Size: PtrUInt): Pointer;
begin
  if Size = 0 then
  begin
    HeapFree(P);
    P := nil;
  end
  else if P = nil then
    P := GetMem(Size)
  else
    P := HeapResize(P, Int64(Size));
  Result := P;
end;

function MemSize(P: Pointer): PtrUInt;
begin
  Result := PtrUInt(HeapSize(P));
end;
