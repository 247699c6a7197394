{ What SysUtils, Dos, BaseUnix and Unix have in common. It is not for programs. It has no initialization, so Dos can
  share this code without taking on the exceptions of SysUtils. }
unit OsKit;
{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}

interface

const
  { What OsStatus gives. }
  IsFile = 0;
  IsFolder = 1;
  { For OsAccess. }
  MayWrite = 2;

function ErrorText(Number: LongInt): AnsiString;
function VariableCount: LongInt;
{ NAME=VALUE, counted from 1; empty if there is no such variable. }
function VariableAt(Index: LongInt): AnsiString;

{ Paths. The characters of AllowDirectorySeparators all separate folders. }
function IsSeparator(const Path: AnsiString; At: SizeInt): Boolean;
{ That of a folder or a drive; 0 if there is none. }
function LastSeparator(const Path: AnsiString): SizeInt;
function WithSlashes(const Path: AnsiString): AnsiString;
function AsFolder(const Path: AnsiString): AnsiString;
function AbsolutePath(const Path: AnsiString): AnsiString;
function HasWildcards(const Mask: AnsiString): Boolean;
function Matches(Mask, Name: PChar): Boolean;

{ Files }
{ Each name ends in #0. Folder is empty, or ends in a separator. }
function NamesIn(const Folder: AnsiString): AnsiString;
{ The path of the first file of this name in a list of folders, or ''. }
function FileInFolders(const Name, Folders: AnsiString; const Dividers: ShortString;
  EmptyIsCurrent: Boolean = False): AnsiString;
function ContentsOf(Handle: LongInt): AnsiString;
{ Empty if Path is not a symbolic link. }
function TargetOfLink(const Path: AnsiString): AnsiString;
function IsWriteProtected(const Status: TFileStatus): Boolean;
function SetFileTime(const Path: AnsiString; Seconds: Int64): Boolean;

{ Time. Days are counted from 1 January 1970. }
const
  SecondsPerDay = 24 * 60 * 60;
function DayNumber(Year, Month, Day: LongInt): LongInt;
procedure SplitDay(Number: LongInt; out Year, Month, Day: Word);
{ Sunday is 0. }
function WeekdayOf(Number: LongInt): LongInt;
{ Seconds east of Greenwich. }
function LocalOffset: LongInt;
{ A signal does not cut it short. }
procedure SleepFor(Milliseconds: LongWord);

{$ifdef LINUX}
{$I oskit/linux-headings.inc}
{$endif}

implementation

{$I oskit/errors.inc}
{$I oskit/paths.inc}
{$I oskit/files.inc}
{$I oskit/calendar.inc}
{$I oskit/zone-rules.inc}
{$I oskit/zone-files.inc}
{$I oskit/process.inc}
{$ifdef LINUX}
  {$I oskit/programs.inc}
  {$I oskit/drives.inc}
{$endif}

end.
