{ Exception, and its descendants. }

type
  Exception = class
  private
    FMessage: AnsiString;
    FHelpContext: LongInt;
  public
    constructor Create(const Msg: AnsiString);
    constructor CreateFmt(const Msg: AnsiString; const Args: array of const);
    constructor CreateHelp(const Msg: AnsiString; Context: LongInt);
    constructor CreateFmtHelp(const Msg: AnsiString; const Args: array of const; Context: LongInt);
    constructor CreateRes(Msg: PAnsiString);
    constructor CreateResFmt(Msg: PAnsiString; const Args: array of const);
    constructor CreateResHelp(Msg: PAnsiString; Context: LongInt);
    constructor CreateResFmtHelp(Msg: PAnsiString; const Args: array of const; Context: LongInt);
    function ToString: AnsiString; override;
    property Message: AnsiString read FMessage write FMessage;
    property HelpContext: LongInt read FHelpContext write FHelpContext;
  end;
  ExceptClass = class of Exception;

  EExternal = class(Exception);
  EAccessViolation = class(EExternal);
  EIntError = class(EExternal);
  EDivByZero = class(EIntError);
  ERangeError = class(EIntError);
  EIntOverflow = class(EIntError);
  EMathError = class(EExternal);
  EInvalidOp = class(EMathError);
  EZeroDivide = class(EMathError);
  EOverflow = class(EMathError);
  EUnderflow = class(EMathError);

  EHeapMemoryError = class(Exception);
  EHeapException = EHeapMemoryError;
  EInvalidPointer = class(EHeapMemoryError);
  EOutOfMemory = class(EHeapMemoryError);
  EStackOverflow = class(EExternal);

  EInOutError = class(Exception)
  public
    ErrorCode: LongInt;
  end;

  EAbort = class(Exception);
  EAbstractError = class(Exception);
  EObjectCheck = class(Exception);
  EAssertionFailed = class(Exception);
  EConvertError = class(Exception);
  EEncodingError = class(Exception);
  EFormatError = class(Exception);
  EInvalidCast = class(Exception);
  EIntfCastError = class(Exception);
  EInvalidOpException = class(Exception);
  ENotImplemented = class(Exception);
  ENotSupportedException = class(Exception);
  EFileNotFoundException = class(Exception);
  EDirectoryNotFoundException = class(Exception);
  EArgumentException = class(Exception);
  EArgumentNilException = class(EArgumentException);
  EArgumentOutOfRangeException = class(EArgumentException);

  EOSError = class(Exception)
  public
    ErrorCode: LongInt;
  end;

  EVariantError = class(Exception)
  public
    ErrCode: LongInt;
    constructor CreateCode(Code: LongInt);
  end;

  { The library raises none of these. }
  EBusError = class(EAccessViolation);
  EControlC = class(EExternal);
  EExternalException = class(EExternal);
  EPrivilege = class(EExternal);
  EInvalidContainer = class(Exception);
  EInvalidInsert = class(Exception);
  ENoConstructException = class(Exception);
  ENoDynLibsSupport = class(Exception);
  ENoThreadSupport = class(Exception);
  ENoWideStringSupport = class(Exception);
  EPackageError = class(Exception);
  EPathNotFoundException = class(Exception);
  EPathTooLongException = class(Exception);
  EProgrammerNotFound = class(Exception);
  EPropReadOnly = class(Exception);
  EPropWriteOnly = class(Exception);
  ESafecallException = class(Exception);
  ESigQuit = class(Exception);
  EThreadError = class(Exception);
