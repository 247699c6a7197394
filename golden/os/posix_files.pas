program posix_files;
{ Links, dates and listings, through BaseUnix and SysUtils; and the heap's figures. }
{$mode objfpc}{$H+}
uses SysUtils, BaseUnix, Unix;

procedure Make(const Path, Contents: string);
var
  Handle: THandle;
begin
  Handle := FileCreate(Path);
  FileWrite(Handle, PChar(Contents)^, Length(Contents));
  Write(FileFlush(Handle), ' ');
  FileClose(Handle);
end;

function Vendor: string;
begin
  Result := 'acme';
end;

function Application: string;
begin
  Result := 'tool';
end;

function Refuses: Boolean;
begin
  Write('refuses ');
  Result := False;
end;

function Agrees: Boolean;
begin
  Write('agrees ');
  Result := True;
end;

procedure ListFolder;
var
  Folder: PDir;
  Entry: PDirent;
  Kinds: array[0..15] of Integer;
  Letters: Integer;
begin
  FillChar(Kinds, SizeOf(Kinds), 0);
  Letters := 0;
  Folder := FpOpendir('box');
  repeat
    Entry := FpReaddir(Folder^);
    if Entry = nil then
      Break;
    Inc(Kinds[Entry^.d_type]);
    Inc(Letters, StrLen(Entry^.d_name));
  until False;
  WriteLn(Kinds[4], ' folders, ', Kinds[8], ' files, ', Kinds[10], ' links, ', Letters, ' ', FpClosedir(Folder^));
  WriteLn(FpOpendir('none') = nil, ' ', ErrNo, ' ', FpOpendir('box/Note') = nil, ' ', ErrNo);
end;

procedure MeasureHeap;
var
  Before: PtrUInt;
  Small, Large: Pointer;
begin
  Before := GetFPCHeapStatus.CurrHeapUsed;
  Small := GetMemory(100);
  Write(GetFPCHeapStatus.CurrHeapUsed - Before >= 100, ' ');
  Large := GetMem(3000000);
  ReallocMem(Large, 5000000);
  Write(GetHeapStatus.TotalAllocated - Before > 5000000, ' ');
  FreeMemAndNil(Large);
  FreeMemory(Small);
  with GetFPCHeapStatus do
    WriteLn(CurrHeapUsed = Before, ' ', CurrHeapSize = CurrHeapUsed + CurrHeapFree, ' ', MaxHeapUsed > 5000000);
  ReturnNilIfGrowHeapFails := True;
  WriteLn(GetMem(High(PtrUInt) - 99) = nil, ' ', AllocMem(High(PtrUInt) - 99) = nil);
end;

var
  Status: Stat;
  Times: UTimBuf;
  Link: TSymLinkRec;
  Target: RawByteString;
  Match: TFilenameCaseMatch;
  F: Text;
  Guid, Other: TGuid;
  Clock: TimeVal;
  Short: array[0..1] of Char;
begin
  CreateDir('box');
  Make('box/Note', 'twelve bytes');
  WriteLn(FpLink('box/Note', 'box/twin'), FpSymlink('Note', 'box/near'), FpSymlink('gone', 'box/dead'));
  WriteLn(FpStat('box/near', Status), ' ', Status.st_size, ' ', Status.st_nlink, ' ', FpS_ISREG(Status.st_mode));
  WriteLn(FpLstat('box/near', Status), ' ', Status.st_size, ' ', FpS_ISLNK(Status.st_mode), ' ', FpReadLink('box/dead'));
  WriteLn(FpReadLink('box/near', Short, 2), Short, ' ', FpStat('box/dead', Status), ' ', ErrNo);
  WriteLn(FileExists('box/dead'), FileExists('box/dead', False), DirectoryExists('box/near', False));
  WriteLn(FileGetSymLinkTarget('box/near', Link), Link.TargetName, Link.Size, FileGetSymLinkTarget('box/twin', Target));
  WriteLn(FpAccess('box/Note', R_OK or W_OK), FpAccess('box/Note', X_OK), FileIsReadOnly('box/Note'), FileIsReadOnly('no'));
  ListFolder;

  Times.actime := 1000000000;
  Times.modtime := 1200000000;
  WriteLn(FpUtime('box/Note', @Times), FpStat('box/twin', Status), ' ', Status.st_atime, ' ', Status.st_mtime);
  WriteLn(FileSetDate('box/Note', 1300000000), ' ', FileSetDate('no', 1));
  Assign(F, 'box/Note');
  Reset(F);
  WriteLn(FileGetDate(GetFileHandle(F)), ' ', FpFStat(F, Status), Status.st_size, ' ', FileGetDate(77));
  Close(F);
  WriteLn(GetFileAsString('box/near'), Length(GetFileContents('box/Note')));
  FpGetTimeOfDay(@Clock, nil);
  WriteLn(Abs(FpTime - Clock.tv_sec) < 60, ' ', FpGetEnv(PChar('NO_SUCH_VARIABLE')) = nil, ' ', FpGetcwd = GetCurrentDir);

  WriteLn(FileSearch('Note', 'no::box/'), '|', FileSearch('box', '.'), '|', FileSearch('Note', '"box"', [sfoStripQuotes]));
  WriteLn(ExeSearch('box/Note', 'no'), '|', FSearch('Note', 'no;box'), '|', FSearch('box/Note', ''), '|',
    FSearch('box/Note', 'no', NoCurrentDirectory), '|', FSearch('box/Note', 'no', CurrentDirectoryLast), '|',
    FSearch('box/Note', 'no::x', NoCurrentDirectory));
  WriteLn(ExtractRelativePath(GetCurrentDir + '/', ExpandFileNameCase('BOX/note', Match)), ' ', Match);
  WriteLn(ExtractFileName(ExpandFileNameCase('box/tw*', Match)), ' ', Match);
  Make('box/t00000.tmp', '');
  WriteLn(GetTempFileName('box', 't'), ' ', GetTempFileName('box/', ''));
  OnGetVendorName := @Vendor;
  OnGetApplicationName := @Application;
  WriteLn(GetAppConfigDir(True), ' ', GetAppConfigFile(True), ' ', GetAppConfigFile(True, True));
  WriteLn(SameFileName('a', 'A'), IncludeLeadingPathDelimiter('a'), ExcludeLeadingPathDelimiter('/a'), ExtractFileName('a\b'));
  AllowDirectorySeparators := ['/'];
  AllowDriveSeparators := [':'];
  WriteLn(ExtractFileName('c:a\b'), ' ', ExtractFileDrive('c:a'), ' ', ExtractFileDir('c:/a'), ' ', ExtractFileDir('c:a'), ' ', FindCmdLineSwitch('v'));

  if not RemoveDir('box') then
    try
      RaiseLastOSError;
    except
      on E: EOSError do
        WriteLn(E.Message, ' ', E.ErrorCode);
    end;
  AddTerminateProc(@Agrees);
  AddTerminateProc(@Refuses);
  AddTerminateProc(@Agrees);
  WriteLn(CallTerminateProcs);
  WriteLn(CreateGUID(Guid), CreateGUID(Other), IsEqualGUID(Guid, Other), Guid.D3 shr 12);
  MeasureHeap;
end.
