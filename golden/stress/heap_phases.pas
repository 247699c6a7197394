{ Blocks keep their contents while memory passes from one size to another, and through blocks of several megabytes. }
{$mode objfpc}
const
  Largest: array[0..7] of LongInt = (24, 900, 60, 3000, 8, 200, 2000, 40);
var
  Blocks: array[0..19999] of array of Byte;
  Huge: array of Byte;
  Phase, I, Damaged: LongInt;

procedure Check(const Block: array of Byte; Stamp: Byte);
begin
  if (Length(Block) > 0) and ((Block[0] <> Stamp) or (Block[High(Block)] <> Stamp)) then
    Inc(Damaged);
end;

begin
  for Phase := 0 to 23 do
  begin
    for I := 0 to High(Blocks) do
    begin
      Check(Blocks[I], Byte(I));
      { In some phases a few blocks stay, between the ones that go. }
      if Odd(Phase) and (Random(50) = 0) then
        Continue;
      Blocks[I] := nil;
      SetLength(Blocks[I], 1 + Random(Largest[Phase mod 8]));
      FillChar(Blocks[I][0], Length(Blocks[I]), Byte(I));
    end;
    Check(Huge, Phase - 1);
    SetLength(Huge, 1 + Random(9000000));
    FillChar(Huge[0], Length(Huge), Phase);
  end;
  WriteLn(Damaged, ' damaged');
end.
