{ Turbo Pascal's unit for files, times and other programs. }
unit Dos;
{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}

interface

{$I system/linux-only.inc}

const
  FileNameLen = 255;

  { Attributes }
  ReadOnly = $01;
  Hidden = $02;
  SysFile = $04;
  VolumeId = $08;
  Directory = $10;
  Archive = $20;
  AnyFile = $3F;

  { The flags of the 8086 }
  FCarry = $001;
  FParity = $004;
  FAuxiliary = $010;
  FZero = $040;
  FSign = $080;
  FOverflow = $800;

  fmClosed = System.fmClosed;
  fmInput = System.fmInput;
  fmOutput = System.fmOutput;
  fmInOut = System.fmInOut;

type
  ComStr = ShortString;
  PathStr = ShortString;
  DirStr = ShortString;
  NameStr = ShortString;
  ExtStr = ShortString;

  DateTime = packed record
    Year, Month, Day, Hour, Min, Sec: Word;
  end;

  SearchRec = packed record
    { DirPtr has the folder's names, each with a #0, and then one more. The next is at SearchPos. }
    SearchPos: Int64;
    SearchNum: LongInt;
    DirPtr: Pointer;
    SearchType, SearchAttr: Byte;
    Mode: Word;
    Fill: array[1..1] of Byte;
    Attr: Byte;
    Time, Size: LongInt;
    Reserved: Word;
    Name: ShortString;
    { What is sought. Its first NamePos characters are the folder. }
    SearchSpec: ShortString;
    NamePos: Word;
  end;

var
  DosError: SmallInt;

{ Paths }
procedure FSplit(Path: PathStr; var Folder: DirStr; var Name: NameStr; var Extension: ExtStr);
function FExpand(const Path: PathStr): PathStr;
function FSearch(Name: PathStr; Folders: ShortString): PathStr;
function GetShortName(var Path: ShortString): Boolean;
function GetLongName(var Path: ShortString): Boolean;

{ Dates and times, all local }
function WeekDay(Year, Month, Day: LongInt): LongInt;
procedure UnixDateToDt(UnixTime: LongInt; var Moment: DateTime);
function DTToUnixDate(Moment: DateTime): LongInt;
procedure PackTime(var Moment: DateTime; var Time: LongInt);
procedure UnpackTime(Time: LongInt; var Moment: DateTime);
function GetMsCount: Int64;
procedure GetDate(var Year, Month, Day, DayOfWeek: Word);
procedure GetTime(var Hour, Minute, Second, Hundredths: Word);

{ Files. These report in DosError. F is a file of any type }
procedure GetFAttr(var F; var Attributes: Word);
procedure SetFAttr(var F; Attributes: Word);
procedure GetFTime(var F; var Time: LongInt);
procedure SetFTime(var F; Time: LongInt);
procedure FindClose(var Search: SearchRec);
procedure FindNext(var Search: SearchRec);
procedure FindFirst(const Path: PathStr; Attributes: Word; var Search: SearchRec);

{ The environment }
function EnvCount: LongInt;
function EnvStr(Index: LongInt): ShortString;
function GetEnv(Name: ShortString): ShortString;

{ As in fpc on Linux, these change nothing }
procedure GetCBreak(var IsOn: Boolean);
procedure SetCBreak(IsOn: Boolean);
procedure GetVerify(var IsOn: Boolean);
procedure SetVerify(IsOn: Boolean);
procedure GetIntVec(Number: Byte; var Vector: Pointer);
procedure SetIntVec(Number: Byte; Vector: Pointer);
procedure SwapVectors;
procedure Keep(Status: Word);

{ Programs, drives and the system }
procedure Exec(const Path: PathStr; const CommandLine: ComStr); LinuxOnly;
function DosExitCode: Word; LinuxOnly;
function DiskFree(Drive: Byte): Int64; LinuxOnly;
function DiskSize(Drive: Byte): Int64; LinuxOnly;
function AddDisk(const Path: ShortString): Byte; LinuxOnly;
function DosVersion: Word; LinuxOnly;
procedure SetDate(Year, Month, Day: Word); LinuxOnly;
procedure SetTime(Hour, Minute, Second, Hundredths: Word); LinuxOnly;

implementation

uses OsKit;

{$I dos/paths.inc}
{$I dos/times.inc}
{$I dos/files.inc}
{$I dos/environment.inc}
{$ifdef LINUX}
  {$I dos/linux.inc}
{$endif}

end.
