{ Running another program. }

function WordsOf(const Line: AnsiString): TWords;
const
  Blanks = [' ', #9, #10];
var
  At, Start, Count: SizeInt;
  Ends: set of Char;
begin
  Result := nil;
  SetLength(Result, Length(Line) div 2 + 1);
  Count := 0;
  At := 1;
  while At <= Length(Line) do
  begin
    if not (Line[At] in Blanks) then
    begin
      Ends := Blanks;
      if Line[At] = '"' then
      begin
        Ends := ['"'];
        Inc(At);
      end;
      Start := At;
      while (At <= Length(Line)) and not (Line[At] in Ends) do
        Inc(At);
      Result[Count] := Copy(Line, Start, At - Start);
      Inc(Count);
    end;
    Inc(At);
  end;
  SetLength(Result, Count);
end;

function Fork: LongInt;
begin
  CatchUpOutput;
  Result := Checked(Syscall(SysFork));
end;

type
  TArgumentList = array of PChar;

function ListOf(const Name: AnsiString; const Arguments: array of AnsiString): TArgumentList;
var
  I: SizeInt;
begin
  Result := nil;
  SetLength(Result, Length(Arguments) + 2);
  Result[0] := PChar(Name);
  for I := 0 to High(Arguments) do
    Result[I + 1] := PChar(Arguments[I]);
end;

function BecomeProgram(const Path, Name: AnsiString; const Arguments: array of AnsiString; Environment: PPChar): LongInt;
var
  List: TArgumentList;
begin
  List := ListOf(Name, Arguments);
  CatchUpOutput;
  Result := Checked(Syscall(SysExecute, PtrInt(PChar(Path)), PtrInt(List), PtrInt(Environment)));
end;

function StatusOfChild(Child: LongInt): LongInt;
const
  Interrupted = -4;
var
  Status: LongInt;
begin
  repeat
    Result := Syscall(SysWait, Child, PtrInt(@Status));
  until Result <> Interrupted;
  Result := Checked(Result);
  if Result > 0 then
    Result := Status;
end;

function OutcomeOfChild(Child: LongInt): LongInt;
begin
  Result := StatusOfChild(Child);
  if Result and $7F = 0 then
    Result := Result shr 8
  else
    Result := -Abs(Result);
end;

{ The list is made first: another thread may hold the heap's lock at the fork, and in the child it would never let go. }
function RunProgram(const Path: AnsiString; const Arguments: array of AnsiString): LongInt;
var
  List: TArgumentList;
begin
  List := ListOf(Path, Arguments);
  Result := Fork;
  if Result = 0 then
  begin
    Syscall(SysExecute, PtrInt(List[0]), PtrInt(List), PtrInt(EnvP));
    Syscall(SysExit, CannotRun);
  end;
  if Result > 0 then
    Result := OutcomeOfChild(Result);
end;
