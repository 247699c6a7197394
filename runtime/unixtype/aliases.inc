{ UnixType's names, for programs that use only BaseUnix or Unix. }

{$I unixtype/scalars.inc}

type
  TimeVal = UnixType.TimeVal; TTimeVal = TimeVal; PTimeVal = UnixType.PTimeVal;
  TimeSpec = UnixType.TimeSpec; TTimeSpec = TimeSpec; PTimeSpec = UnixType.PTimeSpec;
  TStatFS = UnixType.TStatFS; PStatFS = UnixType.PStatFS;
