{ The environment, sleep and the standard output. }

function VariableCount: LongInt;
begin
  Result := 0;
  while EnvP[Result] <> nil do
    Inc(Result);
end;

function VariableAt(Index: LongInt): AnsiString;
begin
  Result := '';
  if (Index >= 1) and (Index <= VariableCount) then
    Result := EnvP[Index - 1];
end;

procedure SleepFor(Milliseconds: LongWord);
var
  Left: Int64;
begin
  Left := Int64(Milliseconds) * 1000000;
  repeat
    Left := OsSleep(Left);
  until Left = 0;
end;

{ Our buffer is larger than fpc's. This sends what fpc would have sent by now, so that a child's output lands at the
  same place in the parent's, and a fork repeats no more of it. }
procedure CatchUpOutput;
var
  Due: SizeInt;
begin
  with TextRec(Output) do
  begin
    if (Mode <> fmOutput) or (BufPos < TextRecBufSize) or IsMultiThread then
      Exit;
    Due := BufPos - BufPos mod TextRecBufSize;
    WriteFully(Handle, BufPtr, Due);
    Dec(BufPos, Due);
    Move(PChar(BufPtr)[Due], BufPtr^, BufPos);
  end;
end;
