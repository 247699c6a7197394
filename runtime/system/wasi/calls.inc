{ WASI preview 1. A call gives 0 or an error number, and puts any other result where it is told to. }

type
  { What the host knows memory by. A pointer is a constant above it, so that nil is out of bounds. }
  TLinear = LongInt;

  TBuffer = record
    Start: TLinear;
    Count: LongInt;
  end;

  TWasiFileStatus = record
    Device, Node: Int64;
    Kind: Byte;
    Links, Size, Accessed, Modified, Changed: Int64;
  end;

procedure WasiExit(Status: LongInt); external name 'wasi_snapshot_preview1.proc_exit';
function WasiArgumentSizes(Count, Bytes: TLinear): LongInt; external name 'wasi_snapshot_preview1.args_sizes_get';
function WasiArguments(Starts, Bytes: TLinear): LongInt; external name 'wasi_snapshot_preview1.args_get';
function WasiClock(Clock: LongInt; Precision: Int64; Time: TLinear): LongInt;
  external name 'wasi_snapshot_preview1.clock_time_get';
function WasiPoll(Subscriptions, Events: TLinear; Count: LongInt; EventCount: TLinear): LongInt;
  external name 'wasi_snapshot_preview1.poll_oneoff';

function WasiRead(Handle: LongInt; Buffers: TLinear; BufferCount: LongInt; Done: TLinear): LongInt;
  external name 'wasi_snapshot_preview1.fd_read';
function WasiWrite(Handle: LongInt; Buffers: TLinear; BufferCount: LongInt; Done: TLinear): LongInt;
  external name 'wasi_snapshot_preview1.fd_write';
function WasiSeek(Handle: LongInt; Offset: Int64; Whence: LongInt; Position: TLinear): LongInt;
  external name 'wasi_snapshot_preview1.fd_seek';
function WasiSetSize(Handle: LongInt; Size: Int64): LongInt;
  external name 'wasi_snapshot_preview1.fd_filestat_set_size';
function WasiClose(Handle: LongInt): LongInt; external name 'wasi_snapshot_preview1.fd_close';
function WasiStatus(Handle: LongInt; Status: TLinear): LongInt; external name 'wasi_snapshot_preview1.fd_fdstat_get';

function WasiFileStatus(Handle: LongInt; Status: TLinear): LongInt;
  external name 'wasi_snapshot_preview1.fd_filestat_get';

function WasiGrantedFolder(Handle: LongInt; Description: TLinear): LongInt;
  external name 'wasi_snapshot_preview1.fd_prestat_get';
function WasiGrantedName(Handle: LongInt; Name: TLinear; Count: LongInt): LongInt;
  external name 'wasi_snapshot_preview1.fd_prestat_dir_name';
function WasiOpen(Folder, Lookup: LongInt; Path: TLinear; Count, How: LongInt; Rights, Bequeathed: Int64;
  Flags: LongInt; Handle: TLinear): LongInt; external name 'wasi_snapshot_preview1.path_open';
function WasiUnlink(Folder: LongInt; Path: TLinear; Count: LongInt): LongInt;
  external name 'wasi_snapshot_preview1.path_unlink_file';
function WasiRename(OldFolder: LongInt; OldPath: TLinear; OldCount, NewFolder: LongInt; NewPath: TLinear;
  NewCount: LongInt): LongInt; external name 'wasi_snapshot_preview1.path_rename';

function Linear(P: Pointer): TLinear; inline;
begin
  Result := PtrInt(P) - PointerBias;
end;

const
  RealTimeClock = 0;
  MonotonicClock = 1;

  WasiTryAgain = 6;
  WasiNotCapable = 76;

{ What a service gives: Value if all went well, else Linux's number for the error, negated. }
function Outcome(Error: LongInt; Value: Int64 = 0): Int64;
begin
  case Error of
    0: Result := Value;
    2, WasiNotCapable: Result := -13; { access denied }
    WasiTryAgain: Result := -11;
    8: Result := -9; { bad handle }
    10: Result := -16; { busy }
    20: Result := -17; { exists }
    21, 61: Result := -14; { bad address }
    22: Result := -27; { file too large }
    27: Result := -4; { interrupted }
    28: Result := -22; { invalid argument }
    31: Result := -21; { is a folder }
    32: Result := -40; { too many links }
    33, 41: Result := -24; { too many open files }
    37: Result := -36; { name too long }
    44: Result := -2; { not found }
    48: Result := -12; { out of memory }
    51: Result := -28; { disk full }
    54: Result := -20; { not a folder }
    55: Result := -39; { not empty }
    63: Result := -1; { not permitted }
    64: Result := -32; { broken pipe }
    69: Result := -30; { read-only }
    70: Result := -29; { cannot seek }
    75: Result := -18; { another device }
  else
    Result := -5; { I/O error }
  end;
end;

procedure Pause(Milliseconds: Int64);
var
  { What it is for, its kind (0: a clock), the clock, the time, the precision and flags. }
  Subscription: array[0..5] of Int64;
  Event: array[0..3] of Int64;
  EventCount: LongInt;
begin
  BulkFill(@Subscription, 0, SizeOf(Subscription));
  Subscription[2] := MonotonicClock;
  Subscription[3] := Milliseconds * 1000000;
  WasiPoll(Linear(@Subscription), Linear(@Event), 1, Linear(@EventCount));
end;
