{ The routines that programs call by name. }

{ The process }
procedure Start(Startup: Pointer);
procedure Halt(Status: LongInt = 0); noreturn;
procedure RunError(Code: Word = 0); noreturn;
procedure Error(Kind: TRuntimeError);
function ParamCount: LongInt;
function ParamStr(Index: LongInt): AnsiString;

{ Memory }
procedure Move(const Source; var Target; Count: SizeInt); inline;
procedure FillChar(var Target; Count: SizeInt; Value: Byte); inline;
procedure FillChar(var Target; Count: SizeInt; Value: Char); inline;
procedure FillChar(var Target; Count: SizeInt; Value: Boolean); inline;
procedure FillByte(var Target; Count: SizeInt; Value: Byte); inline;
procedure FillWord(var Target; Count: SizeInt; Value: Word);
procedure FillDWord(var Target; Count: SizeInt; Value: LongWord);
procedure FillQWord(var Target; Count: SizeInt; Value: QWord);
function CompareByte(const A, B; Count: SizeInt): SizeInt;
function CompareChar(const A, B; Count: SizeInt): SizeInt;
function CompareWord(const A, B; Count: SizeInt): SizeInt;
function CompareDWord(const A, B; Count: SizeInt): SizeInt;
function IndexByte(const Buffer; Count: SizeInt; Value: Byte): SizeInt;
function IndexChar(const Buffer; Count: SizeInt; Value: Char): SizeInt;
function IndexWord(const Buffer; Count: SizeInt; Value: Word): SizeInt;
function IndexDWord(const Buffer; Count: SizeInt; Value: LongWord): SizeInt;
procedure GetMem(out P: Pointer; Size: PtrUInt); inline;
function GetMem(Size: PtrUInt): Pointer; inline;
function AllocMem(Size: PtrUInt): Pointer;
function ReallocMem(var P: Pointer; Size: PtrUInt): Pointer;
procedure FreeMem(P: Pointer; Size: PtrUInt = 0); inline;
function MemSize(P: Pointer): PtrUInt;

{ Numbers }
function Sqr(X: LongInt): LongInt; inline;
function Sqr(X: Int64): Int64; inline;
function Sqr(X: QWord): QWord; inline;
function Int(X: Extended): Extended;
function Frac(X: Extended): Extended;
function Exp(X: Extended): Extended;
function Ln(X: Extended): Extended;
function Sin(X: Extended): Extended;
function Cos(X: Extended): Extended;
function ArcTan(X: Extended): Extended;
procedure Randomize;
function Random: Extended;
function Random(Limit: LongInt): LongInt;
function Random(Limit: Int64): Int64;

{ Bits }
function Swap(X: SmallInt): SmallInt;
function Swap(X: Word): Word;
function Swap(X: LongInt): LongInt;
function Swap(X: LongWord): LongWord;
function Swap(X: Int64): Int64;
function Swap(X: QWord): QWord;
function SwapEndian(X: SmallInt): SmallInt;
function SwapEndian(X: Word): Word;
function SwapEndian(X: LongInt): LongInt;
function SwapEndian(X: LongWord): LongWord;
function SwapEndian(X: Int64): Int64;
function SwapEndian(X: QWord): QWord;
function SarShortInt(X: ShortInt; Count: Byte = 1): ShortInt;
function SarSmallInt(X: SmallInt; Count: Byte = 1): SmallInt;
function SarLongInt(X: LongInt; Count: Byte = 1): LongInt;
function SarInt64(X: Int64; Count: Byte = 1): Int64;
function RolByte(X: Byte; Count: Byte = 1): Byte;
function RolWord(X: Word; Count: Byte = 1): Word;
function RolDWord(X: LongWord; Count: Byte = 1): LongWord;
function RolQWord(X: QWord; Count: Byte = 1): QWord;
function RorByte(X: Byte; Count: Byte = 1): Byte;
function RorWord(X: Word; Count: Byte = 1): Word;
function RorDWord(X: LongWord; Count: Byte = 1): LongWord;
function RorQWord(X: QWord; Count: Byte = 1): QWord;
function PopCnt(X: Int64): LongInt; export;
function BsfByte(X: Byte): Byte;
function BsfWord(X: Word): LongWord;
function BsfDWord(X: LongWord): LongWord;
function BsfQWord(X: QWord): LongWord;
function BsrByte(X: Byte): Byte;
function BsrWord(X: Word): LongWord;
function BsrDWord(X: LongWord): LongWord;
function BsrQWord(X: QWord): LongWord;
function HexStr(Value: LongInt; Digits: Byte): ShortString;
function HexStr(Value: Int64; Digits: Byte): ShortString;
function HexStr(Value: QWord; Digits: Byte): ShortString;
function HexStr(Value: Pointer): ShortString;
function OctStr(Value: LongInt; Digits: Byte): ShortString;
function OctStr(Value: Int64; Digits: Byte): ShortString;
function OctStr(Value: QWord; Digits: Byte): ShortString;
function BinStr(Value: LongInt; Digits: Byte): ShortString;
function BinStr(Value: Int64; Digits: Byte): ShortString;
function BinStr(Value: QWord; Digits: Byte): ShortString;

