{ Names for common dynamic arrays, and points, sizes and rectangles. }
unit Types;
{$mode objfpc}{$modeswitch advancedrecords}{$H+}{$R-}{$Q-}

interface

type
  TBooleanDynArray = array of Boolean;
  TShortIntDynArray = array of ShortInt;
  TSmallIntDynArray = array of SmallInt;
  TIntegerDynArray = array of LongInt;
  TInt64DynArray = array of Int64;
  TByteDynArray = array of Byte;
  TWordDynArray = array of Word;
  TCardinalDynArray = array of Cardinal;
  TLongWordDynArray = array of LongWord;
  TQWordDynArray = array of QWord;
  TSingleDynArray = array of Single;
  TDoubleDynArray = array of Double;
  TExtendedDynArray = array of Extended;
  TCompDynArray = array of Comp;
  TCurrencyArray = array of Currency;
  TPointerDynArray = array of Pointer;
  TObjectDynArray = array of TObject;
  TStringDynArray = array of AnsiString;
  TWideStringDynArray = array of WideString;

  TDirection = (FromBeginning, FromEnd);
  TDuplicates = (dupIgnore, dupAccept, dupError);
  TValueRelationship = -1..1;
  TListCallback = procedure(Item, Argument: Pointer) of object;
  TListStaticCallback = procedure(Item, Argument: Pointer);

  { Windows' names }
  DWord = System.DWord;
  PByte = System.PByte;
  PSmallInt = System.PSmallInt;
  PLongInt = System.PLongInt;
  PDWord = ^DWord;
  PDouble = System.PDouble;
  LargeInt = Int64;
  LargeUInt = QWord;
  LARGE_INT = LargeInt;
  LARGE_UINT = LargeUInt;
  PLargeInt = ^LargeInt;
  PLargeUInt = ^LargeUInt;
  TOleChar = WideChar;
  POleStr = PWideChar;
  PPOleStr = ^POleStr;
  TCLSID = TGuid;
  PCLSID = PGuid;
  TFileTime = packed record
    dwLowDateTime, dwHighDateTime: DWord;
  end;
  FILETIME = TFileTime;
  _FILETIME = TFileTime;
  PFileTime = ^TFileTime;

const
  GUID_NULL: TGuid = '{00000000-0000-0000-0000-000000000000}';

{$I types/shapes.inc}

function Point(X, Y: LongInt): TPoint; inline;
function Size(Width, Height: LongInt): TSize; inline;
function Size(const Area: TRect): TSize;
function Rect(Left, Top, Right, Bottom: LongInt): TRect; inline;
function Bounds(Left, Top, Width, Height: LongInt): TRect;
function CenterPoint(const Area: TRect): TPoint;
function EqualRect(const A, B: TRect): Boolean;
function IsRectEmpty(const Area: TRect): Boolean;
function PtInRect(const Area: TRect; const P: TPoint): Boolean;

{ These give False, and all zeros, where the result is empty. }
function IntersectRect(var Area: TRect; const A, B: TRect): Boolean;
function UnionRect(var Area: TRect; const A, B: TRect): Boolean;

{ These give False where Area is nil^. }
function OffsetRect(var Area: TRect; DX, DY: LongInt): Boolean;
function InflateRect(var Area: TRect; DX, DY: LongInt): Boolean;

implementation

{ As in fpc, this brings SysUtils, which turns run-time errors into exceptions. }
uses
  Math;

{$I types/points.inc}
{$I types/rectangles.inc}
{$I types/real-shapes.inc}

end.
