{ The routines that ask the terminal's driver. }

function TCGetAttr(Handle: cint; var Settings: Termios): cint;
begin
  Result := FpIOCtl(Handle, TCGETS, @Settings);
end;

function TCSetAttr(Handle, When: cint; const Settings: Termios): cint;
const
  Requests: array[TCSANOW..TCSAFLUSH] of TIOCtlRequest = (TCSETS, TCSETSW, TCSETSF);
begin
  if When in [TCSANOW..TCSAFLUSH] then Exit(FpIOCtl(Handle, Requests[When], @Settings));
  ErrNo := ESysEINVAL;
  Result := -1;
end;

{ These requests take a number in place of an address. }
function Request(Handle: cint; Code: TIOCtlRequest; Argument: PtrInt): cint;
begin
  Result := FpIOCtl(Handle, Code, Pointer(Argument));
end;

function TCSendBreak(Handle, Duration: cint): cint;
begin
  Result := Request(Handle, TCSBRK, Duration);
end;

{ Any argument but 0 waits for the output, and sends no break. }
function TCDrain(Handle: cint): cint;
begin
  Result := Request(Handle, TCSBRK, 1);
end;

function TCFlush(Handle, Queue: cint): cint;
begin
  Result := Request(Handle, TCFLSH, Queue);
end;

function TCFlow(Handle, Action: cint): cint;
begin
  Result := Request(Handle, TCXONC, Action);
end;

function TCSetPGrp(Handle, Group: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCSPGRP, @Group);
end;

function TCGetPGrp(Handle: cint; var Group: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCGPGRP, @Group);
end;

function IsATTY(Handle: cint): cint;
var
  Settings: Termios;
begin
  Result := Ord(TCGetAttr(Handle, Settings) = 0);
end;

function IsATTY(var F: Text): cint;
begin
  Result := IsATTY(TextRec(F).Handle);
end;

function TTYName(Handle: cint): ShortString;
var
  Digits: AnsiString;
begin
  if IsATTY(Handle) = 0 then Exit('');
  Str(Handle, Digits);
  Result := FpReadLink('/proc/self/fd/' + Digits);
end;

function TTYName(var F: Text): ShortString;
begin
  Result := TTYName(TextRec(F).Handle);
end;
