{ Lines for addresses. Every program carries its own, so there is nothing to load. }
unit LnfoDwrf;

interface

var
  AllowReuseOfLineInfoData: Boolean = True;

function GetLineInfo(Address: PtrUInt; var Routine, Source: ShortString; var Line: LongInt): Boolean;
function DwarfBackTraceStr(Address: CodePointer): ShortString;
procedure CloseDwarf;

implementation

function GetLineInfo(Address: PtrUInt; var Routine, Source: ShortString; var Line: LongInt): Boolean;
begin
  GetLineInfo := LineAt(CodePointer(Address), Routine, Source, Line);
end;

function DwarfBackTraceStr(Address: CodePointer): ShortString;
begin
  DwarfBackTraceStr := SysBacktraceStr(Address);
end;

procedure CloseDwarf;
begin
end;

end.
