{ The declarations of points, sizes and rectangles. A rectangle holds its left and top edges, but not the other two. }

type
  TSmallPoint = record
    X, Y: SmallInt;
  end;
  PSmallPoint = ^TSmallPoint;

  TSize = record
    cx, cy: LongInt;
    constructor Create(AWidth, AHeight: LongInt); overload;
    constructor Create(Other: TSize); overload;
    function Add(const Other: TSize): TSize;
    function Subtract(const Other: TSize): TSize;
    function Distance(const Other: TSize): Double;
    function IsZero: Boolean;
    class operator =(const A, B: TSize): Boolean;
    class operator <>(const A, B: TSize): Boolean;
    class operator +(const A, B: TSize): TSize;
    class operator -(const A, B: TSize): TSize;
    property Width: LongInt read cx write cx;
    property Height: LongInt read cy write cy;
  end;
  PSize = ^TSize;
  tagSIZE = TSize;

  TPoint = record
    X, Y: LongInt;
    constructor Create(AX, AY: LongInt); overload;
    constructor Create(Other: TPoint); overload;
    class function Zero: TPoint; static;
    class function PointInCircle(const P, Center: TPoint; Radius: LongInt): Boolean; static;
    function Add(const Other: TPoint): TPoint;
    function Subtract(const Other: TPoint): TPoint;
    function Distance(const Other: TPoint): Extended;
    function IsZero: Boolean;
    procedure SetLocation(const P: TPoint);
    procedure SetLocation(AX, AY: LongInt);
    procedure Offset(const Step: TPoint);
    procedure Offset(DX, DY: LongInt);
    class operator =(const A, B: TPoint): Boolean;
    class operator <>(const A, B: TPoint): Boolean;
    class operator +(const A, B: TPoint): TPoint;
    class operator -(const A, B: TPoint): TPoint;
    class operator :=(const P: TSmallPoint): TPoint;
    class operator Explicit(const P: TPoint): TSmallPoint;
  end;
  PPoint = ^TPoint;
  tagPOINT = TPoint;

  TArray4IntegerType = array[0..3] of LongInt;
  TSplitRectType = (srLeft, srRight, srTop, srBottom);

  TRect = record
  private
    function GetWidth: LongInt;
    function GetHeight: LongInt;
    function GetSize: TSize;
    function GetLocation: TPoint;
    procedure SetWidth(Value: LongInt);
    procedure SetHeight(Value: LongInt);
    procedure SetSize(Value: TSize);
  public
    constructor Create(Origin: TPoint); overload;
    constructor Create(Origin: TPoint; AWidth, AHeight: LongInt); overload;
    constructor Create(ALeft, ATop, ARight, ABottom: LongInt); overload;
    constructor Create(First, Last: TPoint; Normalize: Boolean = False); overload;
    constructor Create(Other: TRect; Normalize: Boolean = False); overload;
    class function Empty: TRect; static;
    class function Intersect(A, B: TRect): TRect; static;
    class function Union(A, B: TRect): TRect; static;
    class function Union(const Points: array of TPoint): TRect; static;
    function IsEmpty: Boolean;
    function Contains(P: TPoint): Boolean;
    function Contains(Other: TRect): Boolean;
    function IntersectsWith(Other: TRect): Boolean;
    function CenterPoint: TPoint;
    procedure NormalizeRect;
    procedure Intersect(Other: TRect);
    procedure Union(Other: TRect);
    procedure Offset(DX, DY: LongInt);
    procedure Offset(Step: TPoint);
    procedure SetLocation(X, Y: LongInt);
    procedure SetLocation(P: TPoint);
    procedure Inflate(DX, DY: LongInt);
    procedure Inflate(DLeft, DTop, DRight, DBottom: LongInt);
    function SplitRect(Side: TSplitRectType; Extent: LongInt): TRect;
    function SplitRect(Side: TSplitRectType; Share: Double): TRect;
    class operator =(A, B: TRect): Boolean;
    class operator <>(A, B: TRect): Boolean;
    class operator +(A, B: TRect): TRect;
    class operator *(A, B: TRect): TRect;
    property Width: LongInt read GetWidth write SetWidth;
    property Height: LongInt read GetHeight write SetHeight;
    property Size: TSize read GetSize write SetSize;
    property Location: TPoint read GetLocation write SetLocation;
    case LongInt of
      0: (Left, Top, Right, Bottom: LongInt);
      1: (TopLeft, BottomRight: TPoint);
      2: (Vector: TArray4IntegerType);
  end;
  PRect = ^TRect;

  TPointF = record
    X, Y: Single;
    class function Create(AX, AY: Single): TPointF; static; overload;
    class function Create(const P: TPoint): TPointF; static; overload;
    function Add(const Other: TPoint): TPointF;
    function Add(const Other: TPointF): TPointF;
    function Subtract(const Other: TPoint): TPointF;
    function Subtract(const Other: TPointF): TPointF;
    function Scale(Factor: Single): TPointF;
    function DotProduct(const Other: TPointF): Single;
    function Distance(const Other: TPointF): Single;
    function Length: Single;
    function IsZero: Boolean;
    procedure SetLocation(const P: TPoint);
    procedure SetLocation(const P: TPointF);
    procedure SetLocation(AX, AY: LongInt);
    procedure Offset(const Step: TPoint);
    procedure Offset(const Step: TPointF);
    procedure Offset(DX, DY: LongInt);
    function Ceiling: TPoint;
    function Floor: TPoint;
    function Round: TPoint;
    function Truncate: TPoint;
    class operator =(const A, B: TPointF): Boolean;
    class operator <>(const A, B: TPointF): Boolean;
    class operator +(const A, B: TPointF): TPointF;
    class operator -(const A, B: TPointF): TPointF;
    class operator -(const P: TPointF): TPointF;
    class operator *(const A, B: TPointF): Single;
    class operator *(const P: TPointF; Factor: Single): TPointF;
    class operator *(Factor: Single; const P: TPointF): TPointF;
  end;

  TRectF = record
  private
    function GetWidth: Single;
    function GetHeight: Single;
    procedure SetWidth(Value: Single);
    procedure SetHeight(Value: Single);
  public
    function Union(const Other: TRectF): TRectF;
    procedure Offset(DX, DY: Single);
    property Width: Single read GetWidth write SetWidth;
    property Height: Single read GetHeight write SetHeight;
    case LongInt of
      0: (Left, Top, Right, Bottom: Single);
      1: (TopLeft, BottomRight: TPointF);
  end;
