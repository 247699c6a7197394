{ The terminal. To give single keys, it stops echoing, gathering lines and acting on control keys, until the next
  ordinary read or the end of the process, however that comes. }

const
  GetTerminalSettings = $5401;
  SetTerminalSettings = $5402;
  GetTerminalSize = $5413;

type
  TTerminalSettings = record
    InputFlags, OutputFlags, ControlFlags, LocalFlags: LongWord;
    Discipline: Byte;
    Characters: array[0..18] of Byte;
  end;

var
  UsualSettings: TTerminalSettings;
  GivesSingleKeys: Boolean;

procedure RestoreTerminal;
begin
  if GivesSingleKeys then
    Syscall(SysIoControl, 0, SetTerminalSettings, PtrInt(@UsualSettings));
  GivesSingleKeys := False;
end;

function OsIsTerminal(Handle: LongInt): Boolean;
var
  Settings: TTerminalSettings;
begin
  Result := Syscall(SysIoControl, Handle, GetTerminalSettings, PtrInt(@Settings)) = 0;
end;

function OsScreenSize: LongInt;
var
  Size: record
    Rows, Columns, PixelsAcross, PixelsDown: Word;
  end;
begin
  Result := 0;
  if Syscall(SysIoControl, 1, GetTerminalSize, PtrInt(@Size)) = 0 then
    Result := Size.Columns + Size.Rows shl 16;
end;

function OsHasInput: Boolean;
begin
  Result := IsReady(0, Readable, 0);
end;

procedure RestoreAndEnd(Signal: LongInt);
begin
  RestoreTerminal;
  SetHandler(Signal, UsualAction);
  Syscall(SysKill, Syscall(SysProcessId), Signal);
  { The kernel spares the first process of a container. }
  Syscall(SysExit, 128 + Signal);
end;

procedure AskForSingleKeys;
const
  Endings: array[0..4] of LongInt = (SignalHangUp, SignalInterrupt, SignalQuit, SignalPipe, SignalTerminate);
  ReturnAsLineFeed = $100;
  FlowControl = $400;
  SignalKeys = $1;
  LinesAndEcho = $A;
  LongestWait = 5;
  FewestBytes = 6;
var
  Settings: TTerminalSettings;
  Signal: LongInt;
begin
  Syscall(SysIoControl, 0, GetTerminalSettings, PtrInt(@UsualSettings));
  GivesSingleKeys := True;
  for Signal in Endings do
    if HandlerOf(Signal) = UsualAction then
      SetHandler(Signal, Pointer(@RestoreAndEnd));
  Settings := UsualSettings;
  Settings.InputFlags := Settings.InputFlags and not (ReturnAsLineFeed or FlowControl);
  Settings.LocalFlags := Settings.LocalFlags and not (SignalKeys or LinesAndEcho);
  Settings.Characters[LongestWait] := 0;
  Settings.Characters[FewestBytes] := 1;
  Syscall(SysIoControl, 0, SetTerminalSettings, PtrInt(@Settings));
end;

function OsReadKey(Milliseconds: LongInt): LongInt;
var
  Key: Byte;
begin
  if not GivesSingleKeys then
    AskForSingleKeys;
  if IsReady(0, Readable, Milliseconds) and (Syscall(SysRead, 0, PtrInt(@Key), 1) = 1) then
    Result := Key
  else
    Result := -1;
end;
