{ What all files share: a name, a handle, and the pending I/O error, until whose collection they all do nothing. }

const
  ErrorNotFound = 2;
  ErrorDiskRead = 100;
  ErrorDiskWrite = 101;
  ErrorNotAssigned = 102;
  ErrorNotOpen = 103;
  ErrorNotForInput = 104;
  ErrorNotForOutput = 105;
  ErrorInvalidNumber = 106;

type
  TFileState = (Unassigned, Closed, Reading, Writing, Updating);
  { In the order of OsOpen's modes. }
  TOpenMode = (OpenToRead, CreateToWrite, OpenToAppend, OpenToUpdate, CreateToUpdate);

  { The start of a Text, and all of any other file. }
  PFile = ^TFile;
  TFile = record
    State: TFileState;
    Handle: LongInt;
    RecordSize: Int64;
    { Ends in #0, unless it was too long. }
    Name: array[0..479] of Char;
  end;

threadvar
  PendingIoError: LongInt;

procedure SetIoError(Code: LongInt);
begin
  if PendingIoError = 0 then
    PendingIoError := Code;
end;

function IOResult: Word;
begin
  Result := PendingIoError;
  PendingIoError := 0;
end;

procedure CheckIo;
begin
  if PendingIoError <> 0 then
    RaiseError(IOResult);
end;

{ Whether a service succeeded. If not, its error number becomes fpc's. }
function Succeeded(Outcome: Int64): Boolean;
begin
  Result := Outcome >= 0;
  if not Result then
    case -Outcome of
      2, 36: SetIoError(ErrorNotFound);
      23, 24: SetIoError(4); { too many open files }
      1, 13, 16, 17, 20, 21, 30, 39: SetIoError(5); { access denied }
      9: SetIoError(6); { invalid handle }
      4, 5, 11, 27, 28, 32: SetIoError(ErrorDiskWrite);
      12, 14: SetIoError(217);
      22: SetIoError(218);
    else
      SetIoError(-Outcome);
    end;
end;

{ Whether F is open, and not just for the Opposite of what is wanted. }
function IsUsable(const F: TFile; Opposite: TFileState = Closed): Boolean;
begin
  if F.State <= Closed then
    SetIoError(ErrorNotOpen)
  else if F.State = Opposite then
    SetIoError(ErrorNotForInput + Ord(Opposite = Reading));
  Result := PendingIoError = 0;
end;

procedure AssignName(out F: TFile; const Name: AnsiString);
begin
  F.State := Closed;
  MoveAndPad(Pointer(Name), @F.Name, Length(Name), SizeOf(F.Name));
end;

{ Whether F is closed and has a name that can be used. }
function IsNamed(const F: TFile): Boolean;
begin
  if F.State <> Closed then
    SetIoError(ErrorNotAssigned)
  else if F.Name[High(F.Name)] <> #0 then
    SetIoError(ErrorNotFound);
  Result := PendingIoError = 0;
end;

procedure CloseHandle(var F: TFile);
begin
  if F.Handle > StdErrorHandle then
    Succeeded(OsClose(F.Handle));
  F.State := Closed;
end;

{ A file with the empty name is the standard input or output. }
function OpenHandle(var F: TFile; Mode: TOpenMode; State: TFileState): Boolean;
begin
  if not IsNamed(F) then
    Exit(False);
  if F.Name[0] <> #0 then
    F.Handle := OsOpen(@F.Name[0], Ord(Mode))
  else if Mode in [OpenToRead, OpenToUpdate] then
    F.Handle := StdInputHandle
  else
    F.Handle := StdOutputHandle;
  Result := Succeeded(F.Handle);
  if Result then
    F.State := State;
end;

{ Returns the bytes that were written: fewer only after an error. }
function WriteFully(Handle: LongInt; Bytes: Pointer; Count: Int64): Int64;
var
  Written: Int64;
begin
  Result := 0;
  while Result < Count do
  begin
    Written := OsWrite(Handle, Bytes + Result, Count - Result);
    if not Succeeded(Written) then
      Exit;
    Inc(Result, Written);
  end;
end;

procedure EraseFile(const F: TFile);
const
  IsFolder = -21;
var
  Outcome: LongInt;
begin
  if not IsNamed(F) then
    Exit;
  Outcome := OsErase(@F.Name[0]);
  if Outcome = IsFolder then
    SetIoError(ErrorNotFound);
  Succeeded(Outcome);
end;

procedure RenameFile(var F: TFile; const Name: AnsiString);
var
  Renamed: TFile;
begin
  AssignName(Renamed, Name);
  if IsNamed(F) and IsNamed(Renamed) and Succeeded(OsRename(@F.Name[0], @Renamed.Name[0])) then
    F.Name := Renamed.Name;
end;
