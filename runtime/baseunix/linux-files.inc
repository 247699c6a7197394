{ What only Linux can do with files and memory. }

function FpChmod(Path: PChar; Mode: TMode): cint;
begin
  Result := Checked(Syscall(SysChangeMode, PtrInt(Path), Mode));
end;

function FpChmod(const Path: RawByteString; Mode: TMode): cint;
begin
  Result := FpChmod(PChar(Path), Mode);
end;

function FpChown(Path: PChar; Owner: TUid; Group: TGid): cint;
begin
  Result := Checked(Syscall(SysChangeOwner, PtrInt(Path), Owner, Group));
end;

function FpChown(const Path: RawByteString; Owner: TUid; Group: TGid): cint;
begin
  Result := FpChown(PChar(Path), Owner, Group);
end;

function FpUmask(Mask: TMode): TMode;
begin
  Result := Syscall(SysMask, Mask);
end;

function FpMkfifo(Path: PChar; Mode: TMode): cint;
begin
  Result := Checked(Syscall(SysMakeNode, PtrInt(Path), Mode or S_IFIFO));
end;

function FpMkfifo(const Path: RawByteString; Mode: TMode): cint;
begin
  Result := FpMkfifo(PChar(Path), Mode);
end;

function FpPipe(var Ends: TFilDes): cint;
begin
  Result := Checked(Syscall(SysPipe, PtrInt(@Ends)));
end;

function FpDup(Handle: cint): cint;
begin
  Result := Checked(Syscall(SysDuplicate, Handle));
end;

function FpDup2(Handle, NewHandle: cint): cint;
begin
  if NewHandle = StdOutputHandle then
    CatchUpOutput;
  Result := Checked(Syscall(SysDuplicateTo, Handle, NewHandle));
end;

{ Makes NewFile the same as F in all but its handle, with an empty buffer of its own. }
procedure CopyText(var F, NewFile: Text; Handle: cint);
begin
  if TextRec(F).Mode = fmOutput then
    Flush(F);
  TextRec(NewFile) := TextRec(F);
  TextRec(NewFile).Handle := Handle;
  TextRec(NewFile).BufPtr := @TextRec(NewFile).Buffer;
  TextRec(NewFile).BufSize := TextRecBufSize;
  TextRec(NewFile).BufPos := 0;
  TextRec(NewFile).BufEnd := 0;
end;

function FpDup(var F, NewFile: Text): cint;
begin
  Result := FpDup(TextRec(F).Handle);
  CopyText(F, NewFile, Result);
end;

function FpDup2(var F, NewFile: Text): cint;
begin
  if TextRec(NewFile).Mode = fmOutput then
    Flush(NewFile);
  CopyText(F, NewFile, TextRec(NewFile).Handle);
  Result := FpDup2(TextRec(F).Handle, TextRec(NewFile).Handle);
end;

function FpDup(var F, NewFile: file): cint;
begin
  Result := FpDup(FileRec(F).Handle);
  FileRec(NewFile) := FileRec(F);
  FileRec(NewFile).Handle := Result;
end;

function FpDup2(var F, NewFile: file): cint;
var
  Handle: cint;
begin
  Handle := FileRec(NewFile).Handle;
  FileRec(NewFile) := FileRec(F);
  FileRec(NewFile).Handle := Handle;
  Result := FpDup2(FileRec(F).Handle, Handle);
end;

function FpFcntl(Handle, Command: cint; Argument: cint): cint;
begin
  Result := Checked(Syscall(SysFileControl, Handle, Command, Argument));
end;

function FpFcntl(Handle, Command: cint; var Lock: FLock): cint;
begin
  Result := Checked(Syscall(SysFileControl, Handle, Command, PtrInt(@Lock)));
end;

function FpIOCtl(Handle: cint; Request: TIOCtlRequest; Data: Pointer): cint;
begin
  Result := Checked(Syscall(SysIoControl, Handle, Request, PtrInt(Data)));
end;

function FpReadV(Handle: cint; Buffers: PIOVec; Count: cint): TSSize;
begin
  Result := Checked(Syscall(SysReadVector, Handle, PtrInt(Buffers), Count));
end;

function FpWriteV(Handle: cint; Buffers: PIOVec; Count: cint): TSSize;
begin
  Result := Checked(Syscall(SysWriteVector, Handle, PtrInt(Buffers), Count));
end;

function FpPoll(Handles: PPollFd; Count: cuint; Milliseconds: clong): cint;
begin
  Result := Checked(Syscall(SysPoll, PtrInt(Handles), Count, Milliseconds));
end;

function FpSelect(Count: cint; ToRead, ToWrite, Urgent: PFDSet; Limit: PTimeVal): cint;
begin
  Result := Checked(Syscall(SysSelect, Count, PtrInt(ToRead), PtrInt(ToWrite), PtrInt(Urgent), PtrInt(Limit)));
end;

{ Nil, for no limit, if Milliseconds is -1. }
function LimitOf(Milliseconds: Int64; out Limit: TimeVal): PTimeVal;
begin
  Limit.tv_sec := Milliseconds div 1000;
  Limit.tv_usec := Milliseconds mod 1000 * 1000;
  Result := @Limit;
  if Milliseconds = -1 then
    Result := nil;
end;

function FpSelect(Count: cint; ToRead, ToWrite, Urgent: PFDSet; Milliseconds: cint): cint;
var
  Limit: TimeVal;
begin
  Result := FpSelect(Count, ToRead, ToWrite, Urgent, LimitOf(Milliseconds, Limit));
end;

function FpSelect(var F: Text; Limit: PTimeVal): cint;
var
  Handles: TFDSet;
begin
  if TextRec(F).Mode = fmClosed then
    Exit(Checked(-ESysEBADF));
  FpFD_ZERO(Handles);
  FpFD_SET(TextRec(F).Handle, Handles);
  if TextRec(F).Mode = fmInput then
    Result := FpSelect(TextRec(F).Handle + 1, @Handles, nil, nil, Limit)
  else
    Result := FpSelect(TextRec(F).Handle + 1, nil, @Handles, nil, Limit);
end;

function FpSelect(var F: Text; Milliseconds: Int64): cint;
var
  Limit: TimeVal;
begin
  Result := FpSelect(F, LimitOf(Milliseconds, Limit));
end;

function FpMmap(Start: Pointer; Size: TSize; Access, Flags, Handle: cint; Offset: TOff): Pointer;
begin
  Result := Pointer(Checked(Syscall(SysMap, PtrInt(Start), Size, Access, Flags, Handle, Offset)));
end;

function FpMunmap(Start: Pointer; Size: TSize): cint;
begin
  Result := Checked(Syscall(SysUnmap, PtrInt(Start), Size));
end;

function FpMprotect(Start: Pointer; Size: TSize; Access: cint): cint;
begin
  Result := Checked(Syscall(SysProtect, PtrInt(Start), Size, Access));
end;
