{ A stack in which no frame is known. }

function Get_Frame: Pointer;
begin
  Result := nil;
end;

function Get_PC_Addr: CodePointer;
begin
  Result := nil;
end;

function Get_Caller_Addr(Frame: Pointer; Address: CodePointer): CodePointer;
begin
  Result := nil;
end;

function Get_Caller_Frame(Frame: Pointer; Address: CodePointer): Pointer;
begin
  Result := nil;
end;

procedure Get_Caller_StackInfo(var Frame: Pointer; var Address: CodePointer);
begin
  Frame := nil;
  Address := nil;
end;

function SysBacktraceStr(Address: CodePointer): ShortString;
begin
  Result := '  $' + HexStr(Address);
end;
