{ What programs use to work on raw memory. }

const
  MaxSIntValue = High(ValSInt);
  MaxUIntValue = High(ValUInt);
  IsConsole = True;
  IsLibrary = False;
  NilHandle = 0;

type
  {$push}{$scopedenums on}
  TEndian = (Little, Big);
  {$pop}
  TCompareOption = (coIgnoreCase);
  TCompareOptions = set of TCompareOption;
  TLibHandle = PtrInt;
  HModule = PtrUInt;
  FixedInt = LongInt;
  FixedUInt = LongWord;
  ALUSInt = PtrInt;
  ALUUInt = PtrUInt;
  FarPointer = Pointer;
  NearPointer = Pointer;
  TAnsiChar = Char;
  PBoolean8 = ^Boolean8;
  PBoolean16 = ^Boolean16;
  PBoolean32 = ^Boolean32;
  PBoolean64 = ^Boolean64;
  PByteBool = ^ByteBool;
  PWordBool = ^WordBool;
  PLongBool = ^LongBool;
  PQWordBool = ^QWordBool;
  PIntPtr = PPtrInt;
  PUIntPtr = PPtrUInt;
  PSizeUInt = PPtrUInt;
  PDate = PDateTime;
  PMethod = ^TMethod;
  PPByte = ^PByte;
  PPLongInt = ^PLongInt;
  PPDouble = ^PDouble;
  PPPointer = ^PPointer;
  PPPChar = ^PPChar;
  PPPAnsiChar = PPPChar;
  PPCodePointer = PPPointer;

  { Arrays to point at, as long as they can be. }
  IntegerArray = array[0..$EFFFFFF] of LongInt;
  TIntegerArray = IntegerArray;
  PIntegerArray = ^IntegerArray;
  PointerArray = array[0..512 * 1024 * 1024 - 2] of Pointer;
  TPointerArray = PointerArray;
  PPointerArray = ^PointerArray;
  TPCharArray = packed array[0..(MaxLongInt div SizeOf(PChar)) - 1] of PChar;
  PPCharArray = ^TPCharArray;

{ Rounds up to a multiple. }
function Align(Address: PtrUInt; Alignment: PtrUInt): PtrUInt; inline;
function Align(Address: Pointer; Alignment: PtrUInt): Pointer; inline;

{ Memory is flat: every segment is 0, and an offset is an address. }
function Ptr(Segment, Offset: LongInt): FarPointer; inline;
function CSeg: Word; inline;
function DSeg: Word; inline;
function SSeg: Word; inline;

{ These three stop at a #0. }
function CompareChar0(const A, B; Count: SizeInt): SizeInt;
function IndexChar0(const Buffer; Count: SizeInt; Wanted: Char): SizeInt;
procedure MoveChar0(const Source; var Target; Count: SizeInt);
function IndexQWord(const Buffer; Count: SizeInt; Value: QWord): SizeInt;

function InterLockedCompareExchangePointer(var Target: Pointer; Value, Expected: Pointer): Pointer;
procedure ReadBarrier;
procedure ReadDependencyBarrier;
procedure WriteBarrier;
procedure ReadWriteBarrier;

{$macro on}
{$define TWhole := SmallInt}{$I system/endian-headings.inc}
{$define TWhole := Word}{$I system/endian-headings.inc}
{$define TWhole := LongInt}{$I system/endian-headings.inc}
{$define TWhole := LongWord}{$I system/endian-headings.inc}
{$define TWhole := Int64}{$I system/endian-headings.inc}
{$define TWhole := QWord}{$I system/endian-headings.inc}
