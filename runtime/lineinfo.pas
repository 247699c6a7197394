{ Lines for addresses. Every program carries its own, so there is nothing to load. }
unit LineInfo;

interface

var
  AllowReuseOfLineInfoData: Boolean = True;

function GetLineInfo(Address: PtrUInt; var Routine, Source: ShortString; var Line: LongInt): Boolean;
function StabBackTraceStr(Address: CodePointer): ShortString;
procedure CloseStabs;

implementation

function GetLineInfo(Address: PtrUInt; var Routine, Source: ShortString; var Line: LongInt): Boolean;
begin
  GetLineInfo := LineAt(CodePointer(Address), Routine, Source, Line);
end;

function StabBackTraceStr(Address: CodePointer): ShortString;
begin
  StabBackTraceStr := SysBacktraceStr(Address);
end;

procedure CloseStabs;
begin
end;

end.
