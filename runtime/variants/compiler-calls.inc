{ What the compiler turns conversions, operators and indices into. Only it and the runtime's units see these. }

{ `lower-variants` calls these by symbol. An integer or a Currency comes as the bits of an Int64. }
function VariantOfBits(Bits: Int64; VType: TVarType): Variant;
function VariantOfReal(X: Double; VType: TVarType): Variant;
function VariantOfBoolean(Truth: Boolean): Variant;
function VariantOfString(const S: AnsiString): Variant;
function VariantOfOleStr(const S: UnicodeString): Variant;
function VariantOfUnknown(const Handle: IUnknown): Variant;

function VariantToInt64(constref V: Variant): Int64;
function VariantToQWord(constref V: Variant): QWord;
function VariantToDouble(constref V: Variant): Double;
function VariantToDate(constref V: Variant): TDateTime;
function VariantToCurrency(constref V: Variant): Currency;
function VariantToBoolean(constref V: Variant): Boolean;
function VariantToString(constref V: Variant): AnsiString;
function VariantToOleStr(constref V: Variant): UnicodeString;
function VariantToUnknown(constref V: Variant): IUnknown;

function VariantUnary(Operation: TVarOp; constref V: Variant): Variant;
function VariantBinary(Operation: TVarOp; constref Left, Right: Variant): Variant;
function VariantCompare(Relation: TVarOp; constref Left, Right: Variant): Boolean;

{ `elaborate` calls these. The first character of an empty text is #0. }
function VariantToChar(const V: Variant): Char;
function VariantToWideChar(const V: Variant): WideChar;
function VariantToOle(const V: Variant): OleVariant;

{ A dynamic array of Depth dimensions, whose elements have Size bytes. ElementType is varEmpty if no array can hold them. }
function VariantOfArray(const Source; Depth: LongInt; ElementType: TVarType; Size: LongInt): Variant;
procedure VariantToArray(const V: Variant; out Target; Depth: LongInt; ElementType: TVarType; Size: LongInt);

procedure PutVariantElement(const A: Variant; const Indices: array of LongInt; const Value: Variant);
{ `A[I, J]` is VariantElement[A, [I, J]]. }
property VariantElement[const A: Variant; const Indices: array of LongInt]: Variant
  read VarArrayGet write PutVariantElement;
