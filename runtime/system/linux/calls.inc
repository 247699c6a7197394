{ The system calls that need no more than their arguments passed on. }

const
  SysRead = 0;
  SysWrite = 1;
  SysOpen = 2;
  SysClose = 3;
  SysPoll = 7;
  SysSeek = 8;
  SysMap = 9;
  SysProtect = 10;
  SysUnmap = 11;
  SysSignalAction = 13;
  SysIoControl = 16;
  SysReadAt = 17;
  SysWriteAt = 18;
  SysYield = 24;
  SysRemap = 25;
  SysAdvise = 28;
  SysSleep = 35;
  SysProcessId = 39;
  SysExitThread = 60;
  SysKill = 62;
  SysLock = 73;
  SysSync = 74;
  SysTruncate = 77;
  SysRename = 82;
  SysUnlink = 87;
  SysReadLink = 89;
  SysSignalStack = 131;
  SysArchControl = 158;
  SysFutex = 202;
  SysClock = 228;
  SysExit = 231;
  SysRandom = 318;

  PageSize = 4096;
  NoAccess = 0;
  ReadAndWrite = 3;

  Interrupted = -4;
  WouldBlock = -11;
  Readable = 1;
  Writable = 4;

type
  TTimeSpec = record
    Seconds, Nanoseconds: Int64;
  end;

{ Waits at most Milliseconds (negative: no limit) for a transfer to be possible at once, or sure to fail. }
function IsReady(Handle: LongInt; Events: Word; Milliseconds: LongInt): Boolean;
var
  Request: record
    Handle: LongInt;
    Wanted, Found: Word;
  end;
begin
  Request.Handle := Handle;
  Request.Wanted := Events;
  Result := Syscall(SysPoll, PtrInt(@Request), 1, Milliseconds) > 0;
end;

{$I system/linux/signals.inc}
{$I system/linux/terminal.inc}

procedure OsExit(Status: LongInt);
begin
  RestoreTerminal;
  Syscall(SysExit, Status);
end;

function ReadClock(Clock: LongInt): Int64;
var
  Time: TTimeSpec;
begin
  Syscall(SysClock, Clock, PtrInt(@Time));
  Result := Time.Seconds * 1000000000 + Time.Nanoseconds;
end;

function OsClock: Int64;
const
  RealTime = 0;
begin
  Result := ReadClock(RealTime);
end;

function OsSteadyClock: Int64;
const
  Monotonic = 1;
begin
  Result := ReadClock(Monotonic);
end;

function OsSleep(Nanoseconds: Int64): Int64;
var
  Span: TTimeSpec;
begin
  Span.Seconds := Nanoseconds div 1000000000;
  Span.Nanoseconds := Nanoseconds mod 1000000000;
  Result := 0;
  if Syscall(SysSleep, PtrInt(@Span), PtrInt(@Span)) = Interrupted then
    Result := Span.Seconds * 1000000000 + Span.Nanoseconds;
end;

function OsRandomBytes(Buffer: Pointer; Count: LongInt): LongInt;
begin
  Result := Syscall(SysRandom, PtrInt(Buffer), Count);
end;

function OsOpenWith(Path: PChar; Flags, Permissions: LongInt): LongInt;
begin
  Result := Syscall(SysOpen, PtrInt(Path), Flags, Permissions);
end;

function OsOpen(Path: PChar; Mode: LongInt): LongInt;
begin
  Result := OsOpenWith(Path, FlagsOfMode[Mode], UsualPermissions);
end;

function OsClose(Handle: LongInt): LongInt;
begin
  Result := Syscall(SysClose, Handle);
end;

function OsLock(Handle: LongInt; IsExclusive: Boolean): LongInt;
const
  Kinds: array[Boolean] of LongInt = (1, 2);
  AtOnce = 4;
begin
  Result := Syscall(SysLock, Handle, Kinds[IsExclusive] or AtOnce);
end;

function Transfer(Call, Handle: LongInt; Buffer: Pointer; Count: Int64; Events: Word): Int64;
begin
  repeat
    Result := Syscall(Call, Handle, PtrInt(Buffer), Count);
    if Result = WouldBlock then
      IsReady(Handle, Events, -1);
  until (Result <> WouldBlock) and (Result <> Interrupted);
end;

function OsRead(Handle: LongInt; Buffer: Pointer; Count: Int64): Int64;
begin
  if Handle = 0 then
    RestoreTerminal;
  Result := Transfer(SysRead, Handle, Buffer, Count, Readable);
end;

function OsWrite(Handle: LongInt; Buffer: Pointer; Count: Int64): Int64;
begin
  Result := Transfer(SysWrite, Handle, Buffer, Count, Writable);
end;

function OsTryRead(Handle: LongInt; Buffer: Pointer; Count, Offset: Int64): Int64;
const
  Calls: array[Boolean] of LongInt = (SysRead, SysReadAt);
begin
  Result := Syscall(Calls[Offset >= 0], Handle, PtrInt(Buffer), Count, Offset);
end;

function OsTryWrite(Handle: LongInt; Buffer: Pointer; Count, Offset: Int64): Int64;
const
  Calls: array[Boolean] of LongInt = (SysWrite, SysWriteAt);
begin
  Result := Syscall(Calls[Offset >= 0], Handle, PtrInt(Buffer), Count, Offset);
end;

function OsSync(Handle: LongInt): LongInt;
begin
  Result := Syscall(SysSync, Handle);
end;

function OsSeek(Handle: LongInt; Offset: Int64; Whence: LongInt): Int64;
begin
  Result := Syscall(SysSeek, Handle, Offset, Whence);
end;

function OsTruncate(Handle: LongInt; Size: Int64): LongInt;
begin
  Result := Syscall(SysTruncate, Handle, Size);
end;

function OsErase(Path: PChar): LongInt;
begin
  Result := Syscall(SysUnlink, PtrInt(Path));
end;

function OsRename(OldPath, NewPath: PChar): LongInt;
begin
  Result := Syscall(SysRename, PtrInt(OldPath), PtrInt(NewPath));
end;

function AddressOrNil(Outcome: Int64): Pointer;
begin
  Result := Pointer(Larger(Outcome, 0));
end;

{ Zeroed pages, or nil. }
function MapPages(Size: Int64; Access: LongInt = ReadAndWrite): Pointer;
const
  PrivateAndAnonymous = $22;
begin
  Result := AddressOrNil(Syscall(SysMap, 0, Size, Access, PrivateAndAnonymous, -1));
end;

{ The same, with the wish that the kernel use pages of 2 MiB. The processor then seldom has to look up an address. }
function MapHugePages(Size: Int64): Pointer;
const
  UseHugePages = 14;
begin
  Result := MapPages(Size);
  if Result <> nil then
    Syscall(SysAdvise, PtrInt(Result), Size, UseHugePages);
end;

function RemapPages(Pages: Pointer; Size, NewSize: Int64): Pointer;
const
  MayMove = 1;
begin
  Result := AddressOrNil(Syscall(SysRemap, PtrInt(Pages), Size, NewSize, MayMove));
end;

procedure UnmapPages(Pages: Pointer; Size: Int64);
begin
  Syscall(SysUnmap, PtrInt(Pages), Size);
end;
