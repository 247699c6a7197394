{ The buffer of a text file, and how output reaches it. Once there are threads, each gathers the items of a Write
  statement in a draft of its own and adds that under a lock: lines are not torn, yet no lock is held between items. }

type
  PTextFile = ^TTextFile;
  TTextFile = record
    Common: TFile;
    Buffer: PByte;
    { Writing has filled the buffer up to At. Reading has yet to take from At up to Filled. }
    Capacity, At, Filled: SizeInt;
    FlushesEachStatement: Boolean;
    { If set, it gets what is written, and not the handle. }
    Device: TTextDevice;
    OwnBuffer: array[0..335] of Byte;
  end;

  TDraft = record
    Target: PTextFile;
    Bytes: Pointer;
    Count, Capacity: Int64;
  end;

var
  OutputLock: TRTLCriticalSection;

threadvar
  Draft: TDraft;

procedure Deliver(var T: TTextFile; Bytes: Pointer; Count: Int64);
begin
  if Assigned(T.Device) then
    T.Device(Bytes, Count)
  else
    WriteFully(T.Common.Handle, Bytes, Count);
end;

procedure EmptyBuffer(var T: TTextFile);
begin
  Deliver(T, T.Buffer, T.At);
  T.At := 0;
end;

procedure AddToBuffer(var T: TTextFile; Bytes: Pointer; Count: Int64);
begin
  if Count > T.Capacity - T.At then
    EmptyBuffer(T);
  if Count > T.Capacity then
    Deliver(T, Bytes, Count)
  else
  begin
    MoveBytes(Bytes, T.Buffer + T.At, Count);
    Inc(T.At, Count);
  end;
end;

procedure CommitDraft;
begin
  if Draft.Count = 0 then
    Exit;
  EnterCriticalSection(OutputLock);
  AddToBuffer(Draft.Target^, Draft.Bytes, Draft.Count);
  LeaveCriticalSection(OutputLock);
  Draft.Count := 0;
end;

procedure AddToDraft(Target: PTextFile; Bytes: Pointer; Count: Int64);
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

{ Sends on all that this thread has written to T, if that is open for writing. }
procedure FlushText(var T: TTextFile);
begin
  if T.Common.State <> Writing then
    Exit;
  CommitDraft;
  Acquire(OutputLock);
  EmptyBuffer(T);
  Relinquish(OutputLock);
end;

procedure WriteBytes(var F: Text; Bytes: Pointer; Count: Int64);
var
  T: PTextFile;
begin
  T := PTextFile(@F);
  if (T^.Common.State <> Writing) or (PendingIoError <> 0) then
    IsUsable(T^.Common, Reading)
  else if IsMultiThread then
    AddToDraft(T, Bytes, Count)
  else
    AddToBuffer(T^, Bytes, Count);
end;

procedure WriteEnd(var F: Text; NewLine: Boolean);
const
  LineFeed: Char = LineEnding;
begin
  if NewLine then
    WriteBytes(F, @LineFeed, 1);
  if IsMultiThread then
    CommitDraft;
  if PTextFile(@F)^.FlushesEachStatement then
    FlushText(PTextFile(@F)^);
end;
