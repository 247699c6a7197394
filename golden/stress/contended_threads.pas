{ expect: target=x86_64-linux }
{ A lost wake-up hangs this program, and a race changes its counts. }
{$mode objfpc}{$H+}
uses cthreads, SysUtils, Classes, SyncObjs;
const
  Rounds = 1000;
type
  TJob = (Calling, Echoing, Sharing, Leaving);
  TWorker = class(TThread)
    Job: TJob;
    constructor Create(Chosen: TJob);
    procedure Execute; override;
    procedure Count;
    procedure Ended(Sender: TObject);
  end;
var
  Calls, First, Second, Torn: LongInt;
  Ping, Pong: TEvent;
  Shared: TMultiReadExclusiveWriteSynchronizer;

constructor TWorker.Create(Chosen: TJob);
begin
  inherited Create(False);
  Job := Chosen;
  FreeOnTerminate := Job = Leaving;
  if FreeOnTerminate then
    OnTerminate := @Ended;
end;

procedure TWorker.Count;
begin
  Inc(Calls);
end;

procedure TWorker.Ended(Sender: TObject);
begin
  Count;
end;

procedure TWorker.Execute;
var
  I: LongInt;
begin
  for I := 1 to Rounds do
    case Job of
      Calling:
      begin
        Queue(@Count);
        Synchronize(@Count);
      end;
      Echoing:
      begin
        Ping.WaitFor(INFINITE);
        Pong.SetEvent;
      end;
      Sharing:
      begin
        Shared.BeginWrite;
        Inc(First);
        if I mod 100 = 0 then
          Yield;
        Inc(Second);
        Shared.EndWrite;
        Shared.BeginRead;
        InterlockedExchangeAdd(Torn, Ord(First <> Second));
        Shared.EndRead;
      end;
      Leaving: Exit;
    end;
end;

procedure RunSeveral(Job: TJob);
var
  Workers: array[1..4] of TWorker;
  I: LongInt;
begin
  for I := 1 to 4 do
    Workers[I] := TWorker.Create(Job);
  for I := 1 to 4 do
  begin
    Workers[I].WaitFor;
    Workers[I].Free;
  end;
end;

var
  I: LongInt;
  Echo: TWorker;
begin
  for I := 1 to 100 do
    TWorker.Create(Leaving);
  while Calls < 100 do
    CheckSynchronize(MaxInt div 1000);
  RunSeveral(Calling);
  WriteLn(Calls);

  Ping := TEvent.Create(nil, False, False, '');
  Pong := TEvent.Create(nil, False, False, '');
  Echo := TWorker.Create(Echoing);
  for I := 1 to Rounds do
  begin
    Ping.SetEvent;
    Pong.WaitFor(INFINITE);
  end;
  Echo.Free;
  Ping.Free;
  Pong.Free;

  Shared := TMultiReadExclusiveWriteSynchronizer.Create;
  RunSeveral(Sharing);
  WriteLn(First, ' ', Second, ' ', Torn);
  Shared.Free;
end.
