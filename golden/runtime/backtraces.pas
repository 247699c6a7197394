{ expect: target=x86_64-linux oracle=spec }
{ The routines that walk the stack see the calls as the source has them. }
{$mode objfpc}{$H+}
uses SysUtils, LineInfo;

function Named(Address: CodePointer): ShortString;
var
  Routine, Source: ShortString;
  Line: LongInt;
begin
  if GetLineInfo(PtrUInt(Address), Routine, Source, Line) then
    Result := Format('  %s %s:%d', [Routine, Source, Line])
  else
    Result := '  unknown';
end;

procedure Walk;
var
  Frame, Previous: Pointer;
begin
  Frame := Get_Frame;
  Previous := Frame - 1;
  while (Frame > Previous) and (Get_Caller_Addr(Frame) <> nil) do
  begin
    WriteLn('walked', Named(Get_Caller_Addr(Frame)));
    Previous := Frame;
    Frame := Get_Caller_Frame(Frame);
  end;
end;

procedure Inner;
var
  Addresses: array[0..9] of CodePointer;
  I: Integer;
begin
  for I := 0 to CaptureBacktrace(0, 10, @Addresses[0]) - 1 do
    WriteLn('captured', Named(Addresses[I]));
  WriteLn(CaptureBacktrace(1, 1, @Addresses[0]), Named(Addresses[0]));
  Dump_Stack(Output, Get_Frame);
  Dump_Stack(Output, 1);
  WriteLn('here', Named(Get_PC_Addr));
  Walk;
  raise Exception.Create('inner');
end;

procedure Outer; inline;
begin
  Inner;
end;

procedure BlameCaller;
begin
  raise Exception.Create('blamed') at Get_Caller_Addr(Get_Frame), Get_Caller_Frame(Get_Frame);
end;

procedure Blamed;
begin
  BlameCaller;
end;

procedure Last;
begin
  WriteLn('error', Named(ErrorAddr));
  ErrorAddr := nil;
  ExitCode := 0;
end;

begin
  BacktraceStrFunc := @Named;
  try
    Outer;
  except
    WriteLn(ExceptFrameCount, Named(ExceptAddr), Named(ExceptFrames[0]));
    DumpExceptionBacktrace(Output);
  end;
  try
    Blamed;
  except
    DumpExceptionBacktrace(Output);
  end;
  WriteLn(ExceptFrameCount, ' ', ExceptAddr = nil, Named(nil));
  AddExitProc(@Last);
  RunError(5);
end.
