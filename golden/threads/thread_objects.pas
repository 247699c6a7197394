{ expect: target=x86_64-linux }
{ The life of a TThread, and the calls that it hands to the main thread. }
{$mode objfpc}{$H+}
uses cthreads, SysUtils, Classes, SyncObjs;
type
  TJob = (Answer, Raising, Handing, Sleeping, Polling);
  TWorker = class(TThread)
    Job: TJob;
    Caught: string;
    constructor Create(Chosen: TJob);
    procedure Execute; override;
    procedure Greet;
    procedure Refuse;
    procedure Ended(Sender: TObject);
  end;
var
  Ready: TEvent;
  IsDone: Boolean;

function Place: string;
begin
  Result := BoolToStr(GetCurrentThreadId = MainThreadID, 'main', 'worker');
end;

constructor TWorker.Create(Chosen: TJob);
begin
  inherited Create(Chosen = Answer);
  Job := Chosen;
  OnTerminate := @Ended;
end;

procedure TWorker.Greet;
begin
  WriteLn('greeted in ', Place);
end;

procedure TWorker.Refuse;
begin
  raise EAbort.Create('refused in ' + Place);
end;

procedure TWorker.Ended(Sender: TObject);
begin
  WriteLn(Job, ' ended in ', Place, ' ', Terminated, ' ', Finished, ' ', FatalException <> nil);
end;

procedure TWorker.Execute;
begin
  case Job of
    Answer: ReturnValue := 41 + Ord(CurrentThread = Self);
    Raising: Refuse;
    Handing:
      try
        Queue(@Greet);
        Synchronize(@Refuse);
      except
        on E: EAbort do Caught := E.Message + ', caught in ' + Place;
      end;
    Sleeping: Suspend;
    Polling:
    begin
      Ready.SetEvent;
      while not Terminated do
        Yield;
    end;
  end;
end;

procedure Report(Data: Pointer; Status: TThreadReportStatus);
begin
  Status('from ' + Place);
end;

procedure Heard(Sender: TThread; Data: Pointer; const Status: string);
begin
  WriteLn(Status, ' to ', Place);
end;

procedure Finish(Sender: TObject; Data: Pointer);
begin
  PBoolean(Data)^ := True;
end;

var
  Job: TJob;
  Worker: TWorker;
begin
  TThread.ExecuteInThread(@Report, @Heard, @IsDone, @Finish);
  while not IsDone do
    CheckSynchronize(1000);

  Ready := TSimpleEvent.Create;
  for Job := Answer to Sleeping do
  begin
    Worker := TWorker.Create(Job);
    while (Job = Sleeping) and not Worker.Suspended do
      Sleep(1);
    Worker.Suspended := False;
    Write(Worker.WaitFor);
    WriteLn(' ', Worker.Caught);
    Worker.Free;
  end;
  { Freeing terminates a thread, and one that was never started does not execute. }
  Worker := TWorker.Create(Polling);
  Ready.WaitFor(INFINITE);
  Worker.Free;
  Worker := TWorker.Create(Answer);
  TThread.ForceQueue(nil, @Worker.Greet);
  TThread.RemoveQueuedEvents(@Worker.Greet);
  Worker.Free;
  Ready.Free;
end.
