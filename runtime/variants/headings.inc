{ What programs use by name. }

type
  EVariantArrayCreateError = class(EVariantError);
  EVariantArrayLockedError = class(EVariantError);
  EVariantBadIndexError = class(EVariantError);
  EVariantBadVarTypeError = class(EVariantError);
  EVariantDispatchError = class(EVariantError);
  EVariantInvalidArgError = class(EVariantError);
  EVariantInvalidOpError = class(EVariantError);
  EVariantInvalidNullOpError = class(EVariantInvalidOpError);
  EVariantNotAnArrayError = class(EVariantError);
  EVariantNotImplError = class(EVariantError);
  EVariantOutOfMemoryError = class(EVariantError);
  EVariantOverflowError = class(EVariantError);
  EVariantRangeCheckError = class(EVariantOverflowError);
  EVariantParamNotFoundError = class(EVariantError);
  EVariantTypeCastError = class(EVariantError);
  EVariantUnexpectedError = class(EVariantError);

  TVariantRelationship = (vrEqual, vrLessThan, vrGreaterThan, vrNotEqual);
  TVarCompareResult = (crLessThan, crEqual, crGreaterThan);
  TNullCompareRule = (ncrError, ncrStrict, ncrLoose);
  TBooleanToStringRule = (bsrAsIs, bsrLower, bsrUpper);
  TVarDataArray = array of TVarData;

const
  OrdinalVarTypes = [varSmallInt, varInteger, varBoolean, varShortInt, varByte, varWord, varLongWord, varInt64, varQWord];
  FloatVarTypes = [varSingle, varDouble, varCurrency, varDecimal];
  CMaxNumberOfCustomVarTypes = $EFF;
  CMinVarType = $100;
  CMaxVarType = CMinVarType + CMaxNumberOfCustomVarTypes;
  CIncVarType = $F;
  CFirstUserType = CMinVarType + CIncVarType;
  VarOpAsText: array[TVarOp] of AnsiString = ('+', '-', '*', '/', 'div', 'mod', 'shl', 'shr', 'and', 'or', 'xor', '',
    '-', 'not', '=', '<>', '<', '<=', '>', '>=', '**');

var
  EmptyParam: OleVariant;
  NullEqualityRule: TNullCompareRule = ncrLoose;
  NullMagnitudeRule: TNullCompareRule = ncrLoose;
  NullStrictConvert: Boolean = True;
  NullAsStringValue: AnsiString;

function Unassigned: Variant;
function Null: Variant;
procedure VarClear(var V: Variant); overload;
procedure VarClear(var V: OleVariant); overload;
function FindVarData(constref V: Variant): PVarData;

function VarType(const V: Variant): TVarType;
function VarTypeDeRef(const V: Variant): TVarType; overload;
function VarTypeDeRef(const V: TVarData): TVarType; overload;
function VarTypeAsText(const AType: TVarType): AnsiString;
function VarIsType(const V: Variant; AVarType: TVarType): Boolean; overload;
function VarIsType(const V: Variant; const AVarTypes: array of TVarType): Boolean; overload;
function VarIsByRef(const V: Variant): Boolean;
function VarIsEmpty(const V: Variant): Boolean;
procedure VarCheckEmpty(const V: Variant);
function VarIsNull(const V: Variant): Boolean;
function VarIsClear(const V: Variant): Boolean;
function VarIsCustom(const V: Variant): Boolean;
function VarIsOrdinal(const V: Variant): Boolean;
function VarIsFloat(const V: Variant): Boolean;
function VarIsNumeric(const V: Variant): Boolean;
function VarIsStr(const V: Variant): Boolean;
function VarIsBool(const V: Variant): Boolean;
function VarIsError(const V: Variant; out AResult: HResult): Boolean; overload;
function VarIsError(const V: Variant): Boolean; overload;
function VarAsError(AResult: HResult): Variant;
function VarIsEmptyParam(const V: Variant): Boolean;
procedure SetClearVarToEmptyParam(var V: TVarData);
function VarSupports(const V: Variant; const IID: TGuid; out Intf): Boolean; overload;
function VarSupports(const V: Variant; const IID: TGuid): Boolean; overload;

function VarAsType(const V: Variant; AVarType: TVarType): Variant;
procedure VarCast(var Dest: Variant; const Source: Variant; AVarType: LongInt);
function VarToStr(const V: Variant): AnsiString;
function VarToStrDef(const V: Variant; const ADefault: AnsiString): AnsiString;
function VarToWideStr(const V: Variant): WideString;
function VarToWideStrDef(const V: Variant; const ADefault: WideString): WideString;
function VarToUnicodeStr(const V: Variant): UnicodeString;
function VarToUnicodeStrDef(const V: Variant; const ADefault: UnicodeString): UnicodeString;
function VarToDateTime(const V: Variant): TDateTime;
function VarFromDateTime(const DateTime: TDateTime): Variant;

function VarSameValue(const A, B: Variant): Boolean;
function VarCompareValue(const A, B: Variant): TVariantRelationship;
function VarInRange(const AValue, AMin, AMax: Variant): Boolean;
function VarEnsureRange(const AValue, AMin, AMax: Variant): Variant;

function VarArrayCreate(const Bounds: array of SizeInt; AVarType: TVarType): Variant; overload;
function VarArrayCreate(const Bounds: PVarArrayBoundArray; Dims: SizeInt; AVarType: TVarType): Variant; overload;
function VarArrayOf(const Values: array of Variant): Variant;
function VarArrayRef(constref A: Variant): Variant;
function VarArrayAsPSafeArray(const A: Variant): PVarArray;
function VarArrayDimCount(const A: Variant): LongInt;
function VarArrayLowBound(const A: Variant; Dim: LongInt): LongInt;
function VarArrayHighBound(const A: Variant; Dim: LongInt): LongInt;
function VarArrayLock(const A: Variant): Pointer;
procedure VarArrayUnlock(const A: Variant);
procedure VarArrayRedim(var A: Variant; HighBound: SizeInt);
function VarArrayGet(const A: Variant; const Indices: array of LongInt): Variant;
procedure VarArrayPut(var A: Variant; const Value: Variant; const Indices: array of LongInt);
function VarIsArray(const A: Variant; AResolveByRef: Boolean = True): Boolean;
function VarTypeIsValidArrayType(const AVarType: TVarType): Boolean;
function VarTypeIsValidElementType(const AVarType: TVarType): Boolean;

procedure VarCastError; overload;
procedure VarCastError(const ASourceType, ADestType: TVarType); overload;
procedure VarCastErrorOle(const ASourceType: TVarType);
procedure VarInvalidOp; overload;
procedure VarInvalidOp(const ALeft, ARight: TVarType; AOpCode: TVarOp); overload;
procedure VarInvalidOp(const ARight: TVarType; AOpCode: TVarOp); overload;
procedure VarInvalidNullOp;
procedure VarBadTypeError;
procedure VarOverflowError; overload;
procedure VarOverflowError(const ASourceType, ADestType: TVarType); overload;
procedure VarBadIndexError;
procedure VarArrayLockedError;
procedure VarNotImplError;
procedure VarOutOfMemoryError;
procedure VarInvalidArgError; overload;
procedure VarInvalidArgError(AType: TVarType); overload;
procedure VarUnexpectedError;
procedure VarRangeCheckError(const AType: TVarType); overload;
procedure VarRangeCheckError(const ASourceType, ADestType: TVarType); overload;
procedure VarArrayCreateError;
procedure VarResultCheck(AResult: HResult); overload;
procedure VarResultCheck(AResult: HResult; ASourceType, ADestType: TVarType); overload;
