{ How a Variant is stored. System only copies and clears one; all else is in the unit Variants. }

const
  varEmpty = 0;
  varNull = 1;
  varSmallInt = 2;
  varInteger = 3;
  varSingle = 4;
  varDouble = 5;
  varCurrency = 6;
  varDate = 7;
  varOleStr = 8;
  varDispatch = 9;
  varError = 10;
  varBoolean = 11;
  varVariant = 12;
  varUnknown = 13;
  varDecimal = 14;
  varShortInt = 16;
  varByte = 17;
  varWord = 18;
  varLongWord = 19;
  varInt64 = 20;
  varQWord = 21;
  varWord64 = varQWord;
  varUInt64 = varQWord;
  varRecord = 36;
  varStrArg = $48;
  varUStrArg = $49;
  varString = $100;
  varAny = $101;
  varUString = $102;
  varTypeMask = $FFF;
  varArray = $2000;
  varByRef = $4000;

type
  TVarType = Word;
  TError = type LongInt;
  TVarOp = (opAdd, opSubtract, opMultiply, opDivide, opIntDivide, opModulus, opShiftLeft, opShiftRight, opAnd, opOr,
    opXor, opCompare, opNegate, opNot, opCmpEq, opCmpNe, opCmpLt, opCmpLe, opCmpGt, opCmpGe, opPower);

  PVarArrayBound = ^TVarArrayBound;
  TVarArrayBound = record
    ElementCount, LowBound: LongInt;
  end;
  PVarArrayBoundArray = ^TVarArrayBoundArray;
  TVarArrayBoundArray = array[0..0] of TVarArrayBound;
  PVarArrayCoorArray = ^TVarArrayCoorArray;
  TVarArrayCoorArray = array[0..0] of LongInt;

  { The bounds start with those of the last dimension, whose elements lie side by side. }
  PVarArray = ^TVarArray;
  TVarArray = record
    DimCount, Flags: Word;
    ElementSize, LockCount: LongInt;
    Data: Pointer;
    Bounds: TVarArrayBoundArray;
  end;

  PVarData = ^TVarData;
  TVarData = packed record
    VType: TVarType;
    case Byte of
      0: (Res1: Word;
        case Byte of
          0: (Res2, Res3: Word;
            case TVarType of
              varSmallInt: (VSmallInt: SmallInt);
              varInteger: (VInteger: LongInt);
              varSingle: (VSingle: Single);
              varDouble: (VDouble: Double);
              varCurrency: (VCurrency: Currency);
              varDate: (VDate: TDateTime);
              varOleStr: (VOleStr: PWideChar);
              varDispatch: (VDispatch: Pointer);
              varError: (VError: HResult);
              varBoolean: (VBoolean: WordBool);
              varUnknown: (VUnknown: Pointer);
              varShortInt: (VShortInt: ShortInt);
              varByte: (VByte: Byte);
              varWord: (VWord: Word);
              varLongWord: (VLongWord: LongWord);
              varInt64: (VInt64: Int64);
              varQWord: (VQWord: QWord);
              varDecimal: (VWord64: QWord);
              varRecord: (VRecord, PRecInfo: Pointer);
              varString: (VString: Pointer);
              varAny: (VAny: Pointer);
              varUString: (VUString: Pointer);
              varArray: (VArray: PVarArray);
              varByRef: (VPointer: Pointer));
          1: (VLongs: array[0..2] of LongInt));
      1: (VWords: array[0..6] of Word);
      2: (VBytes: array[0..13] of Byte);
  end;

  Variant = record
  private
    { A TVarData, but aligned. }
    Words: array[1..SizeOf(TVarData) div SizeOf(Int64)] of Int64;
    class operator Initialize(var V: Variant);
    class operator Finalize(var V: Variant);
    class operator AddRef(var V: Variant);
    class operator Copy(constref Source: Variant; var Target: Variant);
  end;
  PVariant = ^Variant;

  { A Variant that is only given the types which COM knows. }
  OleVariant = record
  private
    Value: Variant;
  end;
  POleVariant = ^OleVariant;

function Unassigned: Variant;
function Null: Variant;
