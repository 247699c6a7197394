{ The threads that run a routine which they are given. }

type
  { One of the five routines is set. }
  TSimpleThread = class(TThread)
    Plain: TProcedure;
    Method: TThreadExecuteHandler;
    ReportingMethod: TThreadExecuteStatusHandler;
    Routine: TThreadExecuteCallBack;
    ReportingRoutine: TThreadExecuteStatusCallBack;
    Data: Pointer;
    Status: AnsiString;
    StatusMethod: TThreadStatusNotifyEvent;
    StatusRoutine: TThreadStatusNotifyCallBack;
    EndRoutine: TNotifyCallBack;
    constructor Create(HasRoutine: Boolean; OnEnd: TNotifyEvent);
    procedure Execute; override;
    procedure Report(const Text: AnsiString);
    procedure DeliverStatus;
    procedure DeliverEnd(Sender: TObject);
    procedure StartWith(Argument: Pointer; OnEnd: TNotifyCallBack);
  end;

  TAnonymousThread = class(TSimpleThread);

constructor TSimpleThread.Create(HasRoutine: Boolean; OnEnd: TNotifyEvent);
begin
  if not HasRoutine then
    raise Exception.Create('No procedure given');
  inherited Create(True);
  FreeOnTerminate := True;
  OnTerminate := OnEnd;
end;

procedure TSimpleThread.Execute;
begin
  if Assigned(Plain) then
    Plain()
  else if Assigned(Method) then
    Method()
  else if Assigned(ReportingMethod) then
    ReportingMethod(@Report)
  else if Assigned(Routine) then
    Routine(Data)
  else
    ReportingRoutine(Data, @Report);
end;

procedure TSimpleThread.Report(const Text: AnsiString);
begin
  Status := Text;
  if Assigned(StatusMethod) or Assigned(StatusRoutine) then
    Synchronize(@DeliverStatus);
end;

procedure TSimpleThread.DeliverStatus;
begin
  if Assigned(StatusMethod) then
    StatusMethod(Self, Status)
  else
    StatusRoutine(Self, Data, Status);
end;

procedure TSimpleThread.DeliverEnd(Sender: TObject);
begin
  EndRoutine(Sender, Data);
end;

procedure TSimpleThread.StartWith(Argument: Pointer; OnEnd: TNotifyCallBack);
begin
  Data := Argument;
  EndRoutine := OnEnd;
  if Assigned(OnEnd) then
    OnTerminate := @DeliverEnd;
  Start;
end;

class function TThread.CreateAnonymousThread(Routine: TProcedure): TThread;
begin
  Result := TAnonymousThread.Create(Assigned(Routine), nil);
  TSimpleThread(Result).Plain := Routine;
end;

class function TThread.ExecuteInThread(Method: TThreadExecuteHandler; OnEnd: TNotifyEvent): TThread;
begin
  Result := TSimpleThread.Create(Assigned(Method), OnEnd);
  TSimpleThread(Result).Method := Method;
  Result.Start;
end;

class function TThread.ExecuteInThread(Method: TThreadExecuteStatusHandler; OnStatus: TThreadStatusNotifyEvent;
  OnEnd: TNotifyEvent): TThread;
begin
  Result := TSimpleThread.Create(Assigned(Method), OnEnd);
  TSimpleThread(Result).ReportingMethod := Method;
  TSimpleThread(Result).StatusMethod := OnStatus;
  Result.Start;
end;

class function TThread.ExecuteInThread(Routine: TThreadExecuteCallBack; Data: Pointer; OnEnd: TNotifyCallBack): TThread;
begin
  Result := TSimpleThread.Create(Assigned(Routine), nil);
  TSimpleThread(Result).Routine := Routine;
  TSimpleThread(Result).StartWith(Data, OnEnd);
end;

class function TThread.ExecuteInThread(Routine: TThreadExecuteStatusCallBack; OnStatus: TThreadStatusNotifyCallBack;
  Data: Pointer; OnEnd: TNotifyCallBack): TThread;
begin
  Result := TSimpleThread.Create(Assigned(Routine), nil);
  TSimpleThread(Result).ReportingRoutine := Routine;
  TSimpleThread(Result).StatusRoutine := OnStatus;
  TSimpleThread(Result).StartWith(Data, OnEnd);
end;
