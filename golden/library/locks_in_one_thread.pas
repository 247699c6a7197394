{ Locks, events and TThreadList need no second thread, so they work on every target. }
{$mode objfpc}{$H+}
uses cthreads, SysUtils, Classes, SyncObjs;
var
  Section: TCriticalSection;
  Event: TEvent;
  Shared: IReadWriteSync;
  List: TThreadList;
begin
  Section := TCriticalSection.Create;
  Section.Enter;
  WriteLn(Section.TryEnter);
  Section.Release;
  Section.Leave;
  Section.Free;

  Event := TEvent.Create(nil, False, True, '');
  WriteLn(Event.WaitFor(INFINITE), ' ', Event.WaitFor(1));
  Event.Free;
  Event := TSimpleEvent.Create;
  Event.SetEvent;
  Write(Event.WaitFor(0), ' ', Event.WaitFor(0), ' ');
  Event.ResetEvent;
  WriteLn(Event.WaitFor(0));
  Event.Free;

  Shared := TMultiReadExclusiveWriteSynchronizer.Create;
  Shared.BeginRead;
  WriteLn(Shared.BeginWrite, ' ', Shared.BeginWrite);
  Shared.EndWrite;
  Shared.EndWrite;
  Shared.EndRead;
  try
    Shared.EndRead;
  except
    on E: TMREWException do WriteLn(E.Message);
  end;

  List := TThreadList.Create;
  List.Add(Pointer(1));
  List.Add(Pointer(1));
  List.Duplicates := dupAccept;
  List.Add(Pointer(1));
  WriteLn(List.LockList.Count);
  List.UnlockList;
  TThread.Synchronize(nil, @List.Clear);
  WriteLn(List.LockList.Count, ' ', CheckSynchronize, ' ', TThread.CurrentThread.ThreadID = MainThreadID);
  List.UnlockList;
  List.Free;
end.
