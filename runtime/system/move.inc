{ Moving and filling bytes. Most runs are short, and take a few words that overlap rather than a loop. }

const
  { From here on a block instruction repays its start. }
  BulkBytes = 512;
  EveryByte = $0101010101010101;

{ These loops read each word before any store can reach it. Count is above 8. }
procedure MoveUpwards(Source, Target: Pointer; Count: Int64); inline;
var
  At: Int64;
  A, B, Last: QWord;
begin
  Last := PQWord(Source + Count - 8)^;
  At := 0;
  while At < Count - 16 do
  begin
    A := PQWord(Source + At)^;
    B := PQWord(Source + At + 8)^;
    PQWord(Target + At)^ := A;
    PQWord(Target + At + 8)^ := B;
    Inc(At, 16);
  end;
  if At < Count - 8 then
    PQWord(Target + At)^ := PQWord(Source + At)^;
  PQWord(Target + Count - 8)^ := Last;
end;

procedure MoveDownwards(Source, Target: Pointer; Count: Int64); inline;
var
  First: QWord;
begin
  First := PQWord(Source)^;
  while Count > 8 do
  begin
    Dec(Count, 8);
    PQWord(Target + Count)^ := PQWord(Source + Count)^;
  end;
  PQWord(Target)^ := First;
end;

procedure MoveLongRun(Source, Target: Pointer; Count: Int64); noinline;
const
  CacheLine = 64;
begin
  if PtrUInt(PtrUInt(Target) - PtrUInt(Source)) < PtrUInt(Count) then
    MoveDownwards(Source, Target, Count)
  else if (Count >= BulkBytes) and (PtrUInt(PtrUInt(Source) - PtrUInt(Target)) >= CacheLine) then
    BulkCopy(Target, Source, Count)
  else
    MoveUpwards(Source, Target, Count);
end;

procedure MoveBytes(Source, Target: Pointer; Count: Int64);
var
  Second, Middle, Last: QWord;
begin
  if Count > 32 then
    MoveLongRun(Source, Target, Count)
  else if Count > 16 then
  begin
    Second := PQWord(Source)[1];
    Middle := PQWord(Source + Count)[-2];
    Last := PQWord(Source + Count)[-1];
    PQWord(Target)^ := PQWord(Source)^;
    PQWord(Target)[1] := Second;
    PQWord(Target + Count)[-2] := Middle;
    PQWord(Target + Count)[-1] := Last;
  end
  else if Count >= 8 then
  begin
    Last := PQWord(Source + Count - 8)^;
    PQWord(Target)^ := PQWord(Source)^;
    PQWord(Target + Count - 8)^ := Last;
  end
  else if Count >= 4 then
  begin
    Last := PLongWord(Source + Count - 4)^;
    PLongWord(Target)^ := PLongWord(Source)^;
    PLongWord(Target + Count - 4)^ := LongWord(Last);
  end
  else if Count > 0 then
  begin
    Middle := PByte(Source)[Count shr 1];
    Last := PByte(Source)[Count - 1];
    PByte(Target)^ := PByte(Source)^;
    PByte(Target)[Count shr 1] := Byte(Middle);
    PByte(Target)[Count - 1] := Byte(Last);
  end;
end;

procedure FillFourWords(Target: PQWord; Pattern: QWord); inline;
begin
  Target[0] := Pattern;
  Target[1] := Pattern;
  Target[2] := Pattern;
  Target[3] := Pattern;
end;

procedure FillBytes(Target: Pointer; Count: Int64; Value: Byte);
var
  Pattern: QWord;
begin
  Pattern := QWord(Value) * QWord(EveryByte);
  if Count >= BulkBytes then
    BulkFill(Target, Value, Count)
  else if Count >= 32 then
  begin
    FillFourWords(Target, Pattern);
    while Count > 32 do
    begin
      Dec(Count, 32);
      FillFourWords(Target + Count, Pattern);
    end;
  end
  else if Count >= 8 then
  begin
    { These two are the first and the last word again, unless there are 16 bytes. }
    PQWord(Target + (Count and 16) shr 1)^ := Pattern;
    PQWord(Target + Count - (Count and 16) shr 1)[-1] := Pattern;
    PQWord(Target)^ := Pattern;
    PQWord(Target + Count)[-1] := Pattern;
  end
  else
    while Count > 0 do
    begin
      Dec(Count);
      PByte(Target)[Count] := Value;
    end;
end;
