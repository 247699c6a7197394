{ The few things that Pascal cannot say. Each target's linker supplies them as code, and the interpreters by name. }

{ The atomic operations return the old value. }
function AtomicAdd32(Cell: Pointer; Amount: LongInt): LongInt; external name 'machine.atomicAdd32';
function AtomicAdd64(Cell: Pointer; Amount: Int64): Int64; external name 'machine.atomicAdd64';
function AtomicSwap32(Cell: Pointer; Value: LongInt): LongInt; external name 'machine.atomicSwap32';
function AtomicSwap64(Cell: Pointer; Value: Int64): Int64; external name 'machine.atomicSwap64';
function AtomicCompareSwap32(Cell: Pointer; Value, Expected: LongInt): LongInt;
  external name 'machine.atomicCompareSwap32';
function AtomicCompareSwap64(Cell: Pointer; Value, Expected: Int64): Int64;
  external name 'machine.atomicCompareSwap64';

{ Block instructions, worth their start-up cost on long runs. BulkCopy goes upwards. Only services call these. }
procedure BulkCopy(Target, Source: Pointer; Count: SizeInt); external name 'machine.bulkCopy';
procedure BulkFill(Target: Pointer; Value: LongInt; Count: SizeInt); external name 'machine.bulkFill';

{$ifdef CPUX86_64}
function Syscall(Number: Int64; A: Int64 = 0; B: Int64 = 0; C: Int64 = 0; D: Int64 = 0; E: Int64 = 0;
  F: Int64 = 0): Int64; external name 'machine.syscall';
{ clone(2), with ThreadId as both the parent's and the child's id cell. The child runs Entry(Argument) on Stack,
  which is aligned to 16, and Entry never returns. }
function CloneThread(Flags: Int64; Stack, ThreadId, Entry, Argument: Pointer): Int64; external name 'machine.clone';
{ Where the return address of this very call is. }
function ReturnSlot: PPtrUInt; external name 'machine.returnSlot';
{$endif}
{$ifdef CPUWASM32}
{ memory.grow, by pages of 64 KiB. Negative if it fails. }
function GrowMemory(Count: LongInt): LongInt; external name 'machine.growMemory';
{$endif}

{ What each program defines. }
procedure ProgramMain; external name 'program.main';
procedure ProgramFinalize; external name 'program.finalize';
procedure ProgramReleaseThreadvars; external name 'program.releaseThreadvars';
var
  ThreadBlockSize: Int64; external name 'program.threadBlockSize';
  ProgramCatches: Boolean; external name 'program.catches';
