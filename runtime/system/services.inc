{ What the rest of the runtime needs from below. Each target's platform layer and the heap implement these, and the
  interpreters supply their own in place of them (and of MoveBytes, FillBytes, HeapAllocate and HeapFree). They take
  and return only integers and pointers, and a negative result is a Linux error number. }

{ Sets up the main thread's block and the fault handlers. Startup is the pointer that Start was given. }
procedure OsStart(Startup: Pointer); noinline;
procedure OsExit(Status: LongInt); noinline;
{ Argument 0 is the program, by its full path where that is known. }
function OsArgumentCount: LongInt; noinline;
function OsArgument(Index: LongInt): PChar; noinline;
{ The arguments as they were given, and the environment as NAME=VALUE. Each list ends in nil. }
function OsArguments: PPChar; noinline;
function OsEnvironment: PPChar; noinline;
{ The variable by which the user, or the host, chooses a time zone; nil if it is not set. }
function OsTimeZone: PChar; noinline;
{ Nanoseconds since 1970. }
function OsClock: Int64; noinline;
{ Nanoseconds on a clock that nobody can set. }
function OsSteadyClock: Int64; noinline;
{ Returns the nanoseconds that were left when a signal came, or else 0. }
function OsSleep(Nanoseconds: Int64): Int64; noinline;
function OsRandomBytes(Buffer: Pointer; Count: LongInt): LongInt; noinline;

type
  PPlace = ^TPlace;
  TPlace = record
    Routine, FileName: PChar;
    Line: SizeInt;
  end;

{ Where each of the program's own routines that is under way has got to, the innermost first. Returns how many. }
function OsCallers(Addresses: PCodePointer; Room: SizeInt): SizeInt; noinline;
{ Level 0 is the line at an address, level 1 the call from which that was inlined, and so on while there is one. }
function OsPlaceOf(Address: CodePointer; Level: SizeInt; Place: PPlace): Boolean; noinline;

const
  { Linux's flags for opening a file. }
  OpenWriting = $1;
  OpenUpdating = $2;
  OpenCreating = $40;
  OpenOnlyNew = $80;
  OpenEmptying = $200;
  OpenAppending = $400;
  OpenWithoutWaiting = $800;
  OpenSynchronous = $1000;
  OpenFolderOnly = $10000;
  OpenNoLink = $20000;
  FlagsOfMode: array[0..5] of LongInt = (0, OpenWriting or OpenCreating or OpenEmptying, OpenWriting or OpenAppending,
    OpenUpdating, OpenUpdating or OpenCreating or OpenEmptying, OpenWriting);
  UsualPermissions = &666;

{ Mode: 0 read, 1 create and write, 2 append, 3 read and write, 4 create, read and write, 5 write. }
function OsOpen(Path: PChar; Mode: LongInt): LongInt; noinline;
function OsOpenWith(Path: PChar; Flags, Permissions: LongInt): LongInt; noinline;
function OsClose(Handle: LongInt): LongInt; noinline;
{ An advisory lock, until the handle is closed. It fails rather than wait. }
function OsLock(Handle: LongInt; IsExclusive: Boolean): LongInt; noinline;
{ These two wait until the handle is ready, even if another process has made it non-blocking. }
function OsRead(Handle: LongInt; Buffer: Pointer; Count: Int64): Int64; noinline;
function OsWrite(Handle: LongInt; Buffer: Pointer; Count: Int64): Int64; noinline;
{ These two try once. Unless Offset is negative, they work there, and leave the position as it is. }
function OsTryRead(Handle: LongInt; Buffer: Pointer; Count, Offset: Int64): Int64; noinline;
function OsTryWrite(Handle: LongInt; Buffer: Pointer; Count, Offset: Int64): Int64; noinline;
function OsSync(Handle: LongInt): LongInt; noinline;
{ Whence: 0 the start, 1 here, 2 the end. Returns the new position. }
function OsSeek(Handle: LongInt; Offset: Int64; Whence: LongInt): Int64; noinline;
function OsTruncate(Handle: LongInt; Size: Int64): LongInt; noinline;
function OsErase(Path: PChar): LongInt; noinline;
function OsRename(OldPath, NewPath: PChar): LongInt; noinline;
function OsIsTerminal(Handle: LongInt): Boolean; noinline;
{ Columns + Rows shl 16, or 0 if the standard output does not say. }
function OsScreenSize: LongInt; noinline;
{ False only if reading the standard input is known to mean waiting. }
function OsHasInput: Boolean; noinline;
{ A byte from the terminal, without echo; -1 if none comes in time (negative: no limit), or NoSingleKeys if it gives only
  whole lines. }
function OsReadKey(Milliseconds: LongInt): LongInt; noinline;

const
  NoSingleKeys = -2;

  { The kinds of file, as st_mode gives them. }
  KindMask = $F000;
  FolderKind = $4000;
  FileKind = $8000;
  LinkKind = $A000;

type
  { Linux's own record, which BaseUnix calls Stat. Times are in seconds since 1970. }
  PFileStatus = ^TFileStatus;
  TFileStatus = record
    st_dev, st_ino, st_nlink: QWord;
    st_mode, st_uid, st_gid, __pad1: LongWord;
    st_rdev: QWord;
    st_size, st_blksize, st_blocks: Int64;
    st_atime, st_atime_nsec, st_mtime, st_mtime_nsec, st_ctime, st_ctime_nsec: QWord;
    __unused2: array[0..2] of QWord;
  end;

{ 0 for a file, 1 for a folder. Status may be nil. }
function OsStatus(Path: PChar; Status: PFileStatus): LongInt; noinline;
{ Describes a symbolic link itself, and not what it leads to. }
function OsLinkStatus(Path: PChar; Status: PFileStatus): LongInt; noinline;
function OsHandleStatus(Handle: LongInt; Status: PFileStatus): LongInt; noinline;
{ Whether the file exists, and may be read (4), written (2) and run or searched (1), as Wanted asks. }
function OsAccess(Path: PChar; Wanted: LongInt): LongInt; noinline;
{ Times points to when it was accessed and when modified, or is nil for now. }
function OsSetTimes(Path: PChar; Times: PInt64): LongInt; noinline;
function OsLink(Target, Path: PChar; IsSymbolic: Boolean): LongInt; noinline;
{ Returns the bytes that it stored, and adds no #0. }
function OsReadLink(Path, Buffer: PChar; Size: Int64): LongInt; noinline;
function OsMakeFolder(Path: PChar; Permissions: LongInt = &777): LongInt; noinline;
function OsRemoveFolder(Path: PChar): LongInt; noinline;
function OsChangeFolder(Path: PChar): LongInt; noinline;
{ Stores the absolute path and a #0. }
function OsCurrentFolder(Buffer: PChar; Size: LongInt): LongInt; noinline;
{ Stores as many names as fit, each with a #0, and returns the bytes that all would take. }
function OsListFolder(Path, Buffer: PChar; Size: Int64): Int64; noinline;

{ Runs Entry(Argument) in a new thread with a zeroed block. Entry ends by calling OsEndThread. 0 means failure. }
function OsStartThread(Entry, Argument: Pointer; StackSize: Int64): Int64; noinline;
procedure OsEndThread; noinline;
{ Waits for a thread to end and frees its stack and block. }
procedure OsJoinThread(Thread: Int64); noinline;
{ Sleeps while Cell^ = Expected, until woken or for at most Milliseconds (negative: no limit). False on a time-out. }
function OsWait(Cell: PLongInt; Expected: LongInt; Milliseconds: Int64): Boolean; noinline;
procedure OsWake(Cell: PLongInt; Count: LongInt); noinline;
procedure OsYield; noinline;

{ Heap blocks are aligned to 16. HeapAllocate and these end the program with error 203 rather than return nil, unless
  ReturnNilIfGrowHeapFails is set. }
function HeapResize(P: Pointer; Size: Int64): Pointer; noinline;
function HeapSize(P: Pointer): Int64; noinline;
{ The same for managed blocks, by their base address, so that leaks can be told from GetMem's memory. }
function BlockAllocate(Size: Int64): Pointer; noinline;
function BlockResize(Base: Pointer; Size: Int64): Pointer; noinline;
procedure BlockFree(Base: Pointer); noinline;
{ Under --heap-debug: error 204 unless Handle is a literal's or a live block's. }
procedure BlockCheck(Handle: Pointer); noinline;
{ Called when the program has run to its end and been finalized: what is still allocated has leaked. }
procedure BlockReportLeaks; noinline;
{ In bytes: what the heap has from the system, the most that it has had, and what of it is given out. }
procedure HeapMeasure(Size, PeakSize, Used: PInt64); noinline;
