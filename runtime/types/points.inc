{ Points and sizes of whole numbers. }

function Point(X, Y: LongInt): TPoint;
begin
  Result.X := X;
  Result.Y := Y;
end;

function Size(Width, Height: LongInt): TSize;
begin
  Result.cx := Width;
  Result.cy := Height;
end;

constructor TSize.Create(AWidth, AHeight: LongInt);
begin
  Self := Size(AWidth, AHeight);
end;

constructor TSize.Create(Other: TSize);
begin
  Self := Other;
end;

function TSize.Add(const Other: TSize): TSize;
begin
  Result := Size(cx + Other.cx, cy + Other.cy);
end;

function TSize.Subtract(const Other: TSize): TSize;
begin
  Result := Size(cx - Other.cx, cy - Other.cy);
end;

function TSize.Distance(const Other: TSize): Double;
begin
  Result := Point(cx, cy).Distance(Point(Other.cx, Other.cy));
end;

function TSize.IsZero: Boolean;
begin
  Result := (cx = 0) and (cy = 0);
end;

class operator TSize.=(const A, B: TSize): Boolean;
begin
  Result := (A.cx = B.cx) and (A.cy = B.cy);
end;

class operator TSize.<>(const A, B: TSize): Boolean;
begin
  Result := not (A = B);
end;

class operator TSize.+(const A, B: TSize): TSize;
begin
  Result := A.Add(B);
end;

class operator TSize.-(const A, B: TSize): TSize;
begin
  Result := A.Subtract(B);
end;

constructor TPoint.Create(AX, AY: LongInt);
begin
  Self := Point(AX, AY);
end;

constructor TPoint.Create(Other: TPoint);
begin
  Self := Other;
end;

class function TPoint.Zero: TPoint;
begin
  Result := Point(0, 0);
end;

class function TPoint.PointInCircle(const P, Center: TPoint; Radius: LongInt): Boolean;
begin
  Result := P.Distance(Center) <= Radius;
end;

function TPoint.Add(const Other: TPoint): TPoint;
begin
  Result := Point(X + Other.X, Y + Other.Y);
end;

function TPoint.Subtract(const Other: TPoint): TPoint;
begin
  Result := Point(X - Other.X, Y - Other.Y);
end;

function TPoint.Distance(const Other: TPoint): Extended;
var
  DX, DY: Extended;
begin
  DX := Int64(Other.X) - X;
  DY := Int64(Other.Y) - Y;
  Result := Sqrt(Sqr(DX) + Sqr(DY));
end;

function TPoint.IsZero: Boolean;
begin
  Result := (X = 0) and (Y = 0);
end;

procedure TPoint.SetLocation(const P: TPoint);
begin
  Self := P;
end;

procedure TPoint.SetLocation(AX, AY: LongInt);
begin
  Self := Point(AX, AY);
end;

procedure TPoint.Offset(const Step: TPoint);
begin
  Self := Add(Step);
end;

procedure TPoint.Offset(DX, DY: LongInt);
begin
  Offset(Point(DX, DY));
end;

class operator TPoint.=(const A, B: TPoint): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

class operator TPoint.<>(const A, B: TPoint): Boolean;
begin
  Result := not (A = B);
end;

class operator TPoint.+(const A, B: TPoint): TPoint;
begin
  Result := A.Add(B);
end;

class operator TPoint.-(const A, B: TPoint): TPoint;
begin
  Result := A.Subtract(B);
end;

class operator TPoint.:=(const P: TSmallPoint): TPoint;
begin
  Result := Point(P.X, P.Y);
end;

class operator TPoint.Explicit(const P: TPoint): TSmallPoint;
begin
  Result.X := P.X;
  Result.Y := P.Y;
end;
