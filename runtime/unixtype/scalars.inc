{ The system's scalar types and limits, which UnixType, BaseUnix and Unix all have. }

{$I ctypes/integers-and-reals.inc}

type
  dev_t = QWord; TDev = QWord; PDev = PQWord;
  gid_t = LongWord; TGid = LongWord; PGid = PLongWord;
  uid_t = LongWord; TUid = LongWord; PUid = PLongWord;
  ino_t = Int64; TIno = Int64; PIno = PInt64;
  mode_t = LongInt; TMode = LongInt; PMode = PLongInt;
  nlink_t = LongWord; TNLink = LongWord; PNLink = PLongWord;
  off_t = Int64; TOff = Int64; POff = PInt64;
  pid_t = LongInt; TPid = LongInt; PPid = PLongInt;
  size_t = PtrUInt; TSize = PtrUInt; PSize = PPtrUInt;
  ssize_t = PtrInt; TSSize = PtrInt; PSSize = PPtrInt;
  clock_t = QWord; TClock = QWord; PClock = PQWord;
  time_t = Int64; TTime = Int64; PTime = PInt64;
  socklen_t = LongWord; TSockLen = LongWord; PSockLen = PLongWord;
  psize_t = PSize; ptime_t = PTime;
  TIOCtlRequest = culong;

const
  ARG_MAX = 131072;
  NAME_MAX = 255;
  PATH_MAX = 4095;
  SYS_NMLN = 65;
  SIG_MAXSIG = 128;
  PRIO_PROCESS = 0;
  PRIO_PGRP = 1;
  PRIO_USER = 2;
