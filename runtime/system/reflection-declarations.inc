{ What programs that look into classes and types use, besides TObject's methods and unit TypInfo. }

type
  { A class's table by fpc's names, though not at its offsets. What fpc keeps in the table and we beside it is a function. }
  PVmt = ^TVmt;
  PPVmt = ^PVmt;
  TVmt = record
    vParent: PVmt;
    vInstanceSize: SizeInt;
    vClassName: PShortString;
    function vTypeInfo: Pointer;
    function vMethodTable: Pointer;
    function vFieldTable: Pointer;
    function vMsgStrPtr: PStringMessageTable;
  end;

{ For a value whose type is known only by its TypeInfo. }
procedure InitializeArray(First, TypeInfo: Pointer; Count: SizeInt);
procedure FinalizeArray(First, TypeInfo: Pointer; Count: SizeInt);
procedure CopyArray(Target, Source, TypeInfo: Pointer; Count: SizeInt);
procedure DynArraySetLength(var Handle: Pointer; TypeInfo: Pointer; Dimensions: SizeInt; Lengths: PSizeInt);
procedure DynArrayClear(var Handle: Pointer; TypeInfo: Pointer);
function DynArraySize(Handle: Pointer): SizeInt;
function DynArrayDim(TypeInfo: Pointer): LongInt;
function DynArrayBounds(Handle, TypeInfo: Pointer): TBoundArray;
function IsDynArrayRectangular(Handle, TypeInfo: Pointer): Boolean;
function DynArrayIndex(Handle: Pointer; const Indices: array of SizeInt; TypeInfo: Pointer): Pointer;