{ Strings }
function Pos(Part: Char; const S: ShortString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, S: ShortString; Offset: SizeInt = 1): SizeInt;
function Pos(Part: Char; const S: AnsiString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, S: AnsiString; Offset: SizeInt = 1): SizeInt;
function Pos(Part: WideChar; const S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, S: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(Part: UChar; const S: UString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, S: UString; Offset: SizeInt = 1): SizeInt;
function UpCase(C: Char): Char;
function UpCase(C: WideChar): WideChar;
function UpCase(const S: ShortString): ShortString;
function UpCase(const S: AnsiString): AnsiString;
function UpCase(const S: UnicodeString): UnicodeString;
function LowerCase(C: Char): Char;
function LowerCase(const S: ShortString): ShortString;
function LowerCase(const S: AnsiString): AnsiString;
function StringOfChar(C: Char; Count: SizeInt): AnsiString;
function Space(Count: Byte): ShortString;
procedure SetString(out S: ShortString; Chars: PChar; Count: SizeInt);
procedure SetString(var S: AnsiString; Chars: PChar; Count: SizeInt);
procedure SetString(var S: UnicodeString; Chars: PWideChar; Count: SizeInt);
function StrLen(P: PChar): SizeInt;
function StrPas(P: PChar): ShortString;
function StringRefCount(S: AnyString): SizeInt;
function StringElementSize(S: AnyString): Word;
function StringIsAscii(S: AnyString): Boolean;

{ Code points. DecodeUtf8 gives the length of the sequence at Bytes, or 0 if it is not strict UTF-8.
  EncodeUtf8 gives the number of bytes that it stored, or 0 for a surrogate or a value above $10FFFF. }
function Chr8(U: UChar): Char;
function UTF8Encode(const S: UnicodeString): RawUtf8String; export;
function UTF8Decode(const S: UTF8String): UnicodeString; export;
function DecodeUtf8(Bytes: PByte; Available: SizeInt; out CodePoint: LongWord): LongInt;
function EncodeUtf8(CodePoint: LongWord; Bytes: PByte): LongInt;

{ Text files }
function IOResult: Word;
procedure Assign(out F: Text; const Name: AnsiString);
procedure AssignFile(out F: Text; const Name: AnsiString);
procedure Reset(var F: Text); iocheck;
procedure Rewrite(var F: Text); iocheck;
procedure Append(var F: Text); iocheck;
procedure Flush(var F: Text); iocheck;
procedure Close(var F: Text); iocheck;
procedure CloseFile(var F: Text); iocheck;
procedure Erase(var F: Text); iocheck;
procedure Rename(var F: Text; const Name: AnsiString); iocheck;
procedure SetTextBuf(var F: Text; var Buffer; Size: SizeInt = 0);
function Eof(var F: Text): Boolean; iocheck;
function Eof: Boolean; iocheck;
function Eoln(var F: Text): Boolean; iocheck;
function Eoln: Boolean; iocheck;
function SeekEof(var F: Text): Boolean; iocheck;
function SeekEof: Boolean; iocheck;
function SeekEoln(var F: Text): Boolean; iocheck;
function SeekEoln: Boolean; iocheck;

{ Typed and untyped files }
procedure Assign(out F: file; const Name: AnsiString);
procedure AssignFile(out F: file; const Name: AnsiString);
procedure Reset(var F: file; RecordSize: LongInt = 128); iocheck;
procedure Rewrite(var F: file; RecordSize: LongInt = 128); iocheck;
procedure Close(var F: file); iocheck;
procedure CloseFile(var F: file); iocheck;
procedure Erase(var F: file); iocheck;
procedure Rename(var F: file; const Name: AnsiString); iocheck;
procedure Seek(var F: file; Position: Int64); iocheck;
procedure Truncate(var F: file); iocheck;
function Eof(var F: file): Boolean; iocheck;
function FilePos(var F: file): Int64; iocheck;
function FileSize(var F: file): Int64; iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Int64); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: LongInt); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: LongWord); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: SmallInt); iocheck;
procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Word); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Int64); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: LongInt); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: LongWord); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: SmallInt); iocheck;
procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Word); iocheck;

