{ Programs that report where an error came from can ask. Only the program's own routines count as frames. }

function Get_Frame: Pointer;
function Get_PC_Addr: CodePointer;
function Get_Caller_Addr(Frame: Pointer; Address: CodePointer = nil): CodePointer;
function Get_Caller_Frame(Frame: Pointer; Address: CodePointer = nil): Pointer;
procedure Get_Caller_StackInfo(var Frame: Pointer; var Address: CodePointer);
function CaptureBacktrace(SkipFrames, Count: SizeInt; Frames: PCodePointer): SizeInt;
procedure Dump_Stack(var F: Text; Frame: Pointer; Address: CodePointer = nil);
procedure Dump_Stack(var F: Text; SkipFrames: LongInt);
procedure DumpExceptionBacktrace(var F: Text);
function SysBacktraceStr(Address: CodePointer): ShortString;

type
  TBacktraceStrFunc = function(Address: CodePointer): ShortString;

var
  BacktraceStrFunc: TBacktraceStrFunc = @SysBacktraceStr;
  RaiseMaxFrameCount: LongInt = 16;
  Max_Frame_Dump: Word = 8;
