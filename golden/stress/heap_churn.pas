program HeapChurn;
{ Blocks of every size class, and mapped ones, are aligned, never overlap and keep their bytes when resized.
  Move is checked against a byte loop for every short length and overlap. }
{$mode objfpc}
var
  Blocks: array[0..199] of PByte;
  Sizes: array[0..199] of SizeInt;
  Wrong: Integer;

procedure Churn(Slot: Integer);
var
  Size, I: SizeInt;
begin
  Size := Random(3 shl Random(21));
  if Random(2) = 0 then
  begin
    FreeMem(Blocks[Slot]);
    Blocks[Slot] := nil;
    Sizes[Slot] := 0;
  end;
  ReallocMem(Blocks[Slot], Size);
  for I := 0 to Sizes[Slot] - 1 do
    if (I < Size) and (Blocks[Slot][I] <> Slot) then
      Inc(Wrong);
  if (Size > 0) and ((PtrUInt(Blocks[Slot]) mod 16 <> 0) or (MemSize(Blocks[Slot]) < Size)) then
    Inc(Wrong);
  FillChar(Blocks[Slot]^, Size, Slot);
  Sizes[Slot] := Size;
end;

procedure CheckMove(Count, Distance: Integer);
var
  Bytes: array[-100..799] of Byte;
  I: Integer;
begin
  for I := Low(Bytes) to High(Bytes) do
    Bytes[I] := Byte(I);
  Move(Bytes[0], Bytes[Distance], Count);
  for I := Low(Bytes) to High(Bytes) do
    if Bytes[I] <> Byte(I - Distance * Ord((I >= Distance) and (I < Distance + Count))) then
      Inc(Wrong);
end;

var
  I, Distance: Integer;
begin
  for I := 1 to 2000 do
    Churn(Random(Length(Blocks)));
  for I := 0 to 50 do
    for Distance := -70 to 70 do
    begin
      CheckMove(I, Distance);
      CheckMove(490 + I, Distance);
    end;
  WriteLn(Wrong, ' wrong');
end.
