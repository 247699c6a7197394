{ What System lends to the runtime's other units. }

const
  { The significant digits that fpc works out for each type. }
  SinglePrecision = 10;
  DoublePrecision = 17;
  ExtendedPrecision = 21;
  { Those of an Int64, for Comp and Currency. }
  CountPrecision = 19;

type
  { The number 0.d0 d1 d2 ... times ten to the Point. Digits from Count on are zero. }
  TDecimal = record
    Count, Point: LongInt;
    { It is a Currency's, so no rounding has gone into it. }
    IsExact: Boolean;
    Digits: array[0..ExtendedPrecision] of Byte;
  end;

var
  { SysUtils sets these. An empty Message stands for the error's usual one. }
  ExceptionForError: function(Code: LongInt; const Message: AnsiString): Pointer;
  DescribeException: function(Exception: Pointer): AnsiString;

{ The callers of the place at which the current exception was raised. }
function CallersOfRaise(out Addresses: PCodePointer): LongInt;
{ For LineInfo. }
function LineAt(Address: CodePointer; var Routine, FileName: ShortString; var Line: LongInt): Boolean;

procedure ToDecimal(X: Extended; Precision: LongInt; out D: TDecimal);
procedure CurrencyToDecimal(Count: Int64; out D: TDecimal);
procedure RoundUp(var D: TDecimal; Count: LongInt);
procedure RoundTo(var D: TDecimal; Count: LongInt);

{ For Math, SysUtils and Modula-2. }
type
  TCircularRatio = (Sine, Cosine, Tangent);
  TRealClass = (RealZero, RealOrdinary, RealInfinite, RealNan);
function ClassOfExtended(X: Extended): TRealClass;
{ Also for a zero or a NaN. }
function IsNegative(X: Extended): Boolean;
function QuietExp(X: Extended): Extended;
function QuietLn(X: Extended): Extended;
function QuietCircular(Ratio: TCircularRatio; X: Extended): Extended;
function Circular(Ratio: TCircularRatio; X: Extended): Extended;
function BinaryLogarithm(X: Extended): Extended;
function AngleOfPoint(X, Y: Extended): Extended;

{ For the properties ErrorProc and ExceptProc. }
function CurrentErrorProc: TErrorProc;
procedure ReplaceErrorProc(Handler: TErrorProc);
function CurrentExceptProc: TExceptProc;
procedure ReplaceExceptProc(Handler: TExceptProc);

{ For the units that speak to the operating system. Each thread has a last error. }
function LastOsError: LongInt;
procedure SetOsError(Number: LongInt);
{ What a service gave; or, if that was an error, -1, and the error becomes the last. }
function Checked(Outcome: Int64): Int64;
{ Nil if the environment lacks it. }
function ValueOfVariable(Name: PChar): PChar;
function PathOfFile(constref F: FileRec): AnsiString;
procedure EndUnhandled(Exception: Pointer); noreturn;

{ For Crt. }
var
  { Is shown what is read from the standard input. }
  InputObserver: procedure(Bytes: PChar; Count: Int64);

function IsInputReady: Boolean;
function WriteFully(Handle: LongInt; Bytes: Pointer; Count: Int64): Int64;
{ Before the process writes past Output, becomes two or ends abruptly. }
procedure CatchUpOutput;

{ For InOutRes, since only System reaches its own threadvars. }
function PeekIoError: Word;
procedure ReplaceIoError(Code: Word);

{ For Format1. }
procedure StoreNameAsBytes(var F: FileRec; const Name: AnsiString; Offset, Size: LongInt);

{ For CWString and SysUtils. Capitals of the same size leave every letter where it was in UTF-8, for searching. }
type
  TRecasing = (ToCapitals, ToSmallLetters, ToCapitalsOfSameSize);

var
  { CWString sets these, so that UpCase and the Ansi routines know every letter. }
  WideRecaser: function(const S: UnicodeString; How: TRecasing): UnicodeString;
  NarrowRecaser: function(const S: RawByteString; How: TRecasing): RawByteString;

function Recased(const S: UnicodeString; How: TRecasing): UnicodeString;
function RecasedInPage(const S: RawByteString; How: TRecasing): RawByteString;
{ The library's own sums join bytes, so the parts must first be in one page. }
function InSystemPage(const S: RawByteString): RawByteString;
{ For text that was built from the bytes of Source. }
procedure KeepPage(var S: AnsiString; const Source: AnsiString);
{ In DefaultRTLFileSystemCodePage. }
function InFileNamePage(const Name: RawByteString): RawByteString;

{ For TEncoding. }
procedure LinkPageTables;
function Widened(Handle: Pointer): UnicodeString;

{ For TThread and the locks of SysUtils. }
const
  MainThreadId = 1;
  NoDeadline = -1;

var
  { Changes when a thread ends. Classes changes it too when it has work for the main thread, which may wait for either. }
  ThreadNews: LongInt;

function IsThreadRunning(Id: TThreadID): Boolean;
{ Where this thread keeps its TThread. }
function ThreadObject: PPointer;
function DeadlineAfter(Milliseconds: Int64): Int64;
{ Leaves Section, which was entered once, sleeps until AnnounceChange, and enters it again. False if the time ran out.
  It may also wake for no reason, so the caller tests its condition again. }
function AwaitChange(var Section: TRTLCriticalSection; var Changes: LongInt; Deadline: Int64 = NoDeadline): Boolean;
procedure AnnounceChange(var Changes: LongInt);

const
  { What ItemKindOf gives. Those before ikReal are whole numbers, and those after ikShortString point to their contents. }
  ikSigned = 0;
  ikUnsigned = 1;
  ikReal = 2;
  ikBytes = 3;
  ikVariant = 4;
  ikShortString = 5;
  ikString = 6;
  ikDynamicArray = 7;

type
  TItemKind = ikSigned..ikDynamicArray;

{ For Classes, whose reader can make any component that its root has a field for. Nil if there is none. }
function ClassOfPublishedField(Holder: TClass; const NameOfClass: AnsiString): TClass;
