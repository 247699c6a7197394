{ What compiled code calls. Passes name these routines as System.NAME, so none is overloaded, and stored snapshots
  depend on them, so none may change. A handle is a Pointer here; one that is returned belongs to the caller. }

{ Checks }
procedure Fail(Code: LongInt); noreturn; noinline;
function CheckedAdd(A, B: Int64): Int64; inline;
function CheckedSub(A, B: Int64): Int64; inline;
function CheckedMul(A, B: Int64): Int64;
function CheckedAddUnsigned(A, B: QWord): QWord; inline;
function CheckedSubUnsigned(A, B: QWord): QWord; inline;
function CheckedMulUnsigned(A, B: QWord): QWord;

{ Memory. The two blocks of MoveBytes may overlap. }
procedure MoveBytes(Source, Target: Pointer; Count: Int64); noinline;
procedure FillBytes(Target: Pointer; Count: Int64; Value: Byte); noinline;
function HeapAllocate(Size: Int64): Pointer; noinline;
procedure HeapFree(P: Pointer); noinline;

{ Write. A statement is its items, then WriteEnd. Width and Decimals may be NoWidth and NoDecimals.
  Names lists an enumeration: a LongInt count, then for each member a LongInt value and a ShortString, unpadded. }
procedure WriteBytes(var F: Text; Bytes: Pointer; Count: Int64); noinline;
procedure WriteSigned(var F: Text; Value: Int64; Width: LongInt);
procedure WriteUnsigned(var F: Text; Value: QWord; Width: LongInt);
procedure WriteSingle(var F: Text; Value: Single; Width, Decimals: LongInt);
procedure WriteDouble(var F: Text; Value: Double; Width, Decimals: LongInt);
procedure WriteExtended(var F: Text; Value: Extended; Width, Decimals: LongInt);
procedure WriteBoolean(var F: Text; Value: Boolean; Width: LongInt);
procedure WriteEnum(var F: Text; Value: Int64; Names: Pointer; Width: LongInt);
procedure WriteChar(var F: Text; Value: Char; Width: LongInt);
procedure WriteShort(var F: Text; const Value: ShortString; Width: LongInt);
{ Wide text is written as UTF-8 and padded by its number of elements. }
procedure WriteString(var F: Text; Handle: Pointer; Width: LongInt);
procedure WriteEnd(var F: Text; NewLine: Boolean);
{ Raises the I/O error that is pending, if any. }
procedure CheckIo;

{ Read. PeekByte gives the next byte, or -1 at the end or after an error; SkipByte consumes it. }
function PeekByte(var F: Text): LongInt;
procedure SkipByte(var F: Text);
procedure SetIoError(Code: LongInt);
function IoHasFailed: Boolean;
function ReadSigned(var F: Text): Int64;
function ReadUnsigned(var F: Text): QWord;
function ReadSingle(var F: Text): Single;
function ReadDouble(var F: Text): Double;
function ReadExtended(var F: Text): Extended;
{ Low(Int64) if only blanks remain, or after an error: the variable is then to stay as it is. }
function ReadEnum(var F: Text; Names: Pointer): Int64;
function ReadChar(var F: Text): Char;
procedure ReadShort(var F: Text; var Target: ShortString; Capacity: LongInt);
function ReadAnsi(var F: Text): AnsiString;
function ReadWideChar(var F: Text): WideChar;
procedure ReadCharacters(var F: Text; var Target; Size: Int64; IsFromZero: Boolean);
procedure ReadLineEnd(var F: Text);
{ For ReadStr. S must outlast the reading. }
procedure OpenOnString(out F: Text; const S: RawByteString);

{ Typed files. RecordSize is the size of the component type. }
procedure ResetTyped(var F: TypedFile; RecordSize: Int64); iocheck;
procedure RewriteTyped(var F: TypedFile; RecordSize: Int64); iocheck;
procedure ReadTyped(var F: TypedFile; var Item); iocheck;
procedure WriteTyped(var F: TypedFile; const Item); iocheck;

