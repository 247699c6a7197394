{ Single keys. The terminal stops echoing and gathering lines until the next ordinary read, or the end. }

const
  GetTerminalSettings = $5401;
  SetTerminalSettings = $5402;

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

function OsReadKey(Wait: Boolean): LongInt;
const
  LinesAndEcho = $A;
  LongestWait = 5;
  FewestBytes = 6;
var
  Settings: TTerminalSettings;
  Key: Byte;
begin
  if not GivesSingleKeys then
    Syscall(SysIoControl, 0, GetTerminalSettings, PtrInt(@UsualSettings));
  GivesSingleKeys := True;
  Settings := UsualSettings;
  Settings.LocalFlags := Settings.LocalFlags and not LinesAndEcho;
  Settings.Characters[LongestWait] := 0;
  Settings.Characters[FewestBytes] := Ord(Wait);
  Syscall(SysIoControl, 0, SetTerminalSettings, PtrInt(@Settings));
  if Syscall(SysRead, 0, PtrInt(@Key), 1) = 1 then
    Result := Key
  else
    Result := -1;
end;
