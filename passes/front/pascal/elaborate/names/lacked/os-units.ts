/** What fpc's units for the operating system have and ours lack. */

const baseunix = `
  _STAT_VER _STAT_VER_KERNEL _STAT_VER_LINUX AT_EMPTY_PATH AT_FDCWD AT_NO_AUTOMOUNT AT_RECURSIVE AT_REMOVEDIR
  AT_STATX_DONT_SYNC AT_STATX_FORCE_SYNC AT_STATX_SYNC_AS_STAT AT_STATX_SYNC_TYPE AT_SYMLINK_FOLLOW
  AT_SYMLINK_NOFOLLOW BITSINWORD Blkcnt64_t Blkcnt_t Blksize_t clone_flags_fork CreateShellArgV FPE_FLTDIV FPE_FLTINV
  FPE_FLTOVF FPE_FLTRES FPE_FLTSUB FPE_FLTUND FPE_INTDIV FPE_INTOVF fpGetPriority fpNice fpSetPriority fpsettimeofday
  FreeShellArgV kernel_gid_t kernel_loff_t kernel_mode_t kernel_off_t kernel_uid_t ln2bitmask ln2bitsinword PBlkCnt
  PBlkSize Pfpstate pthread_cond_t pthread_mutex_t pthread_t SI_PAD_SIZE TBlkCnt TBlkSize TFDSetEl Tfpstate
  UTSNAME_DOMAIN_LENGTH UTSNAME_NODENAME_LENGTH wordsinfdset wordsinsigset`;

const unix = `
  fs_ext fs_ext2 fs_iso fs_minix fs_minix_30 fs_minux_V2 fs_msdos fs_nfs fs_old_ext2 fs_proc fs_xia GetLocalTimezone
  GetTimezoneFile IOCtl_TCGETS MAP_FAILED MAP_FIXED MAP_PRIVATE MAP_SHARED MAP_TYPE PROT_EXEC PROT_NONE PROT_READ
  PROT_WRITE pthread_cond_t pthread_mutex_t pthread_t ReadTimezoneFile ReReadLocalTime SeekDir TellDir tzdaylight
  tzname Wait_Clone`;

const unixtype = `
  _pthread_fastlock _PTHREAD_MUTEX_ADAPTIVE_NP _PTHREAD_MUTEX_DEFAULT _PTHREAD_MUTEX_ERRORCHECK
  _PTHREAD_MUTEX_ERRORCHECK_NP _PTHREAD_MUTEX_FAST_NP _PTHREAD_MUTEX_NORMAL _PTHREAD_MUTEX_RECURSIVE
  _PTHREAD_MUTEX_RECURSIVE_NP _PTHREAD_MUTEX_TIMED_NP clongdouble ino64_t ipc_pid_t kDev_t mbstate_t mbstate_value_t
  off64_t pclongdouble pIno64 pkDev pmbstate_t pOff64 pthread_attr_t pthread_cond_t pthread_condattr_t pthread_key_t
  pthread_mutex_t pthread_mutexattr_t pthread_rwlock_t pthread_rwlockattr_t pthread_t pthreadrwlocksize pwchar_t
  sched_param sem_t TIno64 TkDev TOff64 wchar_t wint_t`;

const errors = `
  sys_errlist sys_errn`;

const termio = `
  BS0 BS1 BSDLY CIBAUD CR0 CR1 CR2 CR3 CRDLY EXTA EXTB FF0 FF1 FFDLY FIOQSIZE NCC NL0 NL1 NLDLY TAB0 TAB1 TAB2 TAB3
  TABDLY TCGETA TCSBRKP TCSETA TCSETAF TCSETAW TIOCCONS TIOCGETD TIOCGHAYESESP TIOCGICOUNT TIOCGLCKTRMIOS TIOCGSERIAL
  TIOCGSOFTCAR TIOCLINUX TIOCMIWAIT TIOCM_OUT1 TIOCM_OUT2 TIOCPKT TIOCPKT_DATA TIOCPKT_DOSTOP TIOCPKT_FLUSHREAD
  TIOCPKT_FLUSHWRITE TIOCPKT_NOSTOP TIOCPKT_START TIOCPKT_STOP TIOCSERCONFIG TIOCSERGETLSR TIOCSERGETMULTI
  TIOCSERGSTRUCT TIOCSERGWILD TIOCSERSETMULTI TIOCSERSWILD TIOCSER_TEMT TIOCSETD TIOCSHAYESESP TIOCSLCKTRMIOS
  TIOCSSERIAL TIOCSSOFTCAR TIOCSTI VT0 VT1 VTDLY __MAX_BAUD`;

export const osUnits = { baseunix, unix, unixtype, errors, termio };
