{ What is known about files, and links between them. WASI has no owners or permissions. }

function WasiPathStatus(Folder, Lookup: LongInt; Path: TLinear; Count: LongInt; Status: TLinear): LongInt;
  external name 'wasi_snapshot_preview1.path_filestat_get';
function WasiSetTimes(Folder, Lookup: LongInt; Path: TLinear; Count: LongInt; Accessed, Modified: Int64;
  Which: LongInt): LongInt; external name 'wasi_snapshot_preview1.path_filestat_set_times';
function WasiLink(OldFolder, Lookup: LongInt; OldPath: TLinear; OldCount, NewFolder: LongInt; NewPath: TLinear;
  NewCount: LongInt): LongInt; external name 'wasi_snapshot_preview1.path_link';
function WasiSymbolicLink(Target: TLinear; TargetCount, Folder: LongInt; Path: TLinear; Count: LongInt): LongInt;
  external name 'wasi_snapshot_preview1.path_symlink';
function WasiReadLink(Folder: LongInt; Path: TLinear; Count: LongInt; Buffer: TLinear; Size: LongInt;
  Used: TLinear): LongInt; external name 'wasi_snapshot_preview1.path_readlink';

const
  Second = 1000000000;

procedure TranslateStatus(const Given: TWasiFileStatus; out Status: TFileStatus);
const
  { Unknown, which is what a pipe is; block and character devices; folder; file; two kinds of socket; link. }
  Kinds: array[0..7] of Word = ($1000, $6000, $2000, FolderKind, FileKind, $C000, $C000, LinkKind);
begin
  FillBytes(@Status, SizeOf(Status), 0);
  Status.st_dev := Given.Device;
  Status.st_ino := Given.Node;
  Status.st_nlink := Given.Links;
  Status.st_mode := Kinds[Given.Kind and 7];
  Status.st_size := Given.Size;
  Status.st_atime := Given.Accessed div Second;
  Status.st_atime_nsec := Given.Accessed mod Second;
  Status.st_mtime := Given.Modified div Second;
  Status.st_mtime_nsec := Given.Modified mod Second;
  Status.st_ctime := Given.Changed div Second;
  Status.st_ctime_nsec := Given.Changed mod Second;
end;

function PathStatus(Lookup: LongInt; Path: PChar; out Status: TFileStatus): LongInt;
var
  Found: TWasiPath;
  Given: TWasiFileStatus;
begin
  if not Resolve(Path, Found) then
    Exit(Outcome(WasiNotCapable));
  Result := Outcome(WasiPathStatus(Found.Folder, Lookup, Found.Start, Found.Count, Linear(@Given)));
  if Result = 0 then
    TranslateStatus(Given, Status);
end;

function OsStatus(Path: PChar; Status: PFileStatus): LongInt;
var
  Unwanted: TFileStatus;
begin
  if Status = nil then
    Status := @Unwanted;
  Result := PathStatus(FollowLinks, Path, Status^);
  if Result = 0 then
    Result := Ord(Status^.st_mode = FolderKind);
end;

function OsLinkStatus(Path: PChar; Status: PFileStatus): LongInt;
begin
  Result := PathStatus(0, Path, Status^);
end;

function OsHandleStatus(Handle: LongInt; Status: PFileStatus): LongInt;
var
  Given: TWasiFileStatus;
begin
  Result := Outcome(WasiFileStatus(Handle, Linear(@Given)));
  if Result = 0 then
    TranslateStatus(Given, Status^);
end;

{ The only way to learn whether a file may be opened is to try. No file can be run. }
function OsAccess(Path: PChar; Wanted: LongInt): LongInt;
const
  { By the bits for reading and writing. }
  Flags: array[1..3] of LongInt = (1, 0, 2);
begin
  Result := OsStatus(Path, nil);
  if (Result <> 0) or (Wanted and 7 = 0) then
    Exit(Smaller(Result, 0));
  if Odd(Wanted) then
    Exit(Outcome(WasiNotCapable));
  Result := OsOpenWith(Path, Flags[Wanted and 7 shr 1], 0);
  if Result >= 0 then
    Result := OsClose(Result);
end;

function OsSetTimes(Path: PChar; Times: PInt64): LongInt;
const
  BothAsGiven = $5;
var
  Found: TWasiPath;
  Accessed, Modified: Int64;
begin
  if not Resolve(Path, Found) then
    Exit(Outcome(WasiNotCapable));
  Accessed := OsClock;
  Modified := Accessed;
  if Times <> nil then
  begin
    Accessed := Times[0] * Second;
    Modified := Times[1] * Second;
  end;
  Result := Outcome(WasiSetTimes(Found.Folder, FollowLinks, Found.Start, Found.Count, Accessed, Modified, BothAsGiven));
end;

function OsLink(Target, Path: PChar; IsSymbolic: Boolean): LongInt;
var
  Old, New: TWasiPath;
begin
  if not Resolve(Path, New) or not (IsSymbolic or Resolve(Target, Old)) then
    Result := WasiNotCapable
  else if IsSymbolic then
    Result := WasiSymbolicLink(Linear(Target), TerminatedLength(Target), New.Folder, New.Start, New.Count)
  else
    Result := WasiLink(Old.Folder, 0, Old.Start, Old.Count, New.Folder, New.Start, New.Count);
  Result := Outcome(Result);
end;

{ Hosts differ in whether they cut a long text short, and in whether they count a #0 after it. }
function OsReadLink(Path, Buffer: PChar; Size: Int64): LongInt;
var
  Found: TWasiPath;
  Target: array[0..MaxPathLen] of Char;
  Used: LongInt;
begin
  if not Resolve(Path, Found) then
    Exit(Outcome(WasiNotCapable));
  Result := Outcome(WasiReadLink(Found.Folder, Found.Start, Found.Count, Linear(@Target), MaxPathLen, Linear(@Used)));
  if Result < 0 then
    Exit;
  Target[Used] := #0;
  Result := Smaller(TerminatedLength(Target), Size);
  MoveBytes(@Target, Buffer, Result);
end;
