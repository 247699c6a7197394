{ The system's errors, other programs, and this one's switches and end. }

function GetLastOSError: LongInt;
begin
  Result := LastOsError;
end;

function SysErrorMessage(Code: LongInt): AnsiString;
begin
  Result := ErrorText(Code);
end;

procedure RaiseOsError(const Message: AnsiString; Code: LongInt);
var
  Error: EOSError;
begin
  Error := EOSError.Create(Message);
  Error.ErrorCode := Code;
  raise Error;
end;

procedure RaiseLastOSError(Code: LongInt);
begin
  if Code = 0 then
    RaiseOsError('An operating system call failed.', 0);
  RaiseOsError('System error, (OS Code ' + IntToStr(Code) + '):' + LineEnding + ErrorText(Code), Code);
end;

procedure RaiseLastOSError;
begin
  RaiseLastOSError(LastOsError);
end;

procedure CheckOSError(Code: LongInt);
begin
  if Code <> 0 then
    RaiseLastOSError(Code);
end;

{$ifdef LINUX}
function ExecuteProcess(const Path: AnsiString; const Arguments: array of AnsiString; Flags: TExecuteFlags): LongInt;
begin
  Result := RunProgram(Path, Arguments);
  if (Result < 0) or (Result = CannotRun) then
    RaiseOsError('Failed to execute "' + Path + '", error code: ' + IntToStr(Result), Result);
end;

function ExecuteProcess(const Path, CommandLine: AnsiString; Flags: TExecuteFlags): LongInt;
begin
  Result := ExecuteProcess(Path, WordsOf(CommandLine), Flags);
end;
{$endif}

function FindCmdLineSwitch(const Switch: AnsiString; const Marks: TSysCharSet; IgnoreCase: Boolean): Boolean;
var
  I: LongInt;
  Given: AnsiString;
begin
  for I := 1 to ParamCount do
  begin
    Given := Copy(ParamStr(I), 2, MaxLongInt);
    if (CharAt(ParamStr(I), 1) in Marks) and ((Given = Switch) or IgnoreCase and SameText(Given, Switch)) then
      Exit(True);
  end;
  Result := False;
end;

function FindCmdLineSwitch(const Switch: AnsiString; IgnoreCase: Boolean): Boolean;
begin
  Result := FindCmdLineSwitch(Switch, SwitchChars, IgnoreCase);
end;

type
  PTerminator = ^TTerminator;
  TTerminator = record
    Proc: TTerminateProc;
    Earlier: PTerminator;
  end;

var
  LastTerminator: PTerminator;

procedure AddTerminateProc(Proc: TTerminateProc);
var
  Added: PTerminator;
begin
  New(Added);
  Added^.Proc := Proc;
  Added^.Earlier := LastTerminator;
  LastTerminator := Added;
end;

function CallTerminateProcs: Boolean;
var
  Each: PTerminator;
begin
  Each := LastTerminator;
  while (Each <> nil) and Each^.Proc() do
    Each := Each^.Earlier;
  Result := Each = nil;
end;

procedure Beep;
begin
  if Assigned(OnBeep) then
    OnBeep();
end;

{ Version 4: random, but for the six bits that say so. }
function CreateGUID(out Guid: TGuid): LongInt;
begin
  if Assigned(OnCreateGUID) then
    Exit(OnCreateGUID(Guid));
  if Checked(OsRandomBytes(@Guid, SizeOf(Guid))) < 0 then
    Exit(LastOsError);
  Guid.D3 := Guid.D3 and $0FFF or $4000;
  Guid.D4[0] := Guid.D4[0] and $3F or $80;
  Result := 0;
end;

procedure FreeMemAndNil(var P);
var
  Block: Pointer;
begin
  Block := Pointer(P);
  Pointer(P) := nil;
  FreeMem(Block);
end;
