{ Reports of exceptions, and the names that are there for programs written for Delphi. }

type
  TSysLocale = record
    DefaultLCID, PriLangID, SubLangID: LongInt;
    case Byte of
      0: (FarEast, MiddleEast: Boolean);
      1: (MBCS, RightToLeft: Boolean);
  end;

var
  { Only for a program that has no console, and each of ours has one. }
  OnShowException: procedure(Message: ShortString);
  SysLocale: TSysLocale;
  EmptyWideStr: WideString;

{ Stores as much as fits, without a #0, and gives its length. }
function ExceptionErrorMessage(Raised: TObject; Address: Pointer; Buffer: PChar; Size: LongInt): LongInt;
procedure ShowException(Raised: TObject; Address: Pointer);
{ No addresses are kept, so there are no frames. }
function ExceptFrameCount: LongInt;
function ExceptFrames: PCodePointer;

{ Puts #0 for each separator that something follows, and points Folders at what follows. -1 if there is none. }
function GetDirs(var Path: RawByteString; var Folders: array of PChar): LongInt;
function GetDirs(var Path: AnsiString; var Folders: array of PChar): LongInt;
function GetDirs(var Path: UnicodeString; var Folders: array of PWideChar): LongInt;
function GetDriveIDFromLetter(const Drive: AnsiString): Byte;
{ These give '', as in fpc on Linux. }
function GetModuleName(Module: PtrUInt): AnsiString;
function LoadStr(Id: LongInt): AnsiString;
