{ expect: target=x86_64-linux }
program few_locked_rounds;
{ Critical sections and the InterLocked routines, in few enough rounds to interpret at every stage. }
{$mode objfpc}
uses cthreads;
var gate: TRTLCriticalSection; total, tickets, stock: LongInt;

function Sell(amount: Pointer): PtrInt;
var round, seen: LongInt;
begin
  for round := 1 to 60 do
  begin
    InterLockedIncrement(tickets);
    InterLockedExchangeAdd(stock, -2);
    EnterCriticalSection(gate);
    seen := total;
    ThreadSwitch;
    total := seen + PtrInt(amount);
    LeaveCriticalSection(gate);
  end;
  Result := 0;
end;

var first, second: TThreadID;
begin
  InitCriticalSection(gate);
  first := BeginThread(@Sell, Pointer(1));
  second := BeginThread(@Sell, Pointer(10));
  WaitForThreadTerminate(first, 0);
  WaitForThreadTerminate(second, 0);
  DoneCriticalSection(gate);
  WriteLn(total, ' ', tickets, ' ', stock);
  WriteLn(InterLockedCompareExchange(tickets, 7, 0));
  WriteLn(InterLockedCompareExchange(tickets, 7, 120));
  WriteLn(InterLockedExchange(tickets, 3));
  WriteLn(InterLockedDecrement(tickets));
end.
