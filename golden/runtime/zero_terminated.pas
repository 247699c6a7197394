program ZeroTerminated;
{ Unit Strings. }
{$mode objfpc}
uses Strings;
var
  Buffer: array[0..31] of Char;
  Own: PChar;
begin
  StrCat(StrPCopy(Buffer, 'Wind'), 'mill');
  Own := StrNew(StrLCat(Buffer, 'stone', 10));
  WriteLn(Own, ' ', StrLen(Own), ' ', StrEnd(Own) - Own, ' ', StrPas(StrLCopy(Buffer, Own, 3)));
  WriteLn(StrScan(Own, 'i'), ' ', StrRScan(Own, 'i'), ' ', StrPos(Own, 'll'), ' ', StrPos(Own, 'x') = nil);
  WriteLn(StrComp(Own, 'Wine') < 0, ' ', StrLComp(Own, 'Wine', 3), ' ', StrIComp(Own, 'WINDMILLST'));
  WriteLn(StrUpper(Own));
  StrDispose(Own);
end.
