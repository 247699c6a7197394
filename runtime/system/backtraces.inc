{ fpc's routines for walking the stack. There is no frame pointer, and an inlined routine has no frame at all. So a frame
  is a number that stands for its distance from the outermost one, and is lower the deeper it is, as an address would be. }

const
  AboveFrames = $7FFFFFF0;
  FrameSpacing = 16;

type
  TAddresses = array of CodePointer;

{ The innermost first. }
function AllCalls: TAddresses;
var
  Frames: TAddresses;
  Count: SizeInt;
begin
  Frames := nil;
  repeat
    SetLength(Frames, 4 * Length(Frames) + 32);
    Count := OsCallers(PCodePointer(Frames), Length(Frames));
  until Count < Length(Frames);
  Result := nil;
  SetLength(Result, ExpandCalls(PCodePointer(Frames), Count, nil, 0));
  ExpandCalls(PCodePointer(Frames), Count, PCodePointer(Result), Length(Result));
end;

function DepthOf(Frame: Pointer): PtrUInt;
begin
  Result := PtrUInt(AboveFrames - PtrUInt(Frame)) div FrameSpacing;
end;

function CallersOf(Frame: Pointer): TAddresses;
var
  Calls: TAddresses;
begin
  Calls := AllCalls;
  Result := nil;
  if DepthOf(Frame) <= PtrUInt(Length(Calls)) then
    Result := Copy(Calls, Length(Calls) - SizeInt(DepthOf(Frame)) + 1, Length(Calls));
end;

function FirstOf(const Addresses: TAddresses): CodePointer;
begin
  Result := nil;
  if Addresses <> nil then
    Result := Addresses[0];
end;

function Get_Frame: Pointer;
begin
  Result := Pointer(AboveFrames - FrameSpacing * Length(AllCalls));
end;

function Get_PC_Addr: CodePointer;
begin
  Result := CurrentAddress;
end;

function Get_Caller_Addr(Frame: Pointer; Address: CodePointer): CodePointer;
begin
  Result := FirstOf(CallersOf(Frame));
end;

function Get_Caller_Frame(Frame: Pointer; Address: CodePointer): Pointer;
begin
  Result := nil;
  if CallersOf(Frame) <> nil then
    Result := Frame + FrameSpacing;
end;

procedure Get_Caller_StackInfo(var Frame: Pointer; var Address: CodePointer);
begin
  Address := Get_Caller_Addr(Frame);
  Frame := Get_Caller_Frame(Frame);
end;

function StoreAddresses(const Addresses: TAddresses; Into: PCodePointer; Room: SizeInt): SizeInt;
begin
  Result := Larger(Smaller(Length(Addresses), Room), 0);
  Move(Pointer(Addresses)^, Into^, Result * SizeOf(CodePointer));
end;

function CaptureBacktrace(SkipFrames, Count: SizeInt; Frames: PCodePointer): SizeInt;
begin
  Result := StoreAddresses(Copy(AllCalls, Larger(SkipFrames, 0), High(SizeInt)), Frames, Count);
end;

{ With no address, as wasm32 has none for a caller, the exception keeps the place of the raise. }
function RaisedAt(Exception: TObject; Address: CodePointer; Frame: Pointer): TObject;
var
  Trace: PTrace;
begin
  Result := Exception;
  if (Exception = nil) or (Address = nil) then
    Exit;
  Traced := Pointer(Exception);
  NoteRaise(Traced);
  Trace := ExpandedTraceOf(Traced);
  Trace^.Addresses[0] := Address;
  Trace^.Count := 1 + StoreAddresses(CallersOf(Frame), @Trace^.Addresses[1], TraceRoom - 1);
end;

function CallersOfRaise(out Addresses: PCodePointer): LongInt;
var
  Trace: PTrace;
begin
  Addresses := nil;
  if ExceptObject = nil then
    Exit(0);
  Trace := ExpandedTraceOf(Pointer(ExceptObject));
  Result := Trace^.Count - 1;
  if Result > 0 then
    Addresses := @Trace^.Addresses[1];
end;

function LineAt(Address: CodePointer; var Routine, FileName: ShortString; var Line: LongInt): Boolean;
var
  Place: TPlace;
begin
  Result := FindPlace(Address, Place);
  Routine := '';
  FileName := '';
  Line := 0;
  if not Result then
    Exit;
  Routine := Place.Routine;
  FileName := Place.FileName;
  Line := Place.Line;
end;

function SysBacktraceStr(Address: CodePointer): ShortString;
var
  Routine, FileName: ShortString;
  Line: LongInt;
begin
  Result := '  $' + HexStr(Address);
  if LineAt(Address, Routine, FileName, Line) then
    Result := Result + '  ' + Routine + ',  line ' + SignedText(Line, 0) + ' of ' + FileName;
end;

procedure DumpAddresses(var F: Text; Addresses: PCodePointer; Count: SizeInt);
var
  Index: SizeInt;
begin
  for Index := 0 to Count - 1 do
    WriteLn(F, BacktraceStrFunc(Addresses[Index]));
end;

procedure Dump_Stack(var F: Text; Frame: Pointer; Address: CodePointer);
var
  Callers: TAddresses;
begin
  Callers := CallersOf(Frame);
  DumpAddresses(F, PCodePointer(Callers), Smaller(Length(Callers), Max_Frame_Dump));
end;

procedure Dump_Stack(var F: Text; SkipFrames: LongInt);
var
  Callers: TAddresses;
begin
  Callers := Copy(AllCalls, Larger(SkipFrames, -1) + 1, 256);
  DumpAddresses(F, PCodePointer(Callers), Length(Callers));
end;

procedure DumpExceptionBacktrace(var F: Text);
var
  Trace: TTrace;
begin
  if ExceptObject = nil then
    Exit;
  Trace := ExpandedTraceOf(Pointer(ExceptObject))^;
  DumpAddresses(F, @Trace.Addresses[0], Trace.Count);
end;
