{ A module can reach only what is below the folders that its host grants. WASI has no current folder, so it is kept here. }

const
  FirstGranted = 3;
  FollowLinks = 1;

type
  TPathBuffer = array[0..1023] of Char;

  TWasiPath = record
    Folder: LongInt;
    Start: TLinear;
    Count: LongInt;
    Whole: TPathBuffer;
  end;

var
  { Empty until the program changes it. }
  CurrentFolder: TPathBuffer;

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
  if (Result < NameLength) or not (Path[Result] in ['/', #0]) then
    Exit(-1);
  while Path[Result] = '/' do
    Inc(Result);
end;

{ The name's length, or -1 after the last folder. }
function GrantedName(Folder: LongInt; Name: PChar; Size: LongInt): LongInt;
var
  Description: record
    Kind, NameLength: LongInt;
  end;
begin
  if (WasiGrantedFolder(Folder, Linear(@Description)) <> 0) or (Description.NameLength > Size) or
    (WasiGrantedName(Folder, Linear(Name), Description.NameLength) <> 0) then
    Exit(-1);
  Result := Description.NameLength;
  { Some hosts count the terminator. }
  if (Result > 0) and (Name[Result - 1] = #0) then
    Dec(Result);
end;

{ 1 for ".", 2 for "..", else 0. }
function DotsIn(Name: PChar; Count: LongInt): LongInt;
begin
  Result := 0;
  if (Count in [1, 2]) and (Name[0] = '.') and (Name[Count - 1] = '.') then
    Result := Count;
end;

{ Takes Whole along Path, a name at a time. False if it gets too long. }
function Follow(var Whole: TPathBuffer; Path: PChar): Boolean;
var
  Used, Count: LongInt;
begin
  Used := 0;
  if Path^ <> '/' then
    Used := TerminatedLength(@Whole[0]);
  if Used + TerminatedLength(Path) + 2 > SizeOf(Whole) then
    Exit(False);
  while Path^ <> #0 do
  begin
    Count := 0;
    while not (Path[Count] in ['/', #0]) do
      Inc(Count);
    if DotsIn(Path, Count) = 2 then
      repeat
        Used := Larger(Used - 1, 0);
      until (Used = 0) or (Whole[Used] = '/')
    else if Count > DotsIn(Path, Count) then
    begin
      Whole[Used] := '/';
      MoveBytes(Path, @Whole[Used + 1], Count);
      Inc(Used, Count + 1);
    end;
    Inc(Path, Larger(Count, 1));
  end;
  Whole[Used] := #0;
  Result := True;
end;

function Resolve(Path: PChar; out Found: TWasiPath): Boolean;
var
  Name: TPathBuffer;
  Skipped: LongInt;
begin
  if (CurrentFolder[0] <> #0) and (Path^ <> #0) then
  begin
    Found.Whole := CurrentFolder;
    if not Follow(Found.Whole, Path) then
      Exit(False);
    Path := @Found.Whole[0];
  end;
  Found.Folder := FirstGranted - 1;
  repeat
    Inc(Found.Folder);
    Skipped := GrantedName(Found.Folder, @Name[0], SizeOf(Name));
    if Skipped < 0 then
      Exit(False);
    Skipped := Covered(Path, @Name[0], Skipped);
  until Skipped >= 0;
  Inc(Path, Skipped);
  if (Skipped > 0) and (Path^ = #0) then
    Path := '.';
  Found.Start := Linear(Path);
  Found.Count := TerminatedLength(Path);
  Result := True;
end;
