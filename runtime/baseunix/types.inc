{ The records of Linux on x86-64. }

type
  Stat = TFileStatus;
  TStat = Stat;
  PStat = PFileStatus;

  Dirent = record
    d_fileno: QWord;
    d_off: Int64;
    d_reclen: Word;
    d_type: Byte;
    d_name: array[0..4076] of Char;
  end;
  TDirent = Dirent;
  PDirent = ^Dirent;

  Dir = record
    dd_fd, dd_loc, dd_size: cint;
    dd_buf: PDirent;
    dd_lock: Pointer;
  end;
  TDir = Dir;
  PDir = ^Dir;

  UTimBuf = record
    actime, modtime: time_t;
  end;
  TUTimBuf = UTimBuf;
  PUTimBuf = ^UTimBuf;

  FLock = record
    l_type, l_whence: cshort;
    l_start, l_len: off_t;
    l_pid: pid_t;
  end;

  TFilDes = array[0..1] of cint;
  PFilDes = ^TFilDes;
  TFDSet = array[0..FD_MAXFDSET div 64 - 1] of QWord;
  PFDSet = ^TFDSet;

  PollFd = record
    fd: cint;
    events, revents: cshort;
  end;
  TPollFd = PollFd;
  PPollFd = ^PollFd;

  IOVec = record
    iov_base: Pointer;
    iov_len: size_t;
  end;
  TIOVec = IOVec;
  PIOVec = ^IOVec;

  TimeZone = record
    tz_minuteswest, tz_dsttime: cint;
  end;
  TTimeZone = TimeZone;
  PTimeZone = ^TimeZone;

  Tms = record
    tms_utime, tms_stime, tms_cutime, tms_cstime: clock_t;
  end;
  TTms = Tms;
  PTms = ^Tms;

  UtsName = record
    Sysname, Nodename, Release, Version, Machine, Domain: array[0..UTSNAME_LENGTH - 1] of Char;
  end;
  TUtsName = UtsName;
  PUtsName = ^UtsName;

  rlim_t = QWord;
  TRLimit = record
    rlim_cur, rlim_max: rlim_t;
  end;
  PRLimit = ^TRLimit;

  TGrpArr = array[0..0] of TGid;
  PGrpArr = ^TGrpArr;

  sigset_t = array[0..SIG_MAXSIG div 64 - 1] of QWord;
  SigSet = sigset_t;
  TSigSet = sigset_t;
  PSigSet = ^sigset_t;

  TSigInfo = record
    si_signo, si_errno, si_code: cint;
    _sifields: record
      case Byte of
        0: (_pad: array[0..28] of cint);
        1: (_kill: record _pid: pid_t; _uid: uid_t end);
        2: (_rt: record _pid: pid_t; _uid: uid_t; _sigval: Pointer end);
        3: (_sigchld: record _pid: pid_t; _uid: uid_t; _status: cint; _utime, _stime: clock_t end);
        4: (_sigfault: record _addr: Pointer end);
    end;
  end;
  PSigInfo = ^TSigInfo;

  TSigContext = record
    __pad00: array[0..4] of QWord;
    r8, r9, r10, r11, r12, r13, r14, r15, rdi, rsi, rbp, rbx, rdx, rax, rcx, rsp, rip, eflags: QWord;
    cs, gs, fs, __pad0: Word;
    err, trapno, oldmask, cr2: QWord;
    fpstate: Pointer;
    reserved1: array[0..7] of QWord;
  end;
  PSigContext = ^TSigContext;

  SignalHandler = procedure(Signal: cint); cdecl;
  TSignalHandler = SignalHandler;
  SignalHandler_t = SignalHandler;
  SigActionHandler = procedure(Signal: cint; Info: PSigInfo; Context: PSigContext); cdecl;
  TSigActionHandler = SigActionHandler;
  SigActionHandler_t = SigActionHandler;
  SigRestorerHandler = procedure; cdecl;
  TSigRestorerHandler = SigRestorerHandler;
  SigRestorerHandler_t = SigRestorerHandler;

  SigActionRec = record
    sa_handler: SigActionHandler;
    sa_flags: culong;
    sa_restorer: SigRestorerHandler;
    sa_mask: TSigSet;
  end;
  PSigActionRec = ^SigActionRec;
