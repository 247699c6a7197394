{ A routine that fails gives -1 or nil, and leaves the cause in ErrNo. }

{$I system/linux-only.inc}

{ Errors }
function FpGetErrno: cint;
procedure FpSetErrno(Number: cint);
property ErrNo: cint read FpGetErrno write FpSetErrno;

{ Open files }
function FpOpen(Path: PChar; Flags: cint; Mode: TMode = &666): cint;
function FpOpen(const Path: RawByteString; Flags: cint; Mode: TMode = &666): cint;
function FpClose(Handle: cint): cint;
function FpRead(Handle: cint; Buffer: PChar; Count: TSize): TSSize;
function FpRead(Handle: cint; var Buffer; Count: TSize): TSSize;
function FpWrite(Handle: cint; Buffer: PChar; Count: TSize): TSSize;
function FpWrite(Handle: cint; const Buffer; Count: TSize): TSSize;
function FpPRead(Handle: cint; Buffer: PChar; Count: TSize; Offset: TOff): TSSize;
function FpPRead(Handle: cint; var Buffer; Count: TSize; Offset: TOff): TSSize;
function FpPWrite(Handle: cint; Buffer: PChar; Count: TSize; Offset: TOff): TSSize;
function FpPWrite(Handle: cint; const Buffer; Count: TSize; Offset: TOff): TSSize;
function FpLseek(Handle: cint; Offset: TOff; Whence: cint): TOff;
function FpFtruncate(Handle: cint; Size: TOff): cint;
function FpFStat(Handle: cint; var Status: Stat): cint;
function FpFStat(var F: Text; var Status: Stat): Boolean;
function FpFStat(var F: file; var Status: Stat): Boolean;

{ The environment, the clock and the end }
function FpGetEnv(Name: PChar): PChar;
function FpGetEnv(const Name: RawByteString): PChar;
function FpTime: TTime;
function FpTime(var Seconds: TTime): TTime;
function FpNanoSleep(Wanted, Left: PTimeSpec): cint;
function FpSleep(Seconds: cuint): cuint;
procedure FpExit(Status: cint);

{ Files and folders by name }
function FpStat(Path: PChar; var Status: Stat): cint;
function FpStat(const Path: RawByteString; var Status: Stat): cint;
function FpLstat(Path: PChar; Status: PStat): cint;
function FpLstat(const Path: RawByteString; Status: PStat): cint;
function FpLstat(Path: PChar; var Status: Stat): cint;
function FpLstat(const Path: RawByteString; var Status: Stat): cint;
function FpAccess(Path: PChar; Wanted: cint): cint;
function FpAccess(const Path: RawByteString; Wanted: cint): cint;
function FpUtime(Path: PChar; Times: PUTimBuf): cint;
function FpUtime(const Path: RawByteString; Times: PUTimBuf): cint;
function FpUnlink(Path: PChar): cint;
function FpUnlink(const Path: RawByteString): cint;
function FpRename(OldPath, NewPath: PChar): cint;
function FpRename(const OldPath, NewPath: RawByteString): cint;
function FpLink(Target, Path: PChar): cint;
function FpLink(const Target, Path: RawByteString): cint;
function FpSymlink(Target, Path: PChar): cint;
function FpReadLink(Path, Buffer: PChar; Size: TSize): cint;
function FpReadLink(const Path: RawByteString): RawByteString;
function FpMkdir(Path: PChar; Mode: TMode): cint;
function FpMkdir(const Path: RawByteString; Mode: TMode): cint;
function FpRmdir(Path: PChar): cint;
function FpRmdir(const Path: RawByteString): cint;
function FpChdir(Path: PChar): cint;
function FpChdir(const Path: RawByteString): cint;
function FpGetcwd: RawByteString;
function FpGetcwd(Buffer: PChar; Size: TSize): PChar;
function FpS_ISDIR(Mode: TMode): Boolean;
function FpS_ISCHR(Mode: TMode): Boolean;
function FpS_ISBLK(Mode: TMode): Boolean;
function FpS_ISREG(Mode: TMode): Boolean;
function FpS_ISFIFO(Mode: TMode): Boolean;
function FpS_ISLNK(Mode: TMode): Boolean;
function FpS_ISSOCK(Mode: TMode): Boolean;
function FpOpendir(Path: PChar): PDir;
function FpOpendir(const Path: RawByteString): PDir;
function FpReaddir(var Folder: Dir): PDirent;
function FpClosedir(var Folder: Dir): cint;

