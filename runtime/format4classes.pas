{ Classes as snapshots of formats 2 to 4 know it. Their own classes descend from these, field for field and slot for slot,
  so nothing here may change. Only the migration in passes/driver/snapshots/format-4/ names this unit. }
unit Format4Classes;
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
{$I format4/list-class.inc}
{$define TSomeList := TFPList}{$define TSomeEnumerator := TFPListEnumerator}{$undef NOTIFIES}
{$I format4/list-class.inc}

{$I format4/string-classes.inc}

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

{$I format4/points.inc}
{$I format4/indices.inc}

{$define TSomeList := TList}{$define TSomeEnumerator := TListEnumerator}{$define NOTIFIES}
{$I format4/list.inc}
{$I format4/list-sets.inc}
{$define TSomeList := TFPList}{$define TSomeEnumerator := TFPListEnumerator}{$undef NOTIFIES}
{$I format4/list.inc}
{$I format4/list-sets.inc}

{$I format4/strings.inc}
{$I format4/strings-search.inc}
{$I format4/strings-as-text.inc}
{$I format4/strings-as-file.inc}
{$I format4/string-list.inc}
{$I format4/string-list-order.inc}

end.
