{ The types that BaseUnix and Unix share. }
unit UnixType;

interface

{$I unixtype/scalars.inc}

type
  TimeVal = record
    tv_sec, tv_usec: Int64;
  end;
  TTimeVal = TimeVal;
  PTimeVal = ^TimeVal;

  TimeSpec = record
    tv_sec, tv_nsec: Int64;
  end;
  TTimeSpec = TimeSpec;
  PTimeSpec = ^TimeSpec;

  TStatFS = record
    fstype, bsize: Int64;
    blocks, bfree, bavail, files, ffree: QWord;
    fsid: array[0..1] of cint;
    namelen, frsize, flags: Int64;
    spare: array[0..3] of Int64;
  end;
  PStatFS = ^TStatFS;

implementation

end.
