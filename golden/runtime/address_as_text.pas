{ A program may choose how addresses are written, and a walk of the stack ends at nil. }
{$mode objfpc}
function Short(Address: CodePointer): ShortString;
begin
  Result := 'at ' + HexStr(PtrUInt(Address), 2);
end;

begin
  WriteLn(BacktraceStrFunc(Pointer($1234)) = '  $' + HexStr($1234, 2 * SizeOf(Pointer)));
  BacktraceStrFunc := @Short;
  WriteLn(BacktraceStrFunc(Pointer(7)));
  WriteLn(Get_Caller_Addr(nil) = nil, ' ', Get_Caller_Frame(nil) = nil);
end.
