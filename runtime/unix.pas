{ Running programs, pipes as Pascal files, and a few calls beyond BaseUnix. }
unit Unix;
{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}

interface

uses BaseUnix, UnixType;

{$I unixtype/aliases.inc}
{$I unix/constants.inc}
{$I system/linux-only.inc}

type
  TFSearchOption = (NoCurrentDirectory, CurrentDirectoryFirst, CurrentDirectoryLast);

{ Files and the clock }
function FpGetTimeOfDay(Time: PTimeVal; Zone: PTimeZone): cint;
function FpFsync(Handle: cint): cint;
function FSearch(const Name, Folders: RawByteString; Current: TFSearchOption = CurrentDirectoryFirst): RawByteString;
function WIfStopped(Status: SmallInt): Boolean;
function W_ExitCode(Code, Signal: SmallInt): SmallInt;
function W_StopCode(Signal: SmallInt): SmallInt;

{ Locks, file systems and names }
function FpFlock(Handle, Mode: cint): cint; LinuxOnly;
function FpFlock(var F: Text; Mode: cint): cint; LinuxOnly;
function FpFlock(var F: file; Mode: cint): cint; LinuxOnly;
function FpStatFS(Path: PChar; Facts: PStatFS): cint; LinuxOnly;
function FpStatFS(const Path: RawByteString; Facts: PStatFS): cint; LinuxOnly;
function FpFStatFS(Handle: cint; Facts: PStatFS): cint; LinuxOnly;
function GetHostName: ShortString; LinuxOnly;
function GetDomainName: ShortString; LinuxOnly;

{ Running a program. L takes the arguments as a list, P searches the PATH, and E takes an environment }
function FpExecLE(const Path: RawByteString; const Arguments: array of AnsiString; Environment: PPChar): cint; LinuxOnly;
function FpExecL(const Path: RawByteString; const Arguments: array of AnsiString): cint; LinuxOnly;
function FpExecLPE(const Name: RawByteString; const Arguments: array of AnsiString; Environment: PPChar): cint; LinuxOnly;
function FpExecLP(const Name: RawByteString; const Arguments: array of AnsiString): cint; LinuxOnly;
function FpExecV(const Path: RawByteString; Arguments: PPChar): cint; LinuxOnly;
function FpExecVPE(const Name: RawByteString; Arguments, Environment: PPChar): cint; LinuxOnly;
function FpExecVP(const Name: RawByteString; Arguments: PPChar): cint; LinuxOnly;
function WaitProcess(Child: cint): cint; LinuxOnly;
function FpSystem(const Command: RawByteString): cint; LinuxOnly;

{ Pipes }
function AssignPipe(var Reading, Writing: cint): cint; LinuxOnly;
function AssignPipe(var Reading, Writing: Text): cint; LinuxOnly;
function AssignPipe(var Reading, Writing: file): cint; LinuxOnly;
function POpen(var F: Text; const Command: RawByteString; Direction: Char): cint; LinuxOnly;
function PClose(var F: Text): cint; LinuxOnly;
function POpen(var F: file; const Command: RawByteString; Direction: Char): cint; LinuxOnly;
function PClose(var F: file): cint; LinuxOnly;
function AssignStream(var FromChild, ToChild: Text; const Path: AnsiString;
  const Arguments: array of AnsiString): cint; LinuxOnly;
function AssignStream(var FromChild, ToChild, Complaints: Text; const Path: AnsiString;
  const Arguments: array of AnsiString): cint; LinuxOnly;

implementation

uses OsKit;

{$I unix/portable.inc}
{$ifdef LINUX}
  {$I unix/system-facts.inc}
  {$I unix/programs.inc}
  {$I unix/pipes.inc}
{$endif}

end.
