{ The methods that a reader's driver supplies. The macro Supplied makes them abstract, or overrides them. }

function NextValue: TValueType; Supplied;
function ReadValue: TValueType; Supplied;
procedure BeginRootComponent; Supplied;
procedure BeginComponent(var Flags: TFilerFlags; var ChildPos: LongInt; var NameOfClass, Name: string); Supplied;
function BeginProperty: string; Supplied;
procedure Read(var Buffer; Count: LongInt); Supplied;
procedure ReadBinary(const Target: TMemoryStream); Supplied;
function ReadFloat: Extended; Supplied;
function ReadSingle: Single; Supplied;
function ReadDate: TDateTime; Supplied;
function ReadCurrency: Currency; Supplied;
function ReadIdent(Kind: TValueType): string; Supplied;
function ReadInt8: ShortInt; Supplied;
function ReadInt16: SmallInt; Supplied;
function ReadInt32: LongInt; Supplied;
function ReadInt64: Int64; Supplied;
function ReadSet(EnumType: Pointer): LongInt; Supplied;
procedure ReadSignature; Supplied;
function ReadStr: string; Supplied;
function ReadString(Kind: TValueType): string; Supplied;
function ReadWideString: WideString; Supplied;
function ReadUnicodeString: UnicodeString; Supplied;
procedure SkipComponent(FromHeading: Boolean); Supplied;
procedure SkipValue; Supplied;
