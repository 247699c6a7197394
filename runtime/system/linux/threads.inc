{ Threads, on clone and futexes. Each has one mapping, from low addresses to high:
  guard, signal stack, guard, stack, TOsThread, thread block. The main thread's stack is elsewhere. }

const
  { Wide, so that a large frame does not step over it. }
  GuardSize = 1024 * 1024;
  SignalStackSize = 256 * 1024;
  StackOffset = 2 * GuardSize + SignalStackSize;
  BlockOffset = 64;

type
  TThreadEntry = procedure(Argument: Pointer);

  POsThread = ^TOsThread;
  TOsThread = record
    Pages: Pointer;
    Size: Int64;
    Entry: TThreadEntry;
    Argument: Pointer;
    { The kernel clears this, and wakes its waiters, when the thread has ended. }
    KernelId: LongInt;
  end;

threadvar
  StackTop: Pointer;

function MapThread(StackSize: Int64): POsThread;
var
  Pages: Pointer;
  Size: Int64;
begin
  Size := StackOffset + StackSize + BlockOffset + ThreadBlockSize;
  Pages := MapPages(Size, NoAccess);
  if Pages = nil then
    Exit(nil);
  if (Syscall(SysProtect, PtrInt(Pages + GuardSize), SignalStackSize, ReadAndWrite) < 0) or
    (Syscall(SysProtect, PtrInt(Pages + StackOffset), Size - StackOffset, ReadAndWrite) < 0) then
  begin
    UnmapPages(Pages, Size);
    Exit(nil);
  end;
  Result := Pages + StackOffset + StackSize;
  Result^.Pages := Pages;
  Result^.Size := Size;
end;

{ Apart from AdoptThread, so that no threadvar's address is taken before gs is set. }
procedure SetStackTop(Top: Pointer); noinline;
begin
  StackTop := Top;
end;

procedure AdoptThread(Thread: POsThread; Top: Pointer);
const
  SetGs = $1001;
var
  Block: PPointer;
  SignalStack: record
    Base: Pointer;
    Flags, Size: Int64;
  end;
begin
  Block := Pointer(Thread) + BlockOffset;
  Block^ := Block;
  Syscall(SysArchControl, SetGs, PtrInt(Block));
  SetStackTop(Top);
  SignalStack.Base := Thread^.Pages + GuardSize;
  SignalStack.Flags := 0;
  SignalStack.Size := SignalStackSize;
  Syscall(SysSignalStack, PtrInt(@SignalStack));
end;

procedure EnterThread(Thread: POsThread);
begin
  AdoptThread(Thread, Thread);
  Thread^.Entry(Thread^.Argument);
end;

function OsStartThread(Entry, Argument: Pointer; StackSize: Int64): Int64;
const
  { Memory, folder, files, signal handlers, process id and semaphores. }
  ShareAll = $50F00;
  SetAndClearId = $300000;
  LeastStack = 64 * 1024;
var
  Thread: POsThread;
begin
  Thread := MapThread((Larger(StackSize, LeastStack) + PageSize - 1) and -PageSize);
  if Thread = nil then
    Exit(0);
  Thread^.Entry := TThreadEntry(Entry);
  Thread^.Argument := Argument;
  Result := PtrInt(Thread);
  if CloneThread(ShareAll or SetAndClearId, Thread, @Thread^.KernelId, Pointer(@EnterThread), Thread) < 0 then
  begin
    UnmapPages(Thread^.Pages, Thread^.Size);
    Result := 0;
  end;
end;

procedure OsEndThread;
begin
  Syscall(SysExitThread);
end;

const
  FutexWait = 0;
  FutexWake = 1;
  FutexPrivate = 128;

procedure OsJoinThread(Thread: Int64);
var
  Id: LongInt;
begin
  with POsThread(Thread)^ do
  begin
    repeat
      Id := AtomicAdd32(@KernelId, 0);
      if Id <> 0 then
        Syscall(SysFutex, PtrInt(@KernelId), FutexWait, Id);
    until Id = 0;
    UnmapPages(Pages, Size);
  end;
end;

function OsWait(Cell: PLongInt; Expected: LongInt; Milliseconds: Int64): Boolean;
const
  TimedOut = -110;
var
  Span: TTimeSpec;
  Limit: Pointer;
begin
  Span.Seconds := Milliseconds div 1000;
  Span.Nanoseconds := Milliseconds mod 1000 * 1000000;
  Limit := nil;
  if Milliseconds >= 0 then
    Limit := @Span;
  Result := Syscall(SysFutex, PtrInt(Cell), FutexWait or FutexPrivate, Expected, PtrInt(Limit)) <> TimedOut;
end;

procedure OsWake(Cell: PLongInt; Count: LongInt);
begin
  Syscall(SysFutex, PtrInt(Cell), FutexWake or FutexPrivate, Count);
end;

procedure OsYield;
begin
  Syscall(SysYield);
end;
