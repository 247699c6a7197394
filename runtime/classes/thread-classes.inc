{ TThread and TThreadList. }

type
  EThread = class(Exception);
  EThreadExternalException = class(EThread);
  EThreadDestroyCalled = class(EThread);

  TThread = class;
  TThreadPriority = (tpIdle, tpLowest, tpLower, tpNormal, tpHigher, tpHighest, tpTimeCritical);
  TSynchronizeProcVar = procedure;
  TThreadMethod = procedure of object;
  TThreadReportStatus = procedure(const Status: AnsiString) of object;
  TThreadStatusNotifyEvent = procedure(Sender: TThread; const Status: AnsiString) of object;
  TThreadExecuteHandler = TThreadMethod;
  TThreadExecuteStatusHandler = procedure(ReportStatus: TThreadReportStatus) of object;
  TNotifyCallBack = procedure(Sender: TObject; Data: Pointer);
  TThreadStatusNotifyCallBack = procedure(Sender: TThread; Data: Pointer; const Status: AnsiString);
  TThreadExecuteCallBack = procedure(Data: Pointer);
  TThreadExecuteStatusCallBack = procedure(Data: Pointer; ReportStatus: TThreadReportStatus);

  TThread = class
  public
    type
      TSystemTimes = record
        IdleTime, UserTime, KernelTime, NiceTime: QWord;
      end;
  private
    FSuspended, FTerminated, FFinished, FFreeOnTerminate, FExternalThread: Boolean;
    FIsConstructed, FIsStarted, FIsAwaited, FIsBeingDestroyed: Boolean;
    { Announces a change to FSuspended, FIsConstructed or FIsStarted. }
    FChanges: LongInt;
    FReturnValue: LongInt;
    FFatalException: TObject;
    FOnTerminate: TNotifyEvent;
    procedure Run;
    procedure Stop;
    procedure CallOnTerminate;
    procedure SetSuspended(Value: Boolean);
    function GetPriority: TThreadPriority;
    procedure SetPriority(Value: TThreadPriority);
    class function GetCurrentThread: TThread; static;
    class function GetProcessorCount: LongWord; static;
    class function GetIsSingleProcessor: Boolean; static;
  protected
    FThreadID: TThreadID;
    procedure Execute; virtual; abstract;
    procedure DoTerminate; virtual;
    procedure TerminatedSet; virtual;
    procedure Synchronize(Method: TThreadMethod);
    procedure Queue(Method: TThreadMethod);
    procedure ForceQueue(Method: TThreadMethod);
    property ReturnValue: LongInt read FReturnValue write FReturnValue;
    property Terminated: Boolean read FTerminated;
  public
    constructor Create(CreateSuspended: Boolean; const StackSize: SizeUInt = DefaultStackSize);
    procedure AfterConstruction; override;
    destructor Destroy; override;
    procedure Start;
    procedure Resume;
    procedure Suspend;
    procedure Terminate;
    function WaitFor: LongInt;

    { These threads free themselves. The first waits for Start. }
    class function CreateAnonymousThread(Routine: TProcedure): TThread; static;
    class function ExecuteInThread(Method: TThreadExecuteHandler; OnEnd: TNotifyEvent = nil): TThread; static;
    class function ExecuteInThread(Method: TThreadExecuteStatusHandler; OnStatus: TThreadStatusNotifyEvent;
      OnEnd: TNotifyEvent = nil): TThread; static;
    class function ExecuteInThread(Routine: TThreadExecuteCallBack; Data: Pointer = nil;
      OnEnd: TNotifyCallBack = nil): TThread; static;
    class function ExecuteInThread(Routine: TThreadExecuteStatusCallBack; OnStatus: TThreadStatusNotifyCallBack;
      Data: Pointer = nil; OnEnd: TNotifyCallBack = nil): TThread; static;

    { Each has the main thread call Method. Synchronize waits for that, and ForceQueue queues even in the main thread. }
    class procedure Synchronize(Thread: TThread; Method: TThreadMethod); static;
    class procedure Queue(Thread: TThread; Method: TThreadMethod); static;
    class procedure ForceQueue(Thread: TThread; Method: TThreadMethod); static;
    class procedure RemoveQueuedEvents(Thread: TThread; Method: TThreadMethod); static;
    class procedure RemoveQueuedEvents(Method: TThreadMethod); static;
    class procedure RemoveQueuedEvents(Thread: TThread); static;

    { For the thread that calls them. }
    class function CheckTerminated: Boolean; static;
    class procedure SetReturnValue(Value: LongInt); static;
    class procedure Sleep(Milliseconds: LongWord); static;
    class procedure SpinWait(Iterations: LongWord); static;
    class procedure Yield; static;
    class function GetTickCount: LongWord; static;
    class function GetTickCount64: QWord; static;
    { As in fpc on Linux, no name is set, and the times are zeros. }
    class procedure NameThreadForDebugging(const Name: AnsiString; Id: TThreadID = High(TThreadID)); static;
    class procedure GetSystemTimes(out Times: TSystemTimes); static;

    class property CurrentThread: TThread read GetCurrentThread;
    class property ProcessorCount: LongWord read GetProcessorCount;
    class property IsSingleProcessor: Boolean read GetIsSingleProcessor;
    property ExternalThread: Boolean read FExternalThread;
    property FatalException: TObject read FFatalException;
    property Finished: Boolean read FFinished;
    property FreeOnTerminate: Boolean read FFreeOnTerminate write FFreeOnTerminate;
    property Handle: TThreadID read FThreadID;
    property OnTerminate: TNotifyEvent read FOnTerminate write FOnTerminate;
    property Priority: TThreadPriority read GetPriority write SetPriority;
    property Suspended: Boolean read FSuspended write SetSuspended;
    property ThreadID: TThreadID read FThreadID;
  end;

  TThreadList = class
  private
    FList: TList;
    FLock: TRTLCriticalSection;
    FDuplicates: TDuplicates;
  public
    constructor Create;
    destructor Destroy; override;
    procedure Add(Item: Pointer);
    procedure Remove(Item: Pointer);
    procedure Clear;
    function LockList: TList;
    procedure UnlockList;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;

var
  MainThreadID: TThreadID = System.MainThreadId;
  { Is called by a thread that has queued a method. }
  WakeMainThread: TNotifyEvent;

{ Calls the methods that are queued for the main thread, after waiting that long for one. True if there were any. }
function CheckSynchronize(Milliseconds: LongInt = 0): Boolean;
