{ The Mersenne Twister, MT19937, which is fpc's generator. }

const
  TwisterWords = 624;
  TwisterReach = 397;

var
  Twister: array[0..TwisterWords - 1] of LongWord;
  TwisterAt: LongInt;
  IsSeeded: Boolean;
  { What seeding left in RandSeed: any other value there was assigned by the program since. }
  SpentSeed: LongWord;

procedure SeedTwister;
var
  I: LongInt;
begin
  Twister[0] := RandSeed;
  for I := 1 to TwisterWords - 1 do
    Twister[I] := LongWord(1812433253 * (Twister[I - 1] xor (Twister[I - 1] shr 30)) + I);
  TwisterAt := 0;
  IsSeeded := True;
  RandSeed := not RandSeed;
  SpentSeed := RandSeed;
end;

function RandomBits: LongWord;
var
  At, Next: LongInt;
  Mixed: LongWord;
begin
  if not IsSeeded or (RandSeed <> SpentSeed) then
    SeedTwister;
  At := TwisterAt;
  Next := (At + 1) mod TwisterWords;
  TwisterAt := Next;
  Mixed := (Twister[At] and LongWord($80000000)) or (Twister[Next] and $7FFFFFFF);
  Result := Twister[(At + TwisterReach) mod TwisterWords] xor (Mixed shr 1);
  Result := Result xor LongWord((Mixed and 1) * LongWord($9908B0DF));
  Twister[At] := Result;
  Result := Result xor (Result shr 11);
  Result := Result xor (LongWord(Result shl 7) and LongWord($9D2C5680));
  Result := Result xor (LongWord(Result shl 15) and LongWord($EFC60000));
  Result := Result xor (Result shr 18);
end;

procedure Randomize;
begin
  RandSeed := LongWord(OsClock div 1000);
end;

function Random: Extended;
begin
  Result := Int64(RandomBits) * PowerOfTwo(-32);
end;

function Random(Limit: LongInt): LongInt;
begin
  if Limit < 0 then
    Inc(Limit);
  Result := LongInt((Int64(RandomBits) * Limit) shr 32);
end;

function Random(Limit: Int64): Int64;
begin
  Result := RandomBits;
  Result := Result or (Int64(RandomBits and $7FFFFFFF) shl 32);
  if Limit = 0 then
    Result := 0
  else
    Result := Result mod Limit;
end;