{ Str, WriteStr and Val. Size is that of the variable that will get the result. }
function SignedText(Value: Int64; Width: LongInt): AnsiString;
function UnsignedText(Value: QWord; Width: LongInt): AnsiString;
function SingleText(Value: Single; Width, Decimals: LongInt): AnsiString;
function DoubleText(Value: Double; Width, Decimals: LongInt): AnsiString;
function ExtendedText(Value: Extended; Width, Decimals: LongInt): AnsiString;
function CompText(Value: Extended; Width, Decimals: LongInt; IsCut: Boolean): AnsiString;
function CurrencyText(Value: Currency; Width, Decimals: LongInt; IsCut: Boolean): AnsiString;
function BooleanText(Value: Boolean; Width: LongInt): AnsiString;
function EnumText(Value: Int64; Names: Pointer; Width: LongInt): AnsiString;
function PaddedText(const S: AnsiString; Width: LongInt): AnsiString;
function ParseSigned(const S: AnsiString; Size: LongInt; out Code: Int64): Int64;
function ParseUnsigned(const S: AnsiString; Size: LongInt; out Code: Int64): QWord;
function ParseSingle(const S: AnsiString; out Code: Int64): Single;
function ParseDouble(const S: AnsiString; out Code: Int64): Double;
function ParseExtended(const S: AnsiString; out Code: Int64): Extended;
function IsDecimalText(const S: AnsiString): Boolean;
function ParseEnum(const S: AnsiString; Names: Pointer; out Code: Int64): Int64;

