{ Opening, closing and asking about text files. }

var
  InputBuffer, OutputBuffer: array[0..32767] of Byte;

procedure ClearText(var T: TTextFile);
begin
  T.Buffer := @T.OwnBuffer[0];
  T.Capacity := SizeOf(T.OwnBuffer);
  T.At := 0;
  T.Filled := 0;
  T.FlushesEachStatement := False;
  T.Device := nil;
  if @T = Pointer(@Input) then
    T.Buffer := @InputBuffer[0]
  else if @T = Pointer(@Output) then
    T.Buffer := @OutputBuffer[0]
  else
    Exit;
  T.Capacity := SizeOf(OutputBuffer);
end;

procedure OpenStandard(var F: Text; Handle: LongInt; State: TFileState);
var
  T: PTextFile;
begin
  T := PTextFile(@F);
  ClearText(T^);
  T^.Common.Handle := Handle;
  T^.Common.State := State;
  T^.FlushesEachStatement := (Handle = StdErrorHandle) or ((State = Writing) and OsIsTerminal(Handle));
end;

procedure Assign(out F: Text; const Name: AnsiString);
begin
  { What is waiting in the standard output would otherwise be lost. }
  if @F = @Output then
    FlushText(PTextFile(@F)^);
  AssignName(PFile(@F)^, Name);
  ClearText(PTextFile(@F)^);
end;

procedure SetTextDevice(var F: Text; Device: TTextDevice);
begin
  FlushText(PTextFile(@F)^);
  PTextFile(@F)^.Device := Device;
  PTextFile(@F)^.FlushesEachStatement := True;
end;

function IsInputReady: Boolean;
begin
  Result := (PTextFile(@Input)^.At < PTextFile(@Input)^.Filled) or OsHasInput;
end;

procedure AssignFile(out F: Text; const Name: AnsiString);
begin
  Assign(F, Name);
end;

{ Without a Size, the file keeps its own buffer. }
procedure SetTextBuf(var F: Text; var Buffer; Size: SizeInt);
var
  T: PTextFile;
begin
  T := PTextFile(@F);
  FlushText(T^);
  if (Size <= 0) or (T^.At < T^.Filled) then
    Exit;
  T^.Buffer := PByte(@Buffer);
  T^.Capacity := Size;
end;

procedure Close(var F: Text);
var
  T: PTextFile;
begin
  T := PTextFile(@F);
  if not IsUsable(T^.Common) then
    Exit;
  FlushText(T^);
  CloseHandle(T^.Common);
  T^.At := 0;
  T^.Filled := 0;
end;

procedure CloseFile(var F: Text);
begin
  Close(F);
end;

procedure OpenText(var F: Text; Mode: TOpenMode; State: TFileState);
var
  T: PTextFile;
begin
  T := PTextFile(@F);
  if T^.Common.State > Closed then
    Close(F);
  if OpenHandle(T^.Common, Mode, State) then
    T^.FlushesEachStatement := (State = Writing) and (Assigned(T^.Device) or OsIsTerminal(T^.Common.Handle));
end;

procedure Reset(var F: Text);
begin
  OpenText(F, OpenToRead, Reading);
end;

procedure Rewrite(var F: Text);
begin
  OpenText(F, CreateToWrite, Writing);
end;

procedure Append(var F: Text);
begin
  OpenText(F, OpenToAppend, Writing);
end;

procedure Flush(var F: Text);
begin
  if IsUsable(PFile(@F)^, Reading) then
    FlushText(PTextFile(@F)^);
end;

procedure Erase(var F: Text);
begin
  EraseFile(PFile(@F)^);
end;

procedure Rename(var F: Text; const Name: AnsiString);
begin
  RenameFile(PFile(@F)^, Name);
end;

function Eof(var F: Text): Boolean;
begin
  Result := PeekByte(F) = EndOfFile;
end;

function Eoln(var F: Text): Boolean;
begin
  Result := EndsLine(PeekByte(F));
end;

function SeekEof(var F: Text): Boolean;
begin
  while PeekByte(F) in [Tab, LineFeed, CarriageReturn, ControlZ, Blank] do
    SkipByte(F);
  Result := Eof(F);
end;

function SeekEoln(var F: Text): Boolean;
begin
  while PeekByte(F) in [Tab, Blank] do
    SkipByte(F);
  Result := Eoln(F);
end;

function Eof: Boolean;
begin
  Result := Eof(Input);
end;

function Eoln: Boolean;
begin
  Result := Eoln(Input);
end;

function SeekEof: Boolean;
begin
  Result := SeekEof(Input);
end;

function SeekEoln: Boolean;
begin
  Result := SeekEoln(Input);
end;
