{ The routines for files that give wide text back. }

type
  TUnicodeSearchRec = record
    Time, Mode: LongInt;
    Size: Int64;
    Attr, ExcludeAttr: LongInt;
    Name: UnicodeString;
  private
    Narrow: TSearchRec;
  public
    function TimeStamp: TDateTime;
    function FindHandle: Pointer;
  end;

  TUnicodeSymLinkRec = record
    TargetName: UnicodeString;
    Size: Int64;
    Attr, Mode: LongInt;
  end;

function FindFirst(const Path: UnicodeString; Attributes: LongInt; out Search: TUnicodeSearchRec): LongInt;
function FindNext(var Search: TUnicodeSearchRec): LongInt;
procedure FindClose(var Search: TUnicodeSearchRec);
function FileGetSymLinkTarget(const Path: UnicodeString; out Link: TUnicodeSymLinkRec): Boolean;
function FileGetSymLinkTarget(const Path: UnicodeString; out Target: UnicodeString): Boolean;
function IncludeLeadingPathDelimiter(const Path: UnicodeString): UnicodeString;
function ExcludeLeadingPathDelimiter(const Path: UnicodeString): UnicodeString;
function ExtractShortPathName(const Path: UnicodeString): UnicodeString;
function ExpandUNCFileName(const Path: UnicodeString): UnicodeString;
procedure DoDirSeparators(var Path: UnicodeString);
function ExpandFileNameCase(const Path: UnicodeString; out Match: TFilenameCaseMatch): UnicodeString;
function FileSearch(const Name, Folders: UnicodeString;
  Options: TFileSearchOptions = [sfoImplicitCurrentDir]): UnicodeString;
function FileSearch(const Name, Folders: UnicodeString; ImplicitCurrentDir: Boolean): UnicodeString;
function ExeSearch(const Name: UnicodeString; const Folders: UnicodeString = ''): UnicodeString;
function GetFileAsString(const Path: UnicodeString): UnicodeString;
function GetFileAsString(const Path: UnicodeString; Encoding: TEncoding): UnicodeString;
function GetFileAsString(const Path: AnsiString; Encoding: TEncoding): AnsiString;
