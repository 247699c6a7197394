{ Locks for many readers or one writer. A thread may take either kind again, and both at once. }

type
  IReadWriteSync = interface
    ['{7B108C52-1D8F-4CDB-9CDF-57E071193D3F}']
    procedure BeginRead;
    procedure EndRead;
    { False if another writer came first, so that what was read before may be stale. }
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;

  { Its readers exclude each other too. }
  TSimpleRWSync = class(TInterfacedObject, IReadWriteSync)
  private
    FSection: TRTLCriticalSection;
  public
    constructor Create; virtual;
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;

  TMREWException = class(Exception);

  TMultiReadExclusiveWriteSynchronizer = class(TInterfacedObject, IReadWriteSync)
  private
    FSection: TRTLCriticalSection;
    FChanges, FSleepers: LongInt;
    { The first FReaderCount are in use. }
    FReaders: array of record
      Id: TThreadID;
      Depth: LongInt;
    end;
    FReaderCount: SizeInt;
    FWriter: TThreadID;
    FWriteDepth, FWaitingWriters: LongInt;
    FIsUpgrading: Boolean;
    FRevision: LongWord;
    function OwnReader: SizeInt;
    procedure Await;
    procedure AnnounceAndLeave;
    procedure Refuse(const Why: AnsiString);
  public
    constructor Create; virtual;
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
    property RevisionLevel: LongWord read FRevision;
    property WriterThreadID: TThreadID read FWriter;
  end;
