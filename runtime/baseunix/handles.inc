{ Files by their handles, the environment and the clock. }

const
  Second = 1000000000;

function FpGetErrno: cint;
begin
  Result := LastOsError;
end;

procedure FpSetErrno(Number: cint);
begin
  SetOsError(Number);
end;

function Invalid: cint;
begin
  Result := Checked(-ESysEINVAL);
end;

function FpOpen(Path: PChar; Flags: cint; Mode: TMode): cint;
begin
  Result := Checked(OsOpenWith(Path, Flags, Mode));
end;

function FpOpen(const Path: RawByteString; Flags: cint; Mode: TMode): cint;
begin
  Result := FpOpen(PChar(Path), Flags, Mode);
end;

function FpClose(Handle: cint): cint;
begin
  Result := Checked(OsClose(Handle));
end;

function FpRead(Handle: cint; Buffer: PChar; Count: TSize): TSSize;
begin
  Result := Checked(OsTryRead(Handle, Buffer, Count, -1));
end;

function FpRead(Handle: cint; var Buffer; Count: TSize): TSSize;
begin
  Result := FpRead(Handle, PChar(@Buffer), Count);
end;

function FpWrite(Handle: cint; Buffer: PChar; Count: TSize): TSSize;
begin
  if Handle = StdOutputHandle then
    CatchUpOutput;
  Result := Checked(OsTryWrite(Handle, Buffer, Count, -1));
end;

function FpWrite(Handle: cint; const Buffer; Count: TSize): TSSize;
begin
  Result := FpWrite(Handle, PChar(@Buffer), Count);
end;

function FpPRead(Handle: cint; Buffer: PChar; Count: TSize; Offset: TOff): TSSize;
begin
  if Offset < 0 then
    Exit(Invalid);
  Result := Checked(OsTryRead(Handle, Buffer, Count, Offset));
end;

function FpPRead(Handle: cint; var Buffer; Count: TSize; Offset: TOff): TSSize;
begin
  Result := FpPRead(Handle, PChar(@Buffer), Count, Offset);
end;

function FpPWrite(Handle: cint; Buffer: PChar; Count: TSize; Offset: TOff): TSSize;
begin
  if Offset < 0 then
    Exit(Invalid);
  Result := Checked(OsTryWrite(Handle, Buffer, Count, Offset));
end;

function FpPWrite(Handle: cint; const Buffer; Count: TSize; Offset: TOff): TSSize;
begin
  Result := FpPWrite(Handle, PChar(@Buffer), Count, Offset);
end;

function FpLseek(Handle: cint; Offset: TOff; Whence: cint): TOff;
begin
  Result := Checked(OsSeek(Handle, Offset, Whence));
end;

function FpFtruncate(Handle: cint; Size: TOff): cint;
begin
  Result := Checked(OsTruncate(Handle, Size));
end;

function FpFStat(Handle: cint; var Status: Stat): cint;
begin
  Result := Checked(OsHandleStatus(Handle, @Status));
end;

function FpFStat(var F: Text; var Status: Stat): Boolean;
begin
  Result := FpFStat(TextRec(F).Handle, Status) = 0;
end;

function FpFStat(var F: file; var Status: Stat): Boolean;
begin
  Result := FpFStat(FileRec(F).Handle, Status) = 0;
end;

function FpGetEnv(Name: PChar): PChar;
begin
  Result := nil;
  if Name <> nil then
    Result := ValueOfVariable(Name);
end;

function FpGetEnv(const Name: RawByteString): PChar;
begin
  Result := FpGetEnv(PChar(Name));
end;

function FpTime: TTime;
begin
  Result := OsClock div Second;
end;

function FpTime(var Seconds: TTime): TTime;
begin
  Seconds := FpTime();
  Result := Seconds;
end;

function FpNanoSleep(Wanted, Left: PTimeSpec): cint;
var
  Nanoseconds: Int64;
begin
  if (Wanted^.tv_sec < 0) or (QWord(Wanted^.tv_nsec) >= Second) then
    Exit(Invalid);
  Nanoseconds := High(Int64);
  if Wanted^.tv_sec < High(Int64) div Second then
    Nanoseconds := Wanted^.tv_sec * Second + Wanted^.tv_nsec;
  Nanoseconds := OsSleep(Nanoseconds);
  if Nanoseconds = 0 then
    Exit(0);
  if Left <> nil then
  begin
    Left^.tv_sec := Nanoseconds div Second;
    Left^.tv_nsec := Nanoseconds mod Second;
  end;
  Result := Checked(-ESysEINTR);
end;

function FpSleep(Seconds: cuint): cuint;
begin
  Result := OsSleep(Int64(Seconds) * Second) div Second;
end;

procedure FpExit(Status: cint);
begin
  CatchUpOutput;
  OsExit(Status);
end;
