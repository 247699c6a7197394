{ The files that the program has not named itself: its parameters, and temporary files. }

type
  PBinding = ^TBinding;
  TBinding = record
    Variable: Pointer;
    IsText: Boolean;
    { Empty for a parameter. }
    TemporaryName: AnsiString;
    Older: PBinding;
  end;

var
  Bindings: PBinding;
  BindingsLock: TRTLCriticalSection;
  TemporaryFolder: AnsiString;
  TemporaryCount: Int64;

procedure Bind(Variable: Pointer; IsText: Boolean; const TemporaryName: AnsiString);
var
  Binding: PBinding;
begin
  New(Binding);
  Binding^.Variable := Variable;
  Binding^.IsText := IsText;
  Binding^.TemporaryName := TemporaryName;
  EnterCriticalSection(BindingsLock);
  Binding^.Older := Bindings;
  Bindings := Binding;
  LeaveCriticalSection(BindingsLock);
end;

procedure BindText(var F: Text; Position: LongInt);
begin
  Assign(F, ParamStr(Position));
  Bind(@F, True, '');
end;

procedure BindItems(var F: TypedFile; Position: LongInt);
begin
  Assign(F, ParamStr(Position));
  Bind(@F, False, '');
end;

{ Making a folder fails if it exists, so no other process has this one. Empty if Parent has no room for it. }
function NewFolderIn(const Parent: AnsiString): AnsiString;
const
  AlreadyExists = -17;
var
  Number, Outcome: LongInt;
begin
  Number := 0;
  repeat
    Inc(Number);
    Result := Parent + 'pascal-files-' + SignedText(Number, 0);
    Outcome := OsMakeFolder(PChar(Result));
  until Outcome <> AlreadyExists;
  if Outcome < 0 then
    Result := '';
end;

{ The current folder serves where /tmp is out of reach, as under a WASI host. }
function NewTemporaryName(Variable: Pointer; IsText: Boolean): AnsiString;
const
  ErrorAccessDenied = 5;
begin
  EnterCriticalSection(BindingsLock);
  if TemporaryFolder = '' then
    TemporaryFolder := NewFolderIn('/tmp/');
  if TemporaryFolder = '' then
    TemporaryFolder := NewFolderIn('');
  Inc(TemporaryCount);
  Result := TemporaryFolder + '/' + SignedText(TemporaryCount, 0);
  LeaveCriticalSection(BindingsLock);
  if TemporaryFolder = '' then
    RunError(ErrorAccessDenied);
  Bind(Variable, IsText, Result);
end;

procedure CloseIfOpen(const Binding: TBinding);
begin
  if FileRec(Binding.Variable^).Mode <= fmClosed then
    Exit;
  if Binding.IsText then
    Close(Text(Binding.Variable^))
  else
    Close(file(Binding.Variable^));
end;

{ Takes a binding off the list, and erases its file if that is temporary. }
procedure Unbind(var Link: PBinding);
var
  Binding: PBinding;
begin
  Binding := Link;
  Link := Binding^.Older;
  if Binding^.TemporaryName <> '' then
    OsErase(PChar(Binding^.TemporaryName));
  Dispose(Binding);
end;

procedure ReleaseFiles(Variable: Pointer; Size: Int64);
var
  Link: ^PBinding;
  Pending: Word;
begin
  { An error that waits for IOResult would keep the files from closing. }
  Pending := IOResult;
  EnterCriticalSection(BindingsLock);
  Link := @Bindings;
  while Link^ <> nil do
    if PtrUInt(PtrUInt(Link^^.Variable) - PtrUInt(Variable)) < Size then
    begin
      CloseIfOpen(Link^^);
      Unbind(Link^);
    end
    else
      Link := @Link^^.Older;
  LeaveCriticalSection(BindingsLock);
  InOutRes := Pending;
end;

{ A temporary file's variable may be gone by now, but a parameter is a global. }
procedure EndBindings;
var
  Failure: Word;
begin
  Failure := 0;
  while Bindings <> nil do
  begin
    if Bindings^.TemporaryName = '' then
      CloseIfOpen(Bindings^);
    if InOutRes <> 0 then
      Failure := IOResult;
    Unbind(Bindings);
  end;
  if TemporaryFolder <> '' then
    OsRemoveFolder(PChar(TemporaryFolder));
  if Failure <> 0 then
    RunError(Failure);
end;
