{ The helpers of integers, Booleans, reals and GUIDs. }

type
  TByteBitIndex = 0..7;
  TShortIntBitIndex = 0..7;
  TWordBitIndex = 0..15;
  TSmallIntBitIndex = 0..15;
  TCardinalBitIndex = 0..31;
  TIntegerBitIndex = 0..31;
  TLongIntBitIndex = TIntegerBitIndex;
  TQWordBitIndex = 0..63;
  TInt64BitIndex = 0..63;
  TNativeIntBitIndex = 0..8 * SizeOf(NativeInt) - 1;
  TNativeUIntBitIndex = TNativeIntBitIndex;
  {$push}{$scopedenums on}
  TUseBoolStrs = (False, True);
  {$pop}

{$define Headings}{$I values.inc}{$undef Headings}

type
  TGuidHelper = record helper for TGuid
    class function Create(const Data; BigEndian: Boolean): TGuid; static; overload;
    class function Create(const Data; Order: TEndian = CPUEndian): TGuid; static; overload;
    class function Create(const Bytes: array of Byte; Start: LongWord; BigEndian: Boolean): TGuid; static; overload;
    class function Create(const Bytes: TBytes; Order: TEndian = CPUEndian): TGuid; static; overload;
    class function Create(const Bytes: TBytes; Start: LongWord; Order: TEndian = CPUEndian): TGuid; static; overload;
    class function Create(const S: AnsiString): TGuid; static; overload;
    class function Create(A: LongInt; B, C: SmallInt; const D: TBytes): TGuid; static; overload;
    class function Create(A: LongInt; B, C: SmallInt; D, E, F, G, H, I, J, K: Byte): TGuid; static; overload;
    class function Create(A: LongWord; B, C: Word; D, E, F, G, H, I, J, K: Byte): TGuid; static; overload;
    class function NewGuid: TGuid; static;
    function ToByteArray(Order: TEndian = CPUEndian): TBytes;
    function ToString(SkipBrackets: Boolean = False): AnsiString;
  end;
