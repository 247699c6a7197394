{ Points and rectangles of reals. }

class function TPointF.Create(AX, AY: Single): TPointF;
begin
  Result.X := AX;
  Result.Y := AY;
end;

class function TPointF.Create(const P: TPoint): TPointF;
begin
  Result := Create(P.X, P.Y);
end;

function TPointF.Add(const Other: TPoint): TPointF;
begin
  Result := Add(Create(Other));
end;

function TPointF.Add(const Other: TPointF): TPointF;
begin
  Result := Create(X + Other.X, Y + Other.Y);
end;

function TPointF.Subtract(const Other: TPoint): TPointF;
begin
  Result := Subtract(Create(Other));
end;

function TPointF.Subtract(const Other: TPointF): TPointF;
begin
  Result := Create(X - Other.X, Y - Other.Y);
end;

function TPointF.Scale(Factor: Single): TPointF;
begin
  Result := Create(X * Factor, Y * Factor);
end;

function TPointF.DotProduct(const Other: TPointF): Single;
begin
  Result := X * Other.X + Y * Other.Y;
end;

function TPointF.Distance(const Other: TPointF): Single;
begin
  Result := Subtract(Other).Length;
end;

function TPointF.Length: Single;
begin
  Result := Sqrt(DotProduct(Self));
end;

function TPointF.IsZero: Boolean;
begin
  Result := Self = Create(0, 0);
end;

procedure TPointF.SetLocation(const P: TPoint);
begin
  Self := Create(P);
end;

procedure TPointF.SetLocation(const P: TPointF);
begin
  Self := P;
end;

procedure TPointF.SetLocation(AX, AY: LongInt);
begin
  Self := Create(AX, AY);
end;

procedure TPointF.Offset(const Step: TPoint);
begin
  Self := Add(Step);
end;

procedure TPointF.Offset(const Step: TPointF);
begin
  Self := Add(Step);
end;

procedure TPointF.Offset(DX, DY: LongInt);
begin
  Offset(Point(DX, DY));
end;

function TPointF.Ceiling: TPoint;
begin
  Result := Point(Ceil(X), Ceil(Y));
end;

function TPointF.Floor: TPoint;
begin
  Result := Point(Math.Floor(X), Math.Floor(Y));
end;

function TPointF.Round: TPoint;
begin
  Result := Point(System.Round(X), System.Round(Y));
end;

function TPointF.Truncate: TPoint;
begin
  Result := Point(Trunc(X), Trunc(Y));
end;

class operator TPointF.=(const A, B: TPointF): Boolean;
begin
  Result := SameValue(A.X, B.X) and SameValue(A.Y, B.Y);
end;

class operator TPointF.<>(const A, B: TPointF): Boolean;
begin
  Result := not (A = B);
end;

class operator TPointF.+(const A, B: TPointF): TPointF;
begin
  Result := A.Add(B);
end;

class operator TPointF.-(const A, B: TPointF): TPointF;
begin
  Result := A.Subtract(B);
end;

class operator TPointF.-(const P: TPointF): TPointF;
begin
  Result := Create(-P.X, -P.Y);
end;

class operator TPointF.*(const A, B: TPointF): Single;
begin
  Result := A.DotProduct(B);
end;

class operator TPointF.*(const P: TPointF; Factor: Single): TPointF;
begin
  Result := P.Scale(Factor);
end;

class operator TPointF.*(Factor: Single; const P: TPointF): TPointF;
begin
  Result := P.Scale(Factor);
end;

function TRectF.GetWidth: Single;
begin
  Result := Right - Left;
end;

function TRectF.GetHeight: Single;
begin
  Result := Bottom - Top;
end;

procedure TRectF.SetWidth(Value: Single);
begin
  Right := Left + Value;
end;

procedure TRectF.SetHeight(Value: Single);
begin
  Bottom := Top + Value;
end;

function TRectF.Union(const Other: TRectF): TRectF;
begin
  Result.TopLeft := TPointF.Create(Min(Left, Other.Left), Min(Top, Other.Top));
  Result.BottomRight := TPointF.Create(Max(Right, Other.Right), Max(Bottom, Other.Bottom));
end;

procedure TRectF.Offset(DX, DY: Single);
begin
  TopLeft.Offset(TPointF.Create(DX, DY));
  BottomRight.Offset(TPointF.Create(DX, DY));
end;
