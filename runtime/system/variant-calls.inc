{ What System lends to SysUtils and Variants. }

type
  TVariantFailure = (vfMissingParameter, vfMismatchedType, vfBadVarType, vfOverflowed, vfBadIndex, vfLockedArray, vfNotImplemented,
    vfNoMemory, vfBadArgument, vfUnexpected);

const
  { COM's codes. }
  CodeOfVariantFailure: array[TVariantFailure] of HResult = (HResult($80020004), HResult($80020005), HResult($80020008),
    HResult($8002000A), HResult($8002000B), HResult($8002000D), E_NotImpl, HResult($8007000E), HResult($80070057),
    E_Unexpected);
  TextOfVariantFailure: array[TVariantFailure] of AnsiString = ('Variant Parameter not found',
    'Invalid variant type cast', 'Invalid variant type', 'Variant overflow', 'Variant array bounds error',
    'Variant array locked', 'Operation not supported', 'Out of memory', 'Invalid argument', 'Unexpected variant error');

var
  { Variants sets this, so that Format links none of it. }
  VariantAsText: function(constref V: Variant): AnsiString;

{ The value at an address starts or stops owning what it refers to. To retain an array is to copy it. }
procedure RetainVarValue(VType: TVarType; Value: Pointer);
procedure ReleaseVarValue(VType: TVarType; Value: Pointer);
{ For a function's result, which is its caller's variable and may still hold a value. }
function EmptiedVariant(var V: Variant): PVarData;
function VarArrayLength(A: PVarArray): SizeInt;
