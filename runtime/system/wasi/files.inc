{ Files. A module can reach only what is below the folders that its host grants, which have the handles from 3 on. }

type
  TWasiPath = record
    Folder: LongInt;
    Start: TLinear;
    Count: LongInt;
  end;

function TerminatedLength(Chars: PChar): LongInt;
begin
  Result := 0;
  while Chars[Result] <> #0 do
    Inc(Result);
end;

{ How much of Path a granted folder's name accounts for, or -1. The current folder is named ".". }
function Covered(Path, Name: PChar; NameLength: LongInt): LongInt;
begin
  if Path[0] <> '/' then
    Exit(Ord((NameLength = 1) and (Name[0] = '.')) - 1);
  if (NameLength > 0) and (Name[NameLength - 1] = '/') then
    Dec(NameLength);
  Result := 0;
  while (Result < NameLength) and (Path[Result] = Name[Result]) do
    Inc(Result);
  if (Result < NameLength) or (Path[Result] <> '/') then
    Exit(-1);
  while Path[Result] = '/' do
    Inc(Result);
end;

function Resolve(Path: PChar; out Found: TWasiPath): Boolean;
var
  Description: record
    Kind, NameLength: LongInt;
  end;
  Name: array[0..1023] of Char;
  Skipped: LongInt;
begin
  Found.Folder := 3;
  while WasiGrantedFolder(Found.Folder, Linear(@Description)) = 0 do
  begin
    Skipped := -1;
    if (Description.NameLength <= SizeOf(Name)) and
      (WasiGrantedName(Found.Folder, Linear(@Name), Description.NameLength) = 0) then
    begin
      { Some hosts count the terminator. }
      if (Description.NameLength > 0) and (Name[Description.NameLength - 1] = #0) then
        Dec(Description.NameLength);
      Skipped := Covered(Path, @Name[0], Description.NameLength);
    end;
    if Skipped >= 0 then
    begin
      Found.Start := Linear(Path + Skipped);
      Found.Count := TerminatedLength(Path + Skipped);
      Exit(True);
    end;
    Inc(Found.Folder);
  end;
  Result := False;
end;

function OsOpen(Path: PChar; Mode: LongInt): LongInt;
const
  FollowLinks = 1;
  Afresh = $9;
  How: array[0..4] of LongInt = (0, Afresh, 0, 0, Afresh);
  { Both include seeking and telling; the second also setting the size. }
  ToRead = $26;
  ToWrite = $400064;
  Rights: array[0..4] of LongInt = (ToRead, ToWrite, ToWrite, ToRead or ToWrite, ToRead or ToWrite);
  Appends: array[0..4] of LongInt = (0, 0, 1, 0, 0);
var
  Found: TWasiPath;
  Error, Handle: LongInt;
begin
  Error := WasiNotCapable;
  Handle := 0;
  if Resolve(Path, Found) then
    Error := WasiOpen(Found.Folder, FollowLinks, Found.Start, Found.Count, How[Mode], Rights[Mode], 0, Appends[Mode],
      Linear(@Handle));
  Result := Outcome(Error, Handle);
end;

function OsClose(Handle: LongInt): LongInt;
begin
  Result := Outcome(WasiClose(Handle));
end;

function Transfer(Handle: LongInt; Bytes: Pointer; Count: Int64; IsWrite: Boolean): Int64; inline;
var
  Buffer: TBuffer;
  Error, Done: LongInt;
begin
  Buffer.Start := Linear(Bytes);
  Buffer.Count := Smaller(Count, High(LongInt));
  Done := 0;
  if IsWrite then
    Error := WasiWrite(Handle, Linear(@Buffer), 1, Linear(@Done))
  else
    Error := WasiRead(Handle, Linear(@Buffer), 1, Linear(@Done));
  Result := Outcome(Error, Done);
end;

function OsRead(Handle: LongInt; Buffer: Pointer; Count: Int64): Int64;
begin
  Result := Transfer(Handle, Buffer, Count, False);
end;

function OsWrite(Handle: LongInt; Buffer: Pointer; Count: Int64): Int64;
begin
  Result := Transfer(Handle, Buffer, Count, True);
end;

function OsSeek(Handle: LongInt; Offset: Int64; Whence: LongInt): Int64;
var
  Error: LongInt;
  Position: Int64;
begin
  Position := 0;
  Error := WasiSeek(Handle, Offset, Whence, Linear(@Position));
  Result := Outcome(Error, Position);
end;

function OsTruncate(Handle: LongInt; Size: Int64): LongInt;
begin
  Result := Outcome(WasiSetSize(Handle, Size));
end;

function OsErase(Path: PChar): LongInt;
var
  Found: TWasiPath;
begin
  if not Resolve(Path, Found) then
    Exit(Outcome(WasiNotCapable));
  Result := Outcome(WasiUnlink(Found.Folder, Found.Start, Found.Count));
end;

function OsRename(OldPath, NewPath: PChar): LongInt;
var
  Old, New: TWasiPath;
begin
  if not Resolve(OldPath, Old) or not Resolve(NewPath, New) then
    Exit(Outcome(WasiNotCapable));
  Result := Outcome(WasiRename(Old.Folder, Old.Start, Old.Count, New.Folder, New.Start, New.Count));
end;

function OsIsTerminal(Handle: LongInt): Boolean;
const
  CharacterDevice = 2;
  ToSeekOrTell = $24;
var
  Status: record
    Kind: Byte;
    Rights, Bequeathed: Int64;
  end;
begin
  Result := (WasiStatus(Handle, Linear(@Status)) = 0) and (Status.Kind = CharacterDevice) and
    (Status.Rights and ToSeekOrTell = 0);
end;
