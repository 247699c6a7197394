{ Pipes as Pascal files, and programs at their other ends. UserData keeps such a program's process. }

const
  ReadEnd = 0;
  WriteEnd = 1;
  Modes: array[ReadEnd..WriteEnd] of LongInt = (fmInput, fmOutput);

{ A file with the empty name opens as a standard stream, and then is given the pipe's handle. }
procedure OpenEnd(var F: Text; const Ends: TFilDes; Which: cint);
begin
  Assign(F, '');
  if Which = ReadEnd then
    Reset(F)
  else
  begin
    Rewrite(F);
    TextRec(F).FlushFunc := TextRec(F).InOutFunc;
  end;
  TextRec(F).Handle := Ends[Which];
end;

procedure OpenEnd(var F: file; const Ends: TFilDes; Which: cint);
begin
  Assign(F, '');
  FileRec(F).Handle := Ends[Which];
  FileRec(F).Mode := Modes[Which];
  FileRec(F).RecSize := 1;
end;

function AssignPipe(var Reading, Writing: cint): cint;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends);
  if Result < 0 then
    Exit;
  Reading := Ends[ReadEnd];
  Writing := Ends[WriteEnd];
end;

function AssignPipe(var Reading, Writing: Text): cint;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends);
  if Result < 0 then
    Exit;
  OpenEnd(Reading, Ends, ReadEnd);
  OpenEnd(Writing, Ends, WriteEnd);
end;

function AssignPipe(var Reading, Writing: file): cint;
var
  Ends: TFilDes;
begin
  Result := FpPipe(Ends);
  if Result < 0 then
    Exit;
  OpenEnd(Reading, Ends, ReadEnd);
  OpenEnd(Writing, Ends, WriteEnd);
end;

{ UserData then has the program's outcome. }
procedure CloseAndWait(var T: TextRec);
begin
  FpClose(T.Handle);
  pcint(@T.UserData)^ := WaitProcess(PPid(@T.UserData)^);
end;

procedure Connect(var F: Text; const Ends: TFilDes; Which: cint; Child: TPid);
begin
  OpenEnd(F, Ends, Which);
  PPid(@TextRec(F).UserData)^ := Child;
  TextRec(F).CloseFunc := @CloseAndWait;
end;

{ After a fork, the child takes one end of the pipe as its standard stream of this number, and the parent keeps the
  other, whose index is returned. }
function ShareOut(const Ends: TFilDes; Stream: cint; Child: TPid): cint;
var
  Given: cint;
begin
  Given := Ord(Stream <> StdInputHandle);
  Result := 1 - Given;
  if Child <= 0 then
    FpClose(Ends[Result]);
  if (Child = 0) and (Ends[Given] = Stream) then
    Exit;
  if Child = 0 then
    FpDup2(Ends[Given], Stream);
  FpClose(Ends[Given]);
end;

{ Direction is R if the parent reads, and W if it writes. Ends[Kept] is then its handle. }
function StartCommand(const Command: RawByteString; Direction: Char; out Ends: TFilDes; out Kept: cint): TPid;
begin
  if not (Direction in ['R', 'r', 'W', 'w']) then
    Exit(Checked(-ESysENOEXEC));
  if FpPipe(Ends) < 0 then
    Exit(-1);
  Result := Fork;
  Kept := ShareOut(Ends, Ord(UpCase(Direction) = 'R'), Result);
  if Result = 0 then
    BecomeShell(Command);
end;

function POpen(var F: Text; const Command: RawByteString; Direction: Char): cint;
var
  Ends: TFilDes;
  Kept: cint;
  Child: TPid;
begin
  Child := StartCommand(Command, Direction, Ends, Kept);
  if Child < 0 then
    Exit(-1);
  Connect(F, Ends, Kept, Child);
  Result := 0;
end;

function PClose(var F: Text): cint;
begin
  Close(F);
  Result := pcint(@TextRec(F).UserData)^;
end;

function POpen(var F: file; const Command: RawByteString; Direction: Char): cint;
var
  Ends: TFilDes;
  Kept: cint;
  Child: TPid;
begin
  Child := StartCommand(Command, Direction, Ends, Kept);
  if Child < 0 then
    Exit(-1);
  OpenEnd(F, Ends, Kept);
  PPid(@FileRec(F).UserData)^ := Child;
  Result := 0;
end;

function PClose(var F: file): cint;
begin
  Close(F);
  Result := WaitProcess(PPid(@FileRec(F).UserData)^);
end;

{ Streams are the parent's ends of the child's standard streams, from the input on. }
function StartPiped(const Streams: array of PText; const Path: AnsiString; const Arguments: array of AnsiString): TPid;
var
  Pipes: array[StdInputHandle..StdErrorHandle] of TFilDes;
  Made, Stream, Kept: cint;
begin
  Made := 0;
  while (Made < Length(Streams)) and (FpPipe(Pipes[Made]) = 0) do
    Inc(Made);
  Result := -1;
  if Made = Length(Streams) then
    Result := Fork;
  for Stream := 0 to Made - 1 do
  begin
    Kept := ShareOut(Pipes[Stream], Stream, Result);
    if Result > 0 then
      Connect(Streams[Stream]^, Pipes[Stream], Kept, Result);
  end;
  if Result <> 0 then
    Exit;
  FpExecL(Path, Arguments);
  FpExit(CannotRun);
end;

function AssignStream(var FromChild, ToChild: Text; const Path: AnsiString; const Arguments: array of AnsiString): cint;
begin
  Result := StartPiped([@ToChild, @FromChild], Path, Arguments);
end;

function AssignStream(var FromChild, ToChild, Complaints: Text; const Path: AnsiString;
  const Arguments: array of AnsiString): cint;
begin
  Result := StartPiped([@ToChild, @FromChild, @Complaints], Path, Arguments);
end;
