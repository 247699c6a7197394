{ What a program can learn about its process, its heap and its system. }

const
  MaxExitCode = 255;
  LFNSupport = True;
  AllowDirectorySeparators: set of Char = ['\', '/'];
  AllowDriveSeparators: set of Char = [];
  FileNameCaseSensitive: Boolean = True;
  FileNameCasePreserving: Boolean = True;

type
  TFPCHeapStatus = record
    MaxHeapSize, MaxHeapUsed, CurrHeapSize, CurrHeapUsed, CurrHeapFree: PtrUInt;
  end;
  THeapStatus = record
    TotalAddrSpace, TotalUncommitted, TotalCommitted, TotalAllocated, TotalFree: LongWord;
    FreeSmall, FreeBig, Unused, Overhead, HeapErrorCode: LongWord;
  end;

function GetFPCHeapStatus: TFPCHeapStatus;
function GetHeapStatus: THeapStatus;
function GetMemory(Size: PtrUInt): Pointer;
procedure GetMemory(out P: Pointer; Size: PtrUInt);
function FreeMemory(P: Pointer): PtrUInt;
procedure FreeMemory(P: Pointer; Size: PtrUInt);
function ReallocMemory(P: Pointer; Size: PtrUInt): Pointer;

{$I system/linux-only.inc}

function GetProcessID: SizeUInt; LinuxOnly;
function GetThreadID: TThreadID;
procedure AddExitProc(Proc: TProcedure);
procedure SysFlushStdIO;

{ Always 1, as in fpc on Linux. }
function GetCPUCount: LongWord;
property CPUCount: LongWord read GetCPUCount;
property ThreadID: TThreadID read GetCurrentThreadId;
function Get_CmdLine: PChar;

{ Variables would have to be set when every program starts. }
property ArgC: LongInt read OsArgumentCount;
property ArgV: PPChar read OsArguments;
property EnvP: PPChar read OsEnvironment;
property CmdLine: PChar read Get_CmdLine;

{ Variables would have to be tested in every program. }
property ErrorProc: TErrorProc read CurrentErrorProc write ReplaceErrorProc;
property ExceptProc: TExceptProc read CurrentExceptProc write ReplaceExceptProc;
