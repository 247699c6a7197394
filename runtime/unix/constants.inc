{ Linux's numbers, mostly by older names than those of BaseUnix. }

const
  { Opening }
  Open_Accmode = 3; Open_RdOnly = 0; Open_WrOnly = 1; Open_RdWr = 2; Open_Creat = $40; Open_Excl = $80;
  Open_NoCtty = $100; Open_Trunc = $200; Open_Append = $400; Open_NonBlock = $800; Open_NDelay = $800;
  Open_Sync = $1000; Open_Direct = $4000; Open_LargeFile = $8000; Open_Directory = $10000; Open_NoFollow = $20000;

  { Kinds of file, and permissions }
  STAT_IFMT = &170000; STAT_IFSOCK = &140000; STAT_IFLNK = &120000; STAT_IFREG = &100000; STAT_IFBLK = &60000;
  STAT_IFDIR = &40000; STAT_IFCHR = &20000; STAT_IFIFO = &10000; STAT_ISUID = &4000; STAT_ISGID = &2000;
  STAT_ISVTX = &1000; STAT_IRWXO = &7; STAT_IROTH = &4; STAT_IWOTH = &2; STAT_IXOTH = &1; STAT_IRWXG = &70;
  STAT_IRGRP = &40; STAT_IWGRP = &20; STAT_IXGRP = &10; STAT_IRWXU = &700; STAT_IRUSR = &400; STAT_IWUSR = &200;
  STAT_IXUSR = &100;

  { Waiting, locking and pipes }
  Wait_NoHang = 1; Wait_UnTraced = 2; Wait_Any = -1; Wait_MyPGRP = 0; P_IN = 1; P_OUT = 2; LOCK_SH = 1; LOCK_EX = 2;
  LOCK_UN = 8; LOCK_NB = 4;
