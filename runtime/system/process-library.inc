{ The bodies of process-declarations.inc. }

{ No count is kept of what is in use, so all that is known of its peak is that of the heap's size. }
function GetFPCHeapStatus: TFPCHeapStatus;
var
  Size, PeakSize, Used: Int64;
begin
  HeapMeasure(@Size, @PeakSize, @Used);
  Result.MaxHeapSize := PeakSize;
  Result.MaxHeapUsed := PeakSize;
  Result.CurrHeapSize := Size;
  Result.CurrHeapUsed := Used;
  Result.CurrHeapFree := Size - Used;
end;

function GetHeapStatus: THeapStatus;
begin
  Result := Default(THeapStatus);
  with GetFPCHeapStatus do
  begin
    Result.TotalAddrSpace := CurrHeapSize;
    Result.TotalAllocated := CurrHeapUsed;
    Result.TotalFree := CurrHeapFree;
  end;
end;

function GetMemory(Size: PtrUInt): Pointer;
begin
  Result := GetMem(Size);
end;

procedure GetMemory(out P: Pointer; Size: PtrUInt);
begin
  P := GetMem(Size);
end;

function FreeMemory(P: Pointer): PtrUInt;
begin
  Result := 0;
  if P <> nil then
    Result := MemSize(P);
  FreeMem(P);
end;

procedure FreeMemory(P: Pointer; Size: PtrUInt);
begin
  FreeMem(P);
end;

function ReallocMemory(P: Pointer; Size: PtrUInt): Pointer;
begin
  Result := ReallocMem(P, Size);
end;

{$ifdef LINUX}
function GetProcessID: SizeUInt;
begin
  Result := Syscall(SysProcessId);
end;
{$endif}

function GetThreadID: TThreadID;
begin
  Result := GetCurrentThreadId;
end;

type
  PAddedExit = ^TAddedExit;
  TAddedExit = record
    Proc: TProcedure;
    { What ExitProc was before. }
    Displaced: Pointer;
    Next: PAddedExit;
  end;

var
  AddedExits: PAddedExit;

procedure RunAddedExit;
var
  Last: TAddedExit;
begin
  Last := AddedExits^;
  Dispose(AddedExits);
  AddedExits := Last.Next;
  ExitProc := Last.Displaced;
  Last.Proc();
end;

procedure AddExitProc(Proc: TProcedure);
var
  Added: PAddedExit;
begin
  New(Added);
  Added^.Proc := Proc;
  Added^.Displaced := ExitProc;
  Added^.Next := AddedExits;
  AddedExits := Added;
  ExitProc := @RunAddedExit;
end;

function GetCPUCount: LongWord;
begin
  Result := 1;
end;

procedure SysFlushStdIO;
begin
  FlushStandardFiles;
end;

var
  CommandLine: PChar;

function Get_CmdLine: PChar;
var
  Line, Argument: AnsiString;
  I: LongInt;
begin
  if CommandLine = nil then
  begin
    Line := '';
    for I := 0 to ArgC - 1 do
    begin
      Argument := AnsiFromPChar(ArgV[I]);
      if Pos(' ', Argument) > 0 then
        Argument := '"' + Argument + '"';
      Line := Line + Copy(' ', 1, I) + Argument;
    end;
    CommandLine := AllocMem(Length(Line) + 1);
    Move(Pointer(Line)^, CommandLine^, Length(Line));
  end;
  Result := CommandLine;
end;
