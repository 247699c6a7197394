{ Lists of pointers and of strings. }
unit Classes;
{$mode objfpc}{$modeswitch nestedprocvars}{$H+}{$R-}{$Q-}{$macro on}

interface

uses
  SysUtils, Types;

const
  MaxListSize = MaxInt div 16;
  dupIgnore = Types.dupIgnore;
  dupAccept = Types.dupAccept;
  dupError = Types.dupError;

type
  TDuplicates = Types.TDuplicates;
  TPoint = Types.TPoint;
  TSmallPoint = Types.TSmallPoint;
  TRect = Types.TRect;

  EListError = class(Exception);
  EStringListError = class(Exception);
  EStreamError = class(Exception);
  EFOpenError = class(EStreamError);
  EFCreateError = class(EStreamError);

  TNotifyEvent = procedure(Sender: TObject) of object;

  TPersistent = class
  end;

  PPointerList = ^TPointerList;
  TPointerList = array[0..MaxListSize - 1] of Pointer;
  TListSortCompare = function(A, B: Pointer): LongInt;
  TListNotification = (lnAdded, lnExtracted, lnDeleted);
  TListAssignOp = (laCopy, laAnd, laOr, laXor, laSrcUnique, laDestUnique);

{ The two lists of pointers are unrelated classes, made from one text. Only TList lets a descendant hear of changes. }
{$define TSomeList := TList}{$define TSomeEnumerator := TListEnumerator}{$define NOTIFIES}
{$I classes/list-class.inc}
{$define TSomeList := TFPList}{$define TSomeEnumerator := TFPListEnumerator}{$undef NOTIFIES}
{$I classes/list-class.inc}

{$I classes/string-classes.inc}

function Point(X, Y: LongInt): TPoint;
function SmallPoint(X, Y: SmallInt): TSmallPoint;
function Rect(Left, Top, Right, Bottom: LongInt): TRect;
function Bounds(Left, Top, Width, Height: LongInt): TRect;
function PointsEqual(const A, B: TPoint): Boolean;
function PointsEqual(const A, B: TSmallPoint): Boolean;
function InvalidPoint(X, Y: LongInt): Boolean;
function InvalidPoint(const P: TPoint): Boolean;
function InvalidPoint(const P: TSmallPoint): Boolean;

implementation

{$I classes/points.inc}
{$I classes/indices.inc}

{$define TSomeList := TList}{$define TSomeEnumerator := TListEnumerator}{$define NOTIFIES}
{$I classes/list.inc}
{$I classes/list-sets.inc}
{$define TSomeList := TFPList}{$define TSomeEnumerator := TFPListEnumerator}{$undef NOTIFIES}
{$I classes/list.inc}
{$I classes/list-sets.inc}

{$I classes/strings.inc}
{$I classes/strings-search.inc}
{$I classes/strings-as-text.inc}
{$I classes/strings-as-file.inc}
{$I classes/string-list.inc}
{$I classes/string-list-order.inc}

end.
