{ expect: oracle=spec target=x86_64-linux }
program WholeLines;
{ Four threads write to one file, and no line is torn. }
{$mode objfpc}{$H+}
uses cthreads;
var
  Log: Text;

function Work(Parameter: Pointer): PtrInt;
var
  I: Integer;
begin
  Result := PtrInt(Parameter);
  for I := 1 to 20000 do
    WriteLn(Log, Result, ' ', I, ' ', Result * I);
end;

var
  Ids: array[1..4] of TThreadID;
  Seen: array[1..4] of Integer;
  K, I, Product: Integer;
begin
  Assign(Log, 'log.txt');
  Rewrite(Log);
  for K := 1 to 4 do
    Ids[K] := BeginThread(@Work, Pointer(PtrInt(K)));
  for K := 1 to 4 do
    WaitForThreadTerminate(Ids[K], 0);
  Reset(Log);
  while not Eof(Log) do
  begin
    ReadLn(Log, K, I, Product);
    if (I = Seen[K] + 1) and (Product = K * I) then
      Inc(Seen[K]);
  end;
  Close(Log);
  Erase(Log);
  WriteLn(Seen[1], ' ', Seen[2], ' ', Seen[3], ' ', Seen[4]);
end.