{ Sets of handles and of signals, and a child's status }
function FpFD_ZERO(out Handles: TFDSet): cint;
function FpFdFillSet(var Handles: TFDSet): cint;
function FpFD_SET(Handle: cint; var Handles: TFDSet): cint;
function FpFD_CLR(Handle: cint; var Handles: TFDSet): cint;
function FpFD_ISSET(Handle: cint; const Handles: TFDSet): cint;
function FpSigEmptySet(var Signals: TSigSet): cint;
function FpSigFillSet(var Signals: TSigSet): cint;
function FpSigAddSet(var Signals: TSigSet; Signal: cint): cint;
function FpSigDelSet(var Signals: TSigSet; Signal: cint): cint;
function FpSigIsMember(const Signals: TSigSet; Signal: cint): cint;
function WTermSig(Status: cint): cint;
function WExitStatus(Status: cint): cint;
function WStopSig(Status: cint): cint;
function WIfExited(Status: cint): Boolean;
function WIfSignaled(Status: cint): Boolean;

{ Rights, pipes, copies of handles, waiting for them, and mapping }
function FpChmod(Path: PChar; Mode: TMode): cint; LinuxOnly;
function FpChmod(const Path: RawByteString; Mode: TMode): cint; LinuxOnly;
function FpChown(Path: PChar; Owner: TUid; Group: TGid): cint; LinuxOnly;
function FpChown(const Path: RawByteString; Owner: TUid; Group: TGid): cint; LinuxOnly;
function FpUmask(Mask: TMode): TMode; LinuxOnly;
function FpMkfifo(Path: PChar; Mode: TMode): cint; LinuxOnly;
function FpMkfifo(const Path: RawByteString; Mode: TMode): cint; LinuxOnly;
function FpPipe(var Ends: TFilDes): cint; LinuxOnly;
function FpDup(Handle: cint): cint; LinuxOnly;
function FpDup2(Handle, NewHandle: cint): cint; LinuxOnly;
function FpDup(var F, NewFile: Text): cint; LinuxOnly;
function FpDup2(var F, NewFile: Text): cint; LinuxOnly;
function FpDup(var F, NewFile: file): cint; LinuxOnly;
function FpDup2(var F, NewFile: file): cint; LinuxOnly;
function FpFcntl(Handle, Command: cint; Argument: cint = 0): cint; LinuxOnly;
function FpFcntl(Handle, Command: cint; var Lock: FLock): cint; LinuxOnly;
function FpIOCtl(Handle: cint; Request: TIOCtlRequest; Data: Pointer): cint; LinuxOnly;
function FpReadV(Handle: cint; Buffers: PIOVec; Count: cint): TSSize; LinuxOnly;
function FpWriteV(Handle: cint; Buffers: PIOVec; Count: cint): TSSize; LinuxOnly;
function FpPoll(Handles: PPollFd; Count: cuint; Milliseconds: clong): cint; LinuxOnly;
function FpSelect(Count: cint; ToRead, ToWrite, Urgent: PFDSet; Limit: PTimeVal): cint; LinuxOnly;
function FpSelect(Count: cint; ToRead, ToWrite, Urgent: PFDSet; Milliseconds: cint): cint; LinuxOnly;
function FpSelect(var F: Text; Limit: PTimeVal): cint; LinuxOnly;
function FpSelect(var F: Text; Milliseconds: Int64): cint; LinuxOnly;
function FpMmap(Start: Pointer; Size: TSize; Access, Flags, Handle: cint; Offset: TOff): Pointer; LinuxOnly;
function FpMunmap(Start: Pointer; Size: TSize): cint; LinuxOnly;
function FpMprotect(Start: Pointer; Size: TSize; Access: cint): cint; LinuxOnly;

{ Processes }
function FpFork: TPid; LinuxOnly;
function FpExecve(Path: PChar; Arguments, Environment: PPChar): cint; LinuxOnly;
function FpExecve(const Path: RawByteString; Arguments, Environment: PPChar): cint; LinuxOnly;
function FpExecv(Path: PChar; Arguments: PPChar): cint; LinuxOnly;
function FpExecv(const Path: RawByteString; Arguments: PPChar): cint; LinuxOnly;
function FpWaitPid(Child: TPid; Status: pcint; Options: cint): TPid; LinuxOnly;
function FpWaitPid(Child: TPid; var Status: cint; Options: cint): TPid; LinuxOnly;
function FpWait(var Status: cint): TPid; LinuxOnly;
function FpGetPid: TPid; LinuxOnly;
function FpGetPpid: TPid; LinuxOnly;
function FpGetPgrp: TPid; LinuxOnly;
function FpGetUid: TUid; LinuxOnly;
function FpGetEuid: TUid; LinuxOnly;
function FpGetGid: TGid; LinuxOnly;
function FpGetEgid: TGid; LinuxOnly;
function FpSetUid(User: TUid): cint; LinuxOnly;
function FpSetGid(Group: TGid): cint; LinuxOnly;
function FpGetGroups(Count: cint; var Groups: TGrpArr): cint; LinuxOnly;
function FpSetSid: TPid; LinuxOnly;
function FpGetSid(Process: TPid): TPid; LinuxOnly;
function FpUname(var Names: UtsName): cint; LinuxOnly;
function FpTimes(var Spent: Tms): TClock; LinuxOnly;
function FpGetRLimit(Resource: cint; Limit: PRLimit): cint; LinuxOnly;
function FpSetRLimit(Resource: cint; Limit: PRLimit): cint; LinuxOnly;

{ Signals }
function FpSigAction(Signal: cint; Action, OldAction: PSigActionRec): cint; LinuxOnly;
function FpSignal(Signal: cint; Handler: SignalHandler): SignalHandler; LinuxOnly;
function FpSigProcMask(How: cint; Signals, OldSignals: PSigSet): cint; LinuxOnly;
function FpSigProcMask(How: cint; constref Signals: TSigSet; var OldSignals: TSigSet): cint; LinuxOnly;
function FpSigPending(var Signals: TSigSet): cint; LinuxOnly;
function FpSigSuspend(const Blocked: TSigSet): cint; LinuxOnly;
function FpSigTimedWait(const Signals: TSigSet; Info: PSigInfo; Limit: PTimeSpec): cint; LinuxOnly;
function FpKill(Process: TPid; Signal: cint): cint; LinuxOnly;
function FpAlarm(Seconds: cuint): cuint; LinuxOnly;
function FpPause: cint; LinuxOnly;