{ Each does one operation on reals, and raises the error that it meets unless that is masked. B is zero if the operation
  has one operand. A conversion gives its result in its operand's type. }
type
  TRealOperation = (RealSum, RealDifference, RealProduct, RealQuotient, RealRoot, RealToSingle, RealToDouble, RealTrunc,
    RealRound, RealComparison);
function SignalSingle(Operation: TRealOperation; A, B: Single): Single;
function SignalDouble(Operation: TRealOperation; A, B: Double): Double;
function SignalExtended(Operation: TRealOperation; A, B: Extended): Extended;

{ Sets of 32 bytes. Target may be an operand. Elements outside 0..255 are ignored. }
procedure SetUnion(const A, B; var Target);
procedure SetIntersection(const A, B; var Target);
procedure SetDifference(const A, B; var Target);
procedure SetSymmetric(const A, B; var Target);
procedure SetAddRange(var Target; First, Last: Int64);
function SetEquals(const A, B): Boolean;
function SetWithin(const A, B): Boolean;
{ For sets of any size: each byte of Target is the one Shift further on in Source, or else zero. }
procedure SetShift(const Source; var Target; SourceSize, TargetSize, Shift: Int64);

{ ShortStrings. Target has room for Capacity characters only, and may be the source too. }
procedure ShortAssign(var Target: ShortString; Capacity: LongInt; const Source: ShortString);
procedure ShortAppend(var Target: ShortString; Capacity: LongInt; const Source: ShortString);
procedure ShortAppendChar(var Target: ShortString; Capacity: LongInt; C: Char); inline;
{ Negative, zero or positive. }
function ShortOrder(const A, B: ShortString): LongInt;
function ShortEquals(const A, B: ShortString): Boolean; inline;
function ShortCopy(const S: ShortString; Index, Count: Int64): ShortString;
procedure ShortInsert(const Source: ShortString; var Target: ShortString; Capacity: LongInt; Index: Int64);
procedure ShortDelete(var Target: ShortString; Index, Count: Int64);
procedure ShortSetLength(var Target: ShortString; Capacity: LongInt; NewLength: Int64);

{ Conversions to and from what is not a managed string. An array of characters may end at its first zero. }
function CharFromWide(C: WideChar): Char; inline;
function AnsiFromShort(const S: ShortString): AnsiString;
function ShortFromAnsi(const S: RawByteString): ShortString;
function AnsiFromPChar(P: PChar): AnsiString;
function UnicodeFromPWideChar(P: PWideChar): UnicodeString;
function AnsiFromChars(const Chars: array of Char; StopAtZero: Boolean): AnsiString;
function UnicodeFromChars(const Chars: array of WideChar; StopAtZero: Boolean): UnicodeString;
{ Cuts, or pads with zeros. }
procedure CharsFromAnsi(var Chars: array of Char; const S: RawByteString);
procedure CharsFromUnicode(var Chars: array of WideChar; const S: UnicodeString);

{ Managed strings. Lengths and positions are in bytes: the first element is at Index = the element's width.
  A routine with a parameter named Owned takes over that reference and returns the one that replaces it.
  A block that is made gets the Tag that is given. }
procedure Retain(Handle: Pointer); inline;
procedure StringRelease(Handle: Pointer); inline;
{ A terminated block of undefined bytes; nil for 0. }
function StringNew(Bytes: Int64; Tag: LongInt): Pointer;
{ Copies a string's data to Cursor and returns the address after it. }
function StringPut(Cursor, Handle: Pointer): Pointer;
function StringAppend(Owned, Handle: Pointer; Tag: LongInt): Pointer;
function StringAppendElement(Owned: Pointer; Element: LongWord; Tag: LongInt): Pointer;
function StringResize(Owned: Pointer; Bytes: Int64; Tag: LongInt): Pointer;
function StringUnshare(Owned: Pointer; Tag: LongInt): Pointer; inline;
function StringInsert(Owned, Source: Pointer; Index: Int64; Tag: LongInt): Pointer;
function StringDelete(Owned: Pointer; Index, Count: Int64; Tag: LongInt): Pointer;
function StringCopy(Handle: Pointer; Index, Count: Int64; Tag: LongInt): Pointer;
function StringTranscode(Handle: Pointer; FromTag, Tag: LongInt): Pointer;
function StringEquals(A, B: Pointer): Boolean;
{ Negative, zero or positive, comparing elements of Width bytes. }
function StringOrder(A, B: Pointer; Width: LongInt): LongInt;

{ Dynamic arrays, in elements from 0. Element is the descriptor of the element type. }
procedure ArrayRelease(Handle, Element: Pointer);
function ArrayResize(Owned: Pointer; Count: Int64; Element: Pointer): Pointer;
function ArrayInsert(Owned, Source: Pointer; Index: Int64; Element: Pointer): Pointer;
{ The same two for elements that hold managed records. }
function RecordsResize(Owned: Pointer; Count: Int64; Element: Pointer): Pointer;
function RecordsInsert(Owned, First: Pointer; Count, Index: Int64; Element: Pointer): Pointer;
function ArrayDelete(Owned: Pointer; Index, Count: Int64; Element: Pointer): Pointer;
function ArrayFrom(First: Pointer; Count: Int64; Element: Pointer): Pointer;
function ArrayCopy(Handle: Pointer; Index, Count: Int64; Element: Pointer): Pointer;
function ArrayJoin(A, B, Element: Pointer): Pointer;

{ Records and static arrays that hold handles. ReleaseValue and ClearValue leave each handle nil. }
procedure RetainValue(Address, Descriptor: Pointer);
procedure ReleaseValue(Address, Descriptor: Pointer);
procedure ClearValue(Address, Descriptor: Pointer);
procedure RunOperator(Value, Code: Pointer; IsChecked: Boolean);

{ Assert }
procedure AssertionFailed(const Message, FileName: AnsiString; Line: LongInt);

{ Exceptions. Raising notes a raise, and ends the program unless it has handlers. HandlerLeft frees the exception that
  was being handled, unless it has been raised again. }
function Raising(Exception: Pointer): Pointer;
function HandledObject: Pointer;
{ For `raise Exception at Address, Frame`. Returns the exception. }
function RaisedAt(Exception: TObject; Address: CodePointer; Frame: Pointer = nil): TObject;
procedure HandlerEntered(Exception: Pointer);
{ The exception that is on its way to a handler, if any. A try asks on entry, and its handler gives the answer back. }
function UnwindingObject: Pointer;
procedure HandlerEnteredWithin(Exception, Interrupted: Pointer);
procedure HandlerLeft;
{ Raises a run-time error as an exception. Without SysUtils it is Fail. }
procedure RaiseError(Code: LongInt); noinline;

{ Jumps out of a routine. A landing is known by the address of its Marker, and numbers its sites from 0. }
procedure LandingEntered(var Marker: Pointer);
{ Buffer is a jmp_buf. }
procedure NoteJumpSite(var Buffer; var Marker: Pointer; Site: LongInt);
procedure JumpTo(var Marker: Pointer; Site: LongInt);
function IsJump(Thrown: Pointer): Boolean;
{ Negative unless Thrown is a jump to this landing. }
function JumpSite(Thrown: Pointer; var Marker: Pointer): LongInt;
{ Frees the jump, and gives its value. }
function JumpLanded(Jump: Pointer; var Marker: Pointer): LongInt;

{ Instances. Table is a class reference. Nil is of no class, but passes every `as`. }
function ObjectIs(Instance, Table: Pointer): Boolean;
function ObjectAs(Instance, Table: Pointer): Pointer;
procedure ObjectConstructed(Instance: Pointer);
{ The same, unless the last constructor to end was this instance's, and failed: it is then freed, and the result nil. }
function ObjectCompleted(Instance: Pointer): Pointer;
procedure ConstructorEnded(Instance: Pointer; Failed: Boolean);
{ Called while a safecall routine handles an exception, with its Self or nil. }
procedure SafecallError(Instance: Pointer);
procedure ObjectAbandoned(Instance: Pointer);
procedure ObjectDestroying(Instance: Pointer);
procedure ObjectDestroyed(Instance: Pointer);
{ ReleaseValue, then CheckReleases. }
procedure ObjectFinalize(Instance, Descriptor: Pointer);
(* Gives the instance back. Error 210 if it is nil or has no table: the check of a virtual call under {$R+}. *)
function ObjectChecked(Instance: Pointer; TableOffset: Int64): Pointer; inline;
procedure AbstractError;

{ Interfaces. Guid points to a TGuid. An `as` that fails is error 219. }
procedure InterfaceRetain(Handle: Pointer);
procedure InterfaceRelease(Handle: Pointer);
{ Raises what a destructor has raised under InterfaceRelease, which until then releases no more. }
procedure CheckReleases;
function InterfaceAt(Instance: Pointer; Offset: Int64): Pointer;
function InterfaceInstance(Handle: Pointer): Pointer;
function ObjectIsInterface(Instance, Guid: Pointer): Boolean;
function ObjectAsInterface(Instance, Guid: Pointer): Pointer;
function ObjectAsCorba(Instance, Guid: Pointer): Pointer;
function ParseGuid(const S: AnsiString; out Guid: TGuid): Boolean;
{ The GUID that the text spells, if the class has such an interface; else that of the CORBA interface of this name. }
function GuidNamed(Table: Pointer; const Name: ShortString): TGuid;
function CorbaGuid(const Name: ShortString): TGuid;
function OfferedInterface(Instance, Guid: Pointer): Pointer;
function ObjectOffersInterface(Instance, Guid: Pointer): Boolean;
function QueriedInstance(Handle: Pointer): Pointer;
function InterfaceAsInstance(Handle: Pointer): Pointer;
function InterfaceIsInterface(Handle, Guid: Pointer): Boolean;
function InterfaceAsInterface(Handle, Guid: Pointer): Pointer;

{ Width bits of a bitpacked variable, from the bit First. BitsFrom may give more above them. }
function BitsFrom(const Whole; First, Width: Int64): Int64;
procedure PutBits(var Whole; First, Width, Bits: Int64);

{ Each thread but the main one calls this routine when it ends, to clear the Variants in its threadvars. }
procedure ClearVariantsWith(Routine: Pointer);
