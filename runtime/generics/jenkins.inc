{ Bob Jenkins's lookup3, which keeps three words. As in Delphi, they start from four times the length. }

function BobJenkinsHash(const Data; Length, Seed: LongInt): LongInt;
const
  MixTurns: array[0..5] of Byte = (4, 6, 8, 16, 19, 4);
  FinalTurns: array[0..6] of Byte = (14, 11, 25, 16, 4, 14, 24);
var
  State, Block: array[0..2] of LongWord;
  Taken, Step: LongInt;
  Bytes: PByte;
begin
  FillDWord(State, 3, LongWord($DEADBEEF + Length shl 2 + Seed));
  Bytes := @Data;
  while Length > 0 do
  begin
    Taken := SizeOf(Block);
    if Length < Taken then
      Taken := Length;
    FillChar(Block, SizeOf(Block), 0);
    Move(Bytes^, Block, Taken);
    Inc(Bytes, Taken);
    Dec(Length, Taken);
    for Step := 0 to 2 do
      Inc(State[Step], Block[Step]);
    if Length > 0 then
      for Step := 0 to 5 do
      begin
        State[Step mod 3] := LongWord(State[Step mod 3] - State[(Step + 2) mod 3]) xor
          RolDWord(State[(Step + 2) mod 3], MixTurns[Step]);
        Inc(State[(Step + 2) mod 3], State[(Step + 1) mod 3]);
      end
    else
      for Step := 0 to 6 do
        State[(Step + 2) mod 3] := (State[(Step + 2) mod 3] xor State[(Step + 1) mod 3]) -
          RolDWord(State[(Step + 1) mod 3], FinalTurns[Step]);
  end;
  Result := LongInt(State[2]);
end;
