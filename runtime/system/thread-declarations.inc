{ The less usual routines for threads. }

type
  PEventState = Pointer;

{ An event that is not reset by hand lets one waiter through. Attributes and Name are for Windows. }
function BasicEventCreate(Attributes: Pointer; IsManual, IsSet: Boolean; const Name: AnsiString): PEventState;
procedure BasicEventDestroy(Event: PEventState);
procedure BasicEventSetEvent(Event: PEventState);
procedure BasicEventResetEvent(Event: PEventState);
{ 0 if it was set, 1 if the time ran out, 2 if it was destroyed. High(LongWord) means no limit. }
function BasicEventWaitFor(Milliseconds: LongWord; Event: PEventState): LongInt;

{ As in fpc on Linux, these change nothing, and those that can report a failure do. }
function SuspendThread(Id: TThreadID): LongWord;
function ResumeThread(Id: TThreadID): LongWord;
function ThreadSetPriority(Id: TThreadID; Priority: LongInt): Boolean;
function ThreadGetPriority(Id: TThreadID): LongInt;
procedure SetThreadDebugName(Id: TThreadID; const Name: AnsiString);

procedure FlushThread;
