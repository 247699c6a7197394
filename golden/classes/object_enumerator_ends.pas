{ An object that enumerates gets its destructor after the loop, and so not after Exit or an exception. }
{$mode objfpc}
type W = object At: LongInt; function MoveNext: Boolean; property Current: LongInt read At; destructor Destroy; end;
  B = object function GetEnumerator: W; end;
function W.MoveNext: Boolean; begin Inc(At); Result := At <= 2 end;
destructor W.Destroy; begin WriteLn('goes at ', At) end;
function B.GetEnumerator: W; begin Result.At := 0 end;
var g: B; e: LongInt;
procedure P; var e: LongInt; begin for e in g do Exit end;
begin
  WriteLn('plain'); for e in g do ;
  WriteLn('break'); for e in g do Break;
  WriteLn('exit'); P;
  WriteLn('raise'); try for e in g do raise TObject.Create except WriteLn('caught') end;
end.
