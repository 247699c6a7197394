{ Rectangles of whole numbers. }

function Rect(Left, Top, Right, Bottom: LongInt): TRect;
begin
  Result.TopLeft := Point(Left, Top);
  Result.BottomRight := Point(Right, Bottom);
end;

function Bounds(Left, Top, Width, Height: LongInt): TRect;
begin
  Result := Rect(Left, Top, Left + Width, Top + Height);
end;

function Size(const Area: TRect): TSize;
begin
  Result := Size(Area.Width, Area.Height);
end;

function CenterPoint(const Area: TRect): TPoint;
begin
  with Area do
    Result := Point(SarInt64(Int64(Left) + Right), SarInt64(Int64(Top) + Bottom));
end;

function EqualRect(const A, B: TRect): Boolean;
begin
  Result := (A.TopLeft = B.TopLeft) and (A.BottomRight = B.BottomRight);
end;

function IsRectEmpty(const Area: TRect): Boolean;
begin
  Result := (Area.Right <= Area.Left) or (Area.Bottom <= Area.Top);
end;

function PtInRect(const Area: TRect; const P: TPoint): Boolean;
begin
  Result := (P.X >= Area.Left) and (P.X < Area.Right) and (P.Y >= Area.Top) and (P.Y < Area.Bottom);
end;

function ZeroIfEmpty(const Area: TRect): TRect;
begin
  if IsRectEmpty(Area) then
    Result := TRect.Empty
  else
    Result := Area;
end;

{ The least rectangle whose edges are outside those of both. }
function Hull(const A, B: TRect): TRect;
begin
  Result := Rect(Min(A.Left, B.Left), Min(A.Top, B.Top), Max(A.Right, B.Right), Max(A.Bottom, B.Bottom));
end;

function IntersectRect(var Area: TRect; const A, B: TRect): Boolean;
begin
  Area := A * B;
  Result := not IsRectEmpty(Area);
end;

function UnionRect(var Area: TRect; const A, B: TRect): Boolean;
begin
  Area := A + B;
  Result := not IsRectEmpty(Area);
end;

function OffsetRect(var Area: TRect; DX, DY: LongInt): Boolean;
begin
  Result := @Area <> nil;
  if Result then
    Area.Offset(DX, DY);
end;

function InflateRect(var Area: TRect; DX, DY: LongInt): Boolean;
begin
  Result := @Area <> nil;
  if Result then
    Area.Inflate(DX, DY);
end;

function TRect.GetWidth: LongInt;
begin
  Result := Right - Left;
end;

function TRect.GetHeight: LongInt;
begin
  Result := Bottom - Top;
end;

function TRect.GetSize: TSize;
begin
  Result := Types.Size(Self);
end;

function TRect.GetLocation: TPoint;
begin
  Result := TopLeft;
end;

procedure TRect.SetWidth(Value: LongInt);
begin
  Right := Left + Value;
end;

procedure TRect.SetHeight(Value: LongInt);
begin
  Bottom := Top + Value;
end;

procedure TRect.SetSize(Value: TSize);
begin
  Self := Bounds(Left, Top, Value.Width, Value.Height);
end;

constructor TRect.Create(Origin: TPoint);
begin
  Self := Bounds(Origin.X, Origin.Y, 0, 0);
end;

constructor TRect.Create(Origin: TPoint; AWidth, AHeight: LongInt);
begin
  Self := Bounds(Origin.X, Origin.Y, AWidth, AHeight);
end;

constructor TRect.Create(ALeft, ATop, ARight, ABottom: LongInt);
begin
  Self := Rect(ALeft, ATop, ARight, ABottom);
end;

constructor TRect.Create(First, Last: TPoint; Normalize: Boolean);
begin
  Self := TRect.Create(Rect(First.X, First.Y, Last.X, Last.Y), Normalize);
end;

constructor TRect.Create(Other: TRect; Normalize: Boolean);
begin
  Self := Other;
  if Normalize then
    NormalizeRect;
end;

class function TRect.Empty: TRect;
begin
  Result := Rect(0, 0, 0, 0);
end;

class function TRect.Intersect(A, B: TRect): TRect;
begin
  Result := ZeroIfEmpty(Rect(Max(A.Left, B.Left), Max(A.Top, B.Top), Min(A.Right, B.Right), Min(A.Bottom, B.Bottom)));
end;

class function TRect.Union(A, B: TRect): TRect;
begin
  Result := ZeroIfEmpty(Hull(A, B));
end;

class function TRect.Union(const Points: array of TPoint): TRect;
var
  P: TPoint;
begin
  if Length(Points) = 0 then
    Exit(Empty);
  Result := TRect.Create(Points[0]);
  for P in Points do
    Result := Hull(Result, TRect.Create(P));
end;

function TRect.IsEmpty: Boolean;
begin
  Result := IsRectEmpty(Self);
end;

function TRect.Contains(P: TPoint): Boolean;
begin
  Result := PtInRect(Self, P);
end;

function TRect.Contains(Other: TRect): Boolean;
begin
  Result := Hull(Self, Other) = Self;
end;

function TRect.IntersectsWith(Other: TRect): Boolean;
begin
  Result := (Left < Other.Right) and (Other.Left < Right) and (Top < Other.Bottom) and (Other.Top < Bottom);
end;

function TRect.CenterPoint: TPoint;
begin
  Result := Point(Left + Width div 2, Top + Height div 2);
end;

procedure TRect.NormalizeRect;
begin
  Self := Union([TopLeft, BottomRight]);
end;

procedure TRect.Intersect(Other: TRect);
begin
  Self := Self * Other;
end;

procedure TRect.Union(Other: TRect);
begin
  Self := Self + Other;
end;

procedure TRect.Offset(DX, DY: LongInt);
begin
  Inflate(-DX, -DY, DX, DY);
end;

procedure TRect.Offset(Step: TPoint);
begin
  Offset(Step.X, Step.Y);
end;

procedure TRect.SetLocation(X, Y: LongInt);
begin
  Offset(X - Left, Y - Top);
end;

procedure TRect.SetLocation(P: TPoint);
begin
  Offset(P - TopLeft);
end;

procedure TRect.Inflate(DX, DY: LongInt);
begin
  Inflate(DX, DY, DX, DY);
end;

procedure TRect.Inflate(DLeft, DTop, DRight, DBottom: LongInt);
begin
  Self := Rect(Left - DLeft, Top - DTop, Right + DRight, Bottom + DBottom);
end;

{ The strip along one side. }
function TRect.SplitRect(Side: TSplitRectType; Extent: LongInt): TRect;
begin
  Result := Self;
  case Side of
    srLeft: Result.Right := Left + Extent;
    srRight: Result.Left := Right - Extent;
    srTop: Result.Bottom := Top + Extent;
    srBottom: Result.Top := Bottom - Extent;
  end;
end;

function TRect.SplitRect(Side: TSplitRectType; Share: Double): TRect;
begin
  if Side in [srLeft, srRight] then
    Result := SplitRect(Side, LongInt(Trunc(Share * Width)))
  else
    Result := SplitRect(Side, LongInt(Trunc(Share * Height)));
end;

class operator TRect.=(A, B: TRect): Boolean;
begin
  Result := EqualRect(A, B);
end;

class operator TRect.<>(A, B: TRect): Boolean;
begin
  Result := not EqualRect(A, B);
end;

class operator TRect.+(A, B: TRect): TRect;
begin
  Result := Union(A, B);
end;

class operator TRect.*(A, B: TRect): TRect;
begin
  Result := Intersect(A, B);
end;
