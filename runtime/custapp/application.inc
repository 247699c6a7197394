{ The application's loop, its log, and what it knows of the process. }

constructor TCustomApplication.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  FOptionChar := '-';
  FCaseSensitiveOptions := True;
end;

destructor TCustomApplication.Destroy;
begin
  if CustomApplication = Self then
    CustomApplication := nil;
  inherited Destroy;
end;

procedure TCustomApplication.Initialize;
begin
  FTerminated := False;
end;

procedure TCustomApplication.DoRun;
begin
end;

procedure TCustomApplication.Run;
begin
  repeat
    try
      DoRun;
    except
      HandleException(Self);
    end;
  until FTerminated;
end;

procedure TCustomApplication.Terminate;
begin
  Terminate(ExitCode);
end;

procedure TCustomApplication.Terminate(Status: LongInt);
begin
  FTerminated := True;
  ExitCode := Status;
end;

procedure TCustomApplication.HandleException(Sender: TObject);
begin
  if not (ExceptObject is Exception) then
    SysUtils.ShowException(ExceptObject, ExceptAddr)
  else if Assigned(FOnException) then
    FOnException(Sender, Exception(ExceptObject))
  else
    ShowException(Exception(ExceptObject));
  if FStopOnException then
    Terminate(FExceptionExitCode);
end;

procedure TCustomApplication.ShowException(E: Exception);
begin
  SysUtils.ShowException(E, ExceptAddr);
end;

procedure TCustomApplication.DoLog(EventType: TEventType; const Msg: AnsiString);
begin
end;

procedure TCustomApplication.Log(EventType: TEventType; const Msg: AnsiString);
begin
  if (FEventLogFilter = []) or (EventType in FEventLogFilter) then
    DoLog(EventType, Msg);
end;

procedure TCustomApplication.Log(EventType: TEventType; const Template: AnsiString; const Args: array of const);
begin
  try
    Log(EventType, Format(Template, Args));
  except
    on E: Exception do
      Log(etError, Format('Error formatting message "%s" with %d arguments: %s', [Template, Length(Args), E.Message]));
  end;
end;

procedure TCustomApplication.SetTitle(const Value: AnsiString);
begin
  FTitle := Value;
end;

function TCustomApplication.GetConsoleApplication: Boolean;
begin
  Result := IsConsole;
end;

function TCustomApplication.GetParams(Index: LongInt): AnsiString;
begin
  Result := ParamStr(Index);
end;

function TCustomApplication.GetParamCount: LongInt;
begin
  Result := System.ParamCount;
end;

function TCustomApplication.GetExeName: AnsiString;
begin
  Result := ParamStr(0);
end;

function TCustomApplication.GetLocation: AnsiString;
begin
  Result := ExtractFilePath(ExeName);
end;

function TCustomApplication.GetEnvironmentVar(const Variable: AnsiString): AnsiString;
begin
  Result := GetEnvironmentVariable(Variable);
end;

{ Takes '=' and what follows off Text, and says whether it was there. }
function SplitOffValue(var Text: AnsiString; out Value: AnsiString): Boolean;
var
  Sign: SizeInt;
begin
  Sign := Pos('=', Text);
  Result := Sign > 0;
  if not Result then
    Exit;
  Value := Copy(Text, Sign + 1, Length(Text));
  SetLength(Text, Sign - 1);
end;

procedure TCustomApplication.GetEnvironmentList(List: TStrings; NamesOnly: Boolean);
var
  I: LongInt;
  Entry, Value: AnsiString;
begin
  for I := 1 to GetEnvironmentVariableCount do
  begin
    Entry := GetEnvironmentString(I);
    if NamesOnly then
      SplitOffValue(Entry, Value);
    List.Add(Entry);
  end;
end;
