{ TCustomApplication runs until it is terminated, and hands exceptions and log lines to its descendant. }
{$mode objfpc}{$H+}
uses SysUtils, CustApp;
const
  Line: array[0..3] of string = ('program', '-N', '3', '--name=x');
type
  TCounter = class(TCustomApplication)
  protected
    Rounds: LongInt;
    procedure DoRun; override;
    procedure DoLog(EventType: TEventType; const Msg: string); override;
    function GetParams(Index: LongInt): string; override;
    function GetParamCount: LongInt; override;
  public
    procedure ShowException(E: Exception); override;
  end;

function TCounter.GetParams(Index: LongInt): string;
begin
  Result := Line[Index];
end;

function TCounter.GetParamCount: LongInt;
begin
  Result := High(Line);
end;

procedure TCounter.DoLog(EventType: TEventType; const Msg: string);
begin
  WriteLn(EventType, ': ', Msg);
end;

procedure TCounter.ShowException(E: Exception);
begin
  Log(etWarning, '%s in round %d', [E.ClassName, Rounds]);
end;

procedure TCounter.DoRun;
begin
  Inc(Rounds);
  Log(etInfo, 'filtered out');
  StopOnException := Rounds = StrToInt(GetOptionValue('n', 'number'));
  if Odd(Rounds) then
    Abort;
end;

var
  Counter: TCounter;
begin
  Counter := TCounter.Create(nil);
  WriteLn(Counter.HasOption('n'), ' ', Counter.GetOptionValue('name'), ' ', Counter.Terminated);
  Counter.CaseSensitiveOptions := False;
  Counter.EventLogFilter := [etWarning, etError];
  Counter.Run;
  Counter.Log(etInfo, '%d', ['text']);
  WriteLn(Counter.Rounds, ' ', Counter.Terminated);
  Counter.Free;
end.
