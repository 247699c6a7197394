{ The types, constants and variables that programs see, besides those that the compiler predeclares. }

const
  MaxLongInt = 2147483647;
  MaxSmallInt = 32767;
  LineEnding = #10;
  sLineBreak = #10;
  DirectorySeparator = '/';
  PathSeparator = ':';
  ExtensionSeparator = '.';
  DriveSeparator = '';
  SharedSuffix = 'so';
  AllFilesMask = '*';
  MaxPathLen = 4096;
  StdInputHandle = 0;
  StdOutputHandle = 1;
  StdErrorHandle = 2;
  DefaultStackSize = 4 * 1024 * 1024;

type
  Cardinal = LongWord;
  DWord = LongWord;
  Int8 = ShortInt;
  Int16 = SmallInt;
  Int32 = LongInt;
  UInt8 = Byte;
  UInt16 = Word;
  UInt32 = LongWord;
  UInt64 = QWord;
  IntPtr = PtrInt;
  UIntPtr = PtrUInt;
  CodePtrInt = PtrInt;
  CodePtrUInt = PtrUInt;
  ValSInt = Int64;
  ValUInt = QWord;
  ValReal = Extended;
  TDateTime = type Double;
  TDate = type TDateTime;
  TTime = type TDateTime;
  THandle = LongInt;
  HResult = LongInt;
  AnsiChar = Char;
  UnicodeChar = WideChar;
  CodePointer = Pointer;
  PAnsiChar = PChar;
  PUnicodeChar = PWideChar;

  PBoolean = ^Boolean;
  PShortInt = ^ShortInt;
  PByte = ^Byte;
  PSmallInt = ^SmallInt;
  PWord = ^Word;
  PLongInt = ^LongInt;
  PLongWord = ^LongWord;
  PCardinal = PLongWord;
  PDWord = PLongWord;
  PInt64 = ^Int64;
  PQWord = ^QWord;
  PUInt64 = PQWord;
  PSizeInt = ^SizeInt;
  PPtrInt = ^PtrInt;
  PPtrUInt = ^PtrUInt;
  PSingle = ^Single;
  PDouble = ^Double;
  PExtended = ^Extended;
  PComp = ^Comp;
  PCurrency = ^Currency;
  PPointer = ^Pointer;
  PPChar = ^PChar;
  PUChar = ^UChar;
  PShortString = ^ShortString;
  PAnsiString = ^AnsiString;
  PUnicodeString = ^UnicodeString;
  PDateTime = ^TDateTime;
  PString = PAnsiString;
  PInt8 = PShortInt;
  PInt16 = PSmallInt;
  PInt32 = PLongInt;
  PUInt8 = PByte;
  PUInt16 = PWord;
  PUInt32 = PLongWord;
  PNativeInt = PPtrInt;
  PNativeUInt = PPtrUInt;
  PCodePointer = PPointer;
  PPAnsiChar = PPChar;
  PPWideChar = ^PWideChar;
  PText = ^Text;

  TProcedure = procedure;
  TMethod = record
    Code, Data: Pointer;
  end;

  TBoundArray = array of SizeInt;
  TRuntimeError = (reNone, reOutOfMemory, reInvalidPtr, reDivByZero, reRangeError, reIntOverflow, reInvalidOp,
    reZeroDivide, reOverflow, reUnderflow, reInvalidCast, reAccessViolation, rePrivInstruction, reControlBreak,
    reStackOverflow, reVarTypeCast, reVarInvalidOp, reVarDispatch, reVarArrayCreate, reVarNotArray, reVarArrayBounds,
    reAssertionFailed, reExternalException, reIntfCastError, reSafeCallError, reQuit, reCodesetConversion,
    reNoDynLibsSupport, reThreadError);

  TThreadID = PtrUInt;
  TThreadFunc = function(Parameter: Pointer): PtrInt;
  TRTLCriticalSection = record
    Lock, Depth: LongInt;
    Owner: TThreadID;
  end;
  PRTLCriticalSection = ^TRTLCriticalSection;
  PRTLEvent = ^TRTLEvent;
  TRTLEvent = record
    IsSet: LongInt;
  end;

var
  Input, Output, StdOut, StdErr, ErrOutput: Text;
  ExitCode: LongInt;
  ErrorCode: Word;
  ErrorAddr, ExitProc: Pointer;
  RandSeed: LongWord;
  FileMode: Byte = 2;
  IsMultiThread: Boolean;
