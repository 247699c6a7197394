{ System's critical sections and events, as objects. }
unit SyncObjs;
{$mode objfpc}{$H+}

interface

uses
  SysUtils;

const
  INFINITE = High(LongWord);

type
  PSecurityAttributes = Pointer;
  TEventHandle = Pointer;
  TWaitResult = (wrSignaled, wrTimeout, wrAbandoned, wrError);

  ESyncObjectException = class(Exception);
  ELockException = class(ESyncObjectException);
  ELockRecursionException = class(ESyncObjectException);

  TSynchroObject = class
    procedure Acquire; virtual;
    procedure Release; virtual;
  end;

  TCriticalSection = class(TSynchroObject)
  private
    FSection: TRTLCriticalSection;
  public
    procedure Acquire; override;
    procedure Release; override;
    procedure Enter;
    function TryEnter: Boolean;
    procedure Leave;
  end;

  THandleObject = class(TSynchroObject)
  protected
    FHandle: TEventHandle;
    FLastError: LongInt;
  public
    property Handle: TEventHandle read FHandle;
    property LastError: LongInt read FLastError;
  end;

  TEventObject = class(THandleObject)
  private
    FManualReset: Boolean;
  public
    constructor Create(Attributes: PSecurityAttributes; IsManual, IsSet: Boolean; const Name: AnsiString);
    destructor Destroy; override;
    procedure SetEvent;
    procedure ResetEvent;
    function WaitFor(Milliseconds: LongWord): TWaitResult;
    property ManualReset: Boolean read FManualReset;
  end;
  TEvent = TEventObject;

  { It starts unset, and stays set until it is reset. }
  TSimpleEvent = class(TEventObject)
    constructor Create;
  end;

implementation

procedure TSynchroObject.Acquire;
begin
end;

procedure TSynchroObject.Release;
begin
end;

procedure TCriticalSection.Acquire;
begin
  EnterCriticalSection(FSection);
end;

procedure TCriticalSection.Release;
begin
  LeaveCriticalSection(FSection);
end;

procedure TCriticalSection.Enter;
begin
  Acquire;
end;

function TCriticalSection.TryEnter: Boolean;
begin
  Result := TryEnterCriticalSection(FSection) <> 0;
end;

procedure TCriticalSection.Leave;
begin
  Release;
end;

constructor TEventObject.Create(Attributes: PSecurityAttributes; IsManual, IsSet: Boolean; const Name: AnsiString);
begin
  FHandle := BasicEventCreate(Attributes, IsManual, IsSet, Name);
  FManualReset := IsManual;
end;

destructor TEventObject.Destroy;
begin
  if FHandle <> nil then
    BasicEventDestroy(FHandle);
end;

procedure TEventObject.SetEvent;
begin
  BasicEventSetEvent(FHandle);
end;

procedure TEventObject.ResetEvent;
begin
  BasicEventResetEvent(FHandle);
end;

function TEventObject.WaitFor(Milliseconds: LongWord): TWaitResult;
begin
  Result := TWaitResult(BasicEventWaitFor(Milliseconds, FHandle));
end;

constructor TSimpleEvent.Create;
begin
  inherited Create(nil, True, False, '');
end;

end.
