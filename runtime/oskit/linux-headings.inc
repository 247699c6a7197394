{ What only Linux has. The interpreters model none of it: a run that calls Syscall is inconclusive. }

function Syscall(Number: Int64; A: Int64 = 0; B: Int64 = 0; C: Int64 = 0; D: Int64 = 0; E: Int64 = 0;
  F: Int64 = 0): Int64; external name 'machine.syscall';

const
  SysPoll = 7; SysMap = 9; SysProtect = 10; SysUnmap = 11; SysSignalAction = 13; SysSignalMask = 14; SysIoControl = 16;
  SysReadVector = 19; SysWriteVector = 20; SysPipe = 22; SysSelect = 23; SysDuplicate = 32; SysDuplicateTo = 33;
  SysPause = 34; SysAlarm = 37; SysProcessId = 39; SysFork = 57; SysExecute = 59; SysWait = 61; SysKill = 62;
  SysNames = 63; SysFileControl = 72; SysLock = 73; SysChangeMode = 90; SysChangeOwner = 92; SysMask = 95;
  SysGetLimit = 97; SysTimes = 100; SysUserId = 102; SysGroupId = 104; SysSetUserId = 105; SysSetGroupId = 106;
  SysEffectiveUserId = 107; SysEffectiveGroupId = 108; SysParentId = 110; SysProcessGroup = 111; SysNewSession = 112;
  SysGroups = 115; SysSession = 124; SysSignalsPending = 127; SysSignalWait = 128; SysSignalSuspend = 130;
  SysMakeNode = 133; SysFileSystem = 137; SysHandleFileSystem = 138;
  SysArchControl = 158; SysSetLimit = 160; SysSetTime = 164; SysEntries = 217; SysExit = 231;

  { The status of a child that could not start its program. }
  CannotRun = 127;

type
  TWords = array of AnsiString;

{ A word that starts with " goes on to the next one. Nothing else is special. }
function WordsOf(const Line: AnsiString): TWords;
function Fork: LongInt;
{ Replaces the process, so it returns only after an error. Name is the program's argument 0. }
function BecomeProgram(const Path, Name: AnsiString; const Arguments: array of AnsiString; Environment: PPChar): LongInt;
{ The child's status as the system gives it, or -1. }
function StatusOfChild(Child: LongInt): LongInt;
{ The child's exit code. If a signal ended it, its status negated. }
function OutcomeOfChild(Child: LongInt): LongInt;
function RunProgram(const Path: AnsiString; const Arguments: array of AnsiString): LongInt;

type
  { Linux has no drives, so a drive's number stands for a folder. }
  TDrives = record
    Added: array[4..26] of PChar;
    Count: LongInt;
  end;

function AddDrive(var Drives: TDrives; const Path: AnsiString): Byte;
{ In bytes, or -1. }
function DriveSpace(const Drives: TDrives; Drive: Byte; OnlyFree: Boolean): Int64;
