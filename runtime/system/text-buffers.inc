{ The buffer of a text file, and how output reaches it. Once there are threads, each gathers the items of a Write
  statement in a draft of its own and adds that under a lock: lines are not torn, yet no lock is held between items. }

type
  PTextRec = ^TextRec;
  TTextDriver = procedure(var T: TextRec);

  TDraft = record
    Target: PTextRec;
    Bytes: Pointer;
    Count, Capacity: Int64;
    { What a driver itself writes meanwhile goes past the draft. }
    IsCommitting: Boolean;
  end;

var
  OutputLock: TRTLCriticalSection;

threadvar
  Draft: TDraft;

procedure WriteToHandle(var T: TextRec);
begin
  if (T.Handle = StdOutputHandle) and (@T <> @TextRec(Output)) then
    CatchUpOutput;
  WriteFully(T.Handle, T.BufPtr, T.BufPos);
  T.BufPos := 0;
end;

procedure AddToBuffer(var T: TextRec; Bytes: Pointer; Count: Int64);
var
  Part: Int64;
begin
  repeat
    Part := Smaller(Count, T.BufSize - T.BufPos);
    MoveBytes(Bytes, Pointer(T.BufPtr) + T.BufPos, Part);
    Inc(T.BufPos, Part);
    if Part = Count then
      Exit;
    Inc(Bytes, Part);
    Dec(Count, Part);
    TTextDriver(T.InOutFunc)(T);
    if (Count > T.BufSize) and (T.InOutFunc = CodePointer(@WriteToHandle)) then
    begin
      WriteFully(T.Handle, Bytes, Count);
      Exit;
    end;
  { A driver that has failed may leave no room. }
  until T.BufPos >= T.BufSize;
end;

procedure CommitDraft; noinline;
begin
  if (Draft.Count = 0) or Draft.IsCommitting then
    Exit;
  EnterCriticalSection(OutputLock);
  Draft.IsCommitting := True;
  AddToBuffer(Draft.Target^, Draft.Bytes, Draft.Count);
  Draft.IsCommitting := False;
  LeaveCriticalSection(OutputLock);
  Draft.Count := 0;
end;

procedure AddToDraft(Target: PTextRec; Bytes: Pointer; Count: Int64);
var
  Roomier: Pointer;
begin
  { An item may call a function that writes to another file. }
  if Draft.Target <> Target then
    CommitDraft;
  Draft.Target := Target;
  if Draft.Count + Count > Draft.Capacity then
  begin
    Roomier := HeapAllocate(2 * (Draft.Count + Count));
    MoveBytes(Draft.Bytes, Roomier, Draft.Count);
    HeapFree(Draft.Bytes);
    Draft.Bytes := Roomier;
    Draft.Capacity := 2 * (Draft.Count + Count);
  end;
  MoveBytes(Bytes, Draft.Bytes + Draft.Count, Count);
  Inc(Draft.Count, Count);
end;

{ Has a driver send on what this thread has written to T, if that is open for writing. }
procedure SendText(var T: TextRec; Driver: CodePointer); noinline;
begin
  if T.Mode <> fmOutput then
    Exit;
  CommitDraft;
  Acquire(OutputLock);
  TTextDriver(Driver)(T);
  Relinquish(OutputLock);
end;

procedure FlushText(var T: TextRec); noinline;
begin
  SendText(T, T.InOutFunc);
end;

procedure WriteBytes(var F: Text; Bytes: Pointer; Count: Int64);
var
  T: PTextRec;
  At: SizeInt;
begin
  T := @TextRec(F);
  At := T^.BufPos;
  if (T^.Mode <> fmOutput) or (PendingIoError <> 0) then
    SetIoError(ErrorNotOpen + (ErrorNotForOutput - ErrorNotOpen) * Ord(T^.Mode = fmInput))
  else if IsMultiThread and not Draft.IsCommitting then
    AddToDraft(T, Bytes, Count)
  else if At + Count > T^.BufSize then
    AddToBuffer(T^, Bytes, Count)
  else
  begin
    { Most items fit, and need no loop. }
    T^.BufPos := At + Count;
    MoveBytes(Bytes, Pointer(T^.BufPtr) + At, Count);
  end;
end;

procedure WriteEnd(var F: Text; NewLine: Boolean);
begin
  if NewLine then
    WriteBytes(F, @TextRec(F).LineEnd[1], Length(TextRec(F).LineEnd));
  if IsMultiThread then
    CommitDraft;
  if TextRec(F).FlushFunc <> nil then
    SendText(TextRec(F), TextRec(F).FlushFunc);
end;

{ Our buffer is larger than fpc's. This sends what fpc would have sent by now, so that what a child or a stream
  writes lands at the same place in Output, and a fork repeats no more of it. }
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