{ Folders. Drive is for DOS. }
procedure MkDir(const Path: AnsiString); iocheck;
procedure RmDir(const Path: AnsiString); iocheck;
procedure ChDir(const Path: AnsiString); iocheck;
procedure GetDir(Drive: Byte; var Path: AnsiString);
procedure GetDir(Drive: Byte; var Path: ShortString);

{ Threads }
function BeginThread(Routine: TThreadFunc; Parameter: Pointer = nil): TThreadID;
function BeginThread(Routine: TThreadFunc; Parameter: Pointer; out Id: TThreadID;
  StackSize: SizeUInt = DefaultStackSize): TThreadID;
function BeginThread(Attributes: Pointer; StackSize: SizeUInt; Routine: TThreadFunc; Parameter: Pointer;
  Flags: LongWord; out Id: TThreadID): TThreadID;
procedure EndThread(Status: LongWord = 0);
function WaitForThreadTerminate(Id: TThreadID; Milliseconds: LongInt): LongWord;
function CloseThread(Id: TThreadID): LongWord;
function GetCurrentThreadId: TThreadID;
procedure ThreadSwitch;
procedure InitCriticalSection(out Section: TRTLCriticalSection);
procedure DoneCriticalSection(var Section: TRTLCriticalSection);
procedure EnterCriticalSection(var Section: TRTLCriticalSection);
function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
procedure LeaveCriticalSection(var Section: TRTLCriticalSection);
function RTLEventCreate: PRTLEvent;
procedure RTLEventDestroy(Event: PRTLEvent);
procedure RTLEventSetEvent(Event: PRTLEvent);
procedure RTLEventResetEvent(Event: PRTLEvent);
procedure RTLEventWaitFor(Event: PRTLEvent; Milliseconds: LongInt = -1);
function InterLockedIncrement(var Target: LongInt): LongInt;
function InterLockedIncrement(var Target: LongWord): LongWord;
function InterLockedDecrement(var Target: LongInt): LongInt;
function InterLockedDecrement(var Target: LongWord): LongWord;
function InterLockedExchange(var Target: LongInt; Value: LongInt): LongInt;
function InterLockedExchange(var Target: LongWord; Value: LongWord): LongWord;
function InterLockedExchange(var Target: Pointer; Value: Pointer): Pointer;
function InterLockedExchangeAdd(var Target: LongInt; Amount: LongInt): LongInt;
function InterLockedExchangeAdd(var Target: LongWord; Amount: LongWord): LongWord;
function InterLockedCompareExchange(var Target: LongInt; Value, Expected: LongInt): LongInt;
function InterLockedCompareExchange(var Target: LongWord; Value, Expected: LongWord): LongWord;
function InterLockedCompareExchange(var Target: Pointer; Value, Expected: Pointer): Pointer;
function InterLockedIncrement64(var Target: Int64): Int64; export;
function InterLockedDecrement64(var Target: Int64): Int64; export;
function InterLockedExchange64(var Target: Int64; Value: Int64): Int64; export;
function InterLockedExchangeAdd64(var Target: Int64; Amount: Int64): Int64; export;
function InterLockedCompareExchange64(var Target: Int64; Value, Expected: Int64): Int64; export;
