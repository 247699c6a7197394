{ What all files share: a handle, a mode, and the pending I/O error, until whose collection they all do nothing. }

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
  { In the order of OsOpen's modes. }
  TOpenMode = (OpenToRead, CreateToWrite, OpenToAppend, OpenToUpdate, CreateToUpdate);
  PFileRec = ^FileRec;

threadvar
  PendingIoError: LongInt;

function PeekIoError: Word;
begin
  Result := PendingIoError;
end;

procedure ReplaceIoError(Code: Word);
begin
  PendingIoError := Code;
end;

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
  if Result then
    Exit;
  OsError := -Outcome;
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

function IsOpen(const F: FileRec): Boolean; inline;
begin
  Result := (F.Mode > fmClosed) and (F.Mode <= fmAppend);
end;

{ Whether F is open, and not just for the Opposite of what is wanted. }
function IsUsable(const F: FileRec; Opposite: LongInt = fmClosed): Boolean;
begin
  if not IsOpen(F) then
    SetIoError(ErrorNotOpen)
  else if F.Mode = Opposite then
    SetIoError(ErrorNotForInput + Ord(Opposite = fmInput));
  Result := PendingIoError = 0;
end;

function IsClosed(const F: FileRec): Boolean;
begin
  if F.Mode <> fmClosed then
    SetIoError(ErrorNotAssigned);
  Result := PendingIoError = 0;
end;

function IsNamed(const F: FileRec; out Path: TPath): Boolean;
begin
  if (PendingIoError = 0) and not TryPathOf(F, Path) then
    SetIoError(ErrorNotFound);
  Result := PendingIoError = 0;
end;

procedure CloseHandle(var F: FileRec);
begin
  if F.Handle > StdErrorHandle then
    Succeeded(OsClose(F.Handle));
  F.Mode := fmClosed;
end;

{ A file with the empty name is the standard input or output. }
function OpenHandle(var F: FileRec; Mode: TOpenMode): Boolean;
var
  Path: TPath;
  Handle: LongInt;
begin
  if not IsNamed(F, Path) then
    Exit(False);
  if Path[0] <> #0 then
    Handle := OsOpen(@Path[0], Ord(Mode))
  else if Mode in [OpenToRead, OpenToUpdate] then
    Handle := StdInputHandle
  else
    Handle := StdOutputHandle;
  Result := Succeeded(Handle);
  if Result then
    F.Handle := Handle;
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

procedure EraseFile(const F: FileRec);
const
  IsFolder = -21;
var
  Path: TPath;
  Outcome: LongInt;
begin
  if not (IsClosed(F) and IsNamed(F, Path)) then
    Exit;
  Outcome := OsErase(@Path[0]);
  if Outcome = IsFolder then
    SetIoError(ErrorNotFound);
  Succeeded(Outcome);
end;

procedure RenameFile(var F: FileRec; const Name: AnsiString);
var
  Renamed: FileRec;
  Path, NewPath: TPath;
begin
  AssignName(Renamed, Name);
  if IsClosed(F) and IsNamed(F, Path) and IsNamed(Renamed, NewPath) and Succeeded(OsRename(@Path[0], @NewPath[0])) then
    StoreName(F, Name);
end;
