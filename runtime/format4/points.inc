{ Makers of Types' points and rectangles, for programs that do not name that unit. }

function Point(X, Y: LongInt): TPoint;
begin
  Result := Types.Point(X, Y);
end;

function SmallPoint(X, Y: SmallInt): TSmallPoint;
begin
  Result := TSmallPoint(Point(X, Y));
end;

function Rect(Left, Top, Right, Bottom: LongInt): TRect;
begin
  Result := Types.Rect(Left, Top, Right, Bottom);
end;

function Bounds(Left, Top, Width, Height: LongInt): TRect;
begin
  Result := Types.Bounds(Left, Top, Width, Height);
end;

function PointsEqual(const A, B: TPoint): Boolean;
begin
  Result := A = B;
end;

function PointsEqual(const A, B: TSmallPoint): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

function InvalidPoint(X, Y: LongInt): Boolean;
begin
  Result := (X = -1) and (Y = -1);
end;

function InvalidPoint(const P: TPoint): Boolean;
begin
  Result := InvalidPoint(P.X, P.Y);
end;

function InvalidPoint(const P: TSmallPoint): Boolean;
begin
  Result := InvalidPoint(P.X, P.Y);
end;
