{ The less usual routines for files, and those for the process and the system's errors. }

{$I system/linux-only.inc}

{ Errors }
function GetLastOSError: LongInt;
function SysErrorMessage(Code: LongInt): AnsiString;
procedure RaiseLastOSError;
procedure RaiseLastOSError(Code: LongInt);
procedure CheckOSError(Code: LongInt);

{ File names }
type
  TFilenameCaseMatch = (mkNone, mkExactMatch, mkSingleMatch, mkAmbiguous);
  TFileSearchOption = (sfoImplicitCurrentDir, sfoStripQuotes);
  TFileSearchOptions = set of TFileSearchOption;

function AnsiCompareFileName(const A, B: AnsiString): SizeInt;
function SameFileName(const A, B: AnsiString): Boolean;
function AnsiLowerCaseFileName(const Path: AnsiString): AnsiString;
function AnsiUpperCaseFileName(const Path: AnsiString): AnsiString;
function IncludeLeadingPathDelimiter(const Path: AnsiString): AnsiString; export;
function ExcludeLeadingPathDelimiter(const Path: AnsiString): AnsiString; export;
procedure DoDirSeparators(var Path: RawByteString); export;
procedure DoDirSeparators(var Path: AnsiString);
function ExtractShortPathName(const Path: AnsiString): AnsiString; export;
function ExpandUNCFileName(const Path: AnsiString): AnsiString; export;
function ExpandFileNameCase(const Path: AnsiString; out Match: TFilenameCaseMatch): AnsiString; export;
function FileSearch(const Name, Folders: AnsiString; Options: TFileSearchOptions = [sfoImplicitCurrentDir]): AnsiString;
function FileSearch(const Name, Folders: AnsiString; ImplicitCurrentDir: Boolean): AnsiString;
function ExeSearch(const Name: AnsiString; const Folders: AnsiString = ''): AnsiString; export;

{ Files }
const
  faTemporary = $100;
  faCompressed = $800;
  faEncrypted = $4000;
  faVirtual = $10000;

type
  TRawByteSearchRec = TSearchRec;
  TRawByteSymLinkRec = record
    TargetName: RawByteString;
    Size: Int64;
    Attr, Mode: LongInt;
  end;
  TSymLinkRec = TRawByteSymLinkRec;

function FileExists(const Path: AnsiString; FollowLink: Boolean): Boolean;
function DirectoryExists(const Path: AnsiString; FollowLink: Boolean): Boolean;
function FileAge(const Path: AnsiString; out Moment: TDateTime; FollowLink: Boolean): Boolean;
function FileCreate(const Path: AnsiString; Rights: LongInt): THandle; LinuxOnly;
function FileCreate(const Path: AnsiString; Sharing, Rights: LongInt): THandle; LinuxOnly;
function FileGetDate(Handle: THandle): LongInt;
function FileSetDate(Handle: THandle; Age: LongInt): LongInt;
function FileSetDate(const Path: AnsiString; Age: LongInt): LongInt;
function FileSetAttr(const Path: AnsiString; Attributes: LongInt): LongInt;
function FileIsReadOnly(const Path: AnsiString): Boolean;
function FileFlush(Handle: THandle): Boolean;
function FileGetSymLinkTarget(const Path: AnsiString; out Link: TRawByteSymLinkRec): Boolean;
function FileGetSymLinkTarget(const Path: AnsiString; out Target: RawByteString): Boolean;
function GetFileHandle(var F: file): THandle;
function GetFileHandle(var F: Text): THandle;
function GetFileContents(const Path: AnsiString): TBytes;
function GetFileContents(Handle: THandle): TBytes;
function GetFileAsString(const Path: AnsiString): AnsiString; export;
function DiskFree(Drive: Byte): Int64; LinuxOnly;
function DiskSize(Drive: Byte): Int64; LinuxOnly;
function AddDisk(const Path: AnsiString): Byte; LinuxOnly;

{ The program's own files }
type
  TGetAppNameEvent = function: AnsiString;
  TGetVendorNameEvent = function: AnsiString;
  TGetTempDirEvent = function(IsGlobal: Boolean): AnsiString;
  TGetTempFileEvent = function(const Folder, Prefix: AnsiString): AnsiString;

var
  OnGetApplicationName: TGetAppNameEvent;
  OnGetVendorName: TGetVendorNameEvent;
  OnGetTempDir: TGetTempDirEvent;
  OnGetTempFile: TGetTempFileEvent;
  ConfigExtension: AnsiString = '.cfg';
  SysConfigDir: AnsiString = '/etc';

function ApplicationName: AnsiString;
function VendorName: AnsiString;
function GetAppConfigDir(IsGlobal: Boolean): AnsiString;
function GetAppConfigFile(IsGlobal: Boolean; InSubfolder: Boolean = False): AnsiString;
function GetTempFileName(const Folder, Prefix: AnsiString): AnsiString;
function GetTempFileName: AnsiString;
function GetTempFileName(Folder, Prefix: PChar; Unique: LongWord; Name: PChar): LongWord;

{ The process }
const
  SwitchChars = ['-'];

type
  TExecuteFlags = set of (ExecInheritsHandles);
  TTerminateProc = function: Boolean;
  TBeepHandler = procedure;
  TCreateGUIDFunc = function(out Guid: TGuid): LongInt;

var
  OnBeep: TBeepHandler;
  OnCreateGUID: TCreateGUIDFunc;

function ExecuteProcess(const Path, CommandLine: AnsiString; Flags: TExecuteFlags = []): LongInt; LinuxOnly;
function ExecuteProcess(const Path: AnsiString; const Arguments: array of AnsiString;
  Flags: TExecuteFlags = []): LongInt; LinuxOnly;
function ExecuteProcess(const Path: UnicodeString; const Arguments: array of UnicodeString;
  Flags: TExecuteFlags = []): LongInt; external name 'unsupported';
function FindCmdLineSwitch(const Switch: AnsiString; const Marks: TSysCharSet; IgnoreCase: Boolean): Boolean;
function FindCmdLineSwitch(const Switch: AnsiString; IgnoreCase: Boolean = False): Boolean;
procedure AddTerminateProc(Proc: TTerminateProc);
function CallTerminateProcs: Boolean;
procedure Beep;
function CreateGUID(out Guid: TGuid): LongInt;
procedure FreeMemAndNil(var P);
