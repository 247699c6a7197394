{ Sets of handles and of signals, and the parts of a child's status. }

function SetBit(var Bits; Count, Index: cint; Value: Boolean): cint;
begin
  if (Index < 0) or (Index >= Count) then
    Exit(Invalid);
  PByte(@Bits)[Index div 8] := PByte(@Bits)[Index div 8] and not (1 shl (Index mod 8)) or Ord(Value) shl (Index mod 8);
  Result := 0;
end;

function BitOf(const Bits; Count, Index: cint): cint;
begin
  if (Index < 0) or (Index >= Count) then
    Exit(Invalid);
  Result := PByte(@Bits)[Index div 8] shr (Index mod 8) and 1;
end;

function Filled(var Bits; Size: cint; Value: Byte): cint;
begin
  FillChar(Bits, Size, Value);
  Result := 0;
end;

function FpFD_ZERO(out Handles: TFDSet): cint;
begin
  Result := Filled(Handles, SizeOf(Handles), 0);
end;

function FpFdFillSet(var Handles: TFDSet): cint;
begin
  Result := Filled(Handles, SizeOf(Handles), $FF);
end;

function FpFD_SET(Handle: cint; var Handles: TFDSet): cint;
begin
  Result := SetBit(Handles, FD_MAXFDSET, Handle, True);
end;

function FpFD_CLR(Handle: cint; var Handles: TFDSet): cint;
begin
  Result := SetBit(Handles, FD_MAXFDSET, Handle, False);
end;

function FpFD_ISSET(Handle: cint; const Handles: TFDSet): cint;
begin
  Result := BitOf(Handles, FD_MAXFDSET, Handle);
end;

function FpSigEmptySet(var Signals: TSigSet): cint;
begin
  Result := Filled(Signals, SizeOf(Signals), 0);
end;

function FpSigFillSet(var Signals: TSigSet): cint;
begin
  Result := Filled(Signals, SizeOf(Signals), $FF);
end;

function FpSigAddSet(var Signals: TSigSet; Signal: cint): cint;
begin
  Result := SetBit(Signals, SIG_MAXSIG, Signal - 1, True);
end;

function FpSigDelSet(var Signals: TSigSet; Signal: cint): cint;
begin
  Result := SetBit(Signals, SIG_MAXSIG, Signal - 1, False);
end;

function FpSigIsMember(const Signals: TSigSet; Signal: cint): cint;
begin
  Result := BitOf(Signals, SIG_MAXSIG, Signal - 1);
end;

function WTermSig(Status: cint): cint;
begin
  Result := Status and $7F;
end;

function WExitStatus(Status: cint): cint;
begin
  Result := Status shr 8 and $FF;
end;

function WStopSig(Status: cint): cint;
begin
  Result := WExitStatus(Status);
end;

function WIfExited(Status: cint): Boolean;
begin
  Result := WTermSig(Status) = 0;
end;

function WIfSignaled(Status: cint): Boolean;
begin
  Result := not WIfExited(Status) and (Status and $FF <> $7F);
end;
