{ What only Linux has: other programs, drives, its version and setting the clock. }

const
  FileNotFound = 2;
  { What fpc reports for any program that does not run to an exit. }
  NotEnoughMemory = 8;

var
  LastOutcome: LongInt;
  Drives: TDrives;

procedure Exec(const Path: PathStr; const CommandLine: ComStr);
begin
  LastOutcome := 0;
  DosError := FileNotFound;
  if Path = '' then
    Exit;
  LastOutcome := RunProgram(Path, WordsOf(CommandLine));
  DosError := NotEnoughMemory * Ord((LastOutcome < 0) or (LastOutcome = CannotRun));
end;

function DosExitCode: Word;
begin
  Result := Word(LastOutcome);
end;

function DiskFree(Drive: Byte): Int64;
begin
  Result := DriveSpace(Drives, Drive, True);
end;

function DiskSize(Drive: Byte): Int64;
begin
  Result := DriveSpace(Drives, Drive, False);
end;

function AddDisk(const Path: ShortString): Byte;
begin
  Result := AddDrive(Drives, Path);
end;

{ The first two numbers of the kernel's release, in the low byte and the high. }
function DosVersion: Word;
var
  Names: array[(OsName, Node, Release, Version, Machine, Domain), 0..64] of Char;
  Digit: PChar;
  Part, Number: Byte;
begin
  Syscall(SysNames, PtrInt(@Names));
  Digit := Names[Release];
  Result := 0;
  for Part := 0 to 1 do
  begin
    Number := 0;
    while Digit^ in ['0'..'9'] do
    begin
      Number := 10 * Number + Ord(Digit^) - Ord('0');
      Inc(Digit);
    end;
    Inc(Digit);
    Inc(Result, Number shl (8 * Part));
  end;
end;

{ It takes the right to do so; without that, nothing happens. }
procedure SetClock(const Moment: DateTime; Hundredths: Word);
var
  Time: array[0..1] of Int64;
begin
  Time[0] := UnixTimeOf(Moment);
  Time[1] := 10000 * Hundredths;
  Checked(Syscall(SysSetTime, PtrInt(@Time)));
end;

procedure SetDate(Year, Month, Day: Word);
var
  Moment: DateTime;
begin
  Moment := LocalTime(GetMsCount div 1000);
  Moment.Year := Year;
  Moment.Month := Month;
  Moment.Day := Day;
  SetClock(Moment, GetMsCount mod 1000 div 10);
end;

procedure SetTime(Hour, Minute, Second, Hundredths: Word);
var
  Moment: DateTime;
begin
  Moment := LocalTime(GetMsCount div 1000);
  Moment.Hour := Hour;
  Moment.Min := Minute;
  Moment.Sec := Second;
  SetClock(Moment, Hundredths);
end;
