{ Programs that report where an error came from can ask. No frames are kept, so each walk of the stack ends at once. }

function Get_Frame: Pointer;
function Get_PC_Addr: CodePointer;
function Get_Caller_Addr(Frame: Pointer; Address: CodePointer = nil): CodePointer;
function Get_Caller_Frame(Frame: Pointer; Address: CodePointer = nil): Pointer;
procedure Get_Caller_StackInfo(var Frame: Pointer; var Address: CodePointer);
function SysBacktraceStr(Address: CodePointer): ShortString;

type
  TBacktraceStrFunc = function(Address: CodePointer): ShortString;

var
  BacktraceStrFunc: TBacktraceStrFunc = @SysBacktraceStr;
