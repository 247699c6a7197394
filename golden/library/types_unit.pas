{ Unit Types, and the names of it that Classes repeats. }
program types_unit;
{$mode objfpc}{$H+}
uses
  Types, Classes;

procedure Show(const P: TPoint);
begin
  Write(' (', P.X, ',', P.Y, ')');
end;

procedure Show(const P: TPointF);
begin
  Write(' (', P.X:0:3, ',', P.Y:0:3, ')');
end;

procedure Show(const R: TRect);
begin
  Write(' [', R.Left, ',', R.Top, ',', R.Right, ',', R.Bottom, ']');
end;

const
  Areas: array[0..4] of TRect = (
    (Left: 0; Top: 0; Right: 10; Bottom: 5), (Left: -7; Top: -3; Right: 2; Bottom: 4),
    (Left: 10; Top: 0; Right: 13; Bottom: 5), (Left: 3; Top: 3; Right: 3; Bottom: 3),
    (Left: 9; Top: 1; Right: -2; Bottom: -4));
var
  A, B, R: TRect;
  P: Classes.TPoint;
  Small: TSmallPoint;
  S: TSize;
  F, G: TPointF;
  Box, Other: TRectF;
  Side: TSplitRectType;
  Numbers: TIntegerDynArray;
  Names: TStringDynArray;
  Policy: Types.TDuplicates;
begin
  for A in Areas do
  begin
    Write(A.IsEmpty, IsRectEmpty(A), ' ', A.Width, ' ', Size(A).cy, ' ', A.Size.Width);
    Show(A.CenterPoint); Show(CenterPoint(A)); Show(TRect.Create(A, True));
    R := A; R.Inflate(1, 2, 3, 4); Show(R);
    R.Location := Point(5, 6); Show(R);
    R.Size := Size(2, 3); Show(R);
    Write(OffsetRect(R, 1, -1), InflateRect(R, 2, 1)); Show(R);
    WriteLn;
    for Side in TSplitRectType do
    begin
      Show(A.SplitRect(Side, 2)); Show(A.SplitRect(Side, 0.37));
    end;
    WriteLn;
    for B in Areas do
    begin
      Write(A = B, A.Contains(B), A.Contains(B.TopLeft), PtInRect(A, B.BottomRight), A.IntersectsWith(B));
      Show(A + B); Show(A * B);
      Write(IntersectRect(R, A, B)); Show(R);
      Write(UnionRect(R, A, B)); Show(R);
      Show(TRect.Union([A.TopLeft, B.BottomRight, B.TopLeft]));
      WriteLn;
    end;
  end;

  P := Types.Point(3, 4) + TPoint.Create(1, 1) - Classes.Point(1, 1);
  Small := TSmallPoint(P);
  P := Small;
  P.Offset(0, 8);
  Show(P); Show(Bounds(1, 2, 3, 4)); Show(TRect.Create(P, 2, 2)); Show(TRect.Create(P, TPoint.Zero, True));
  WriteLn(P.Distance(Point(-2, 0)):6:2, P.IsZero, P <> P, TPoint.PointInCircle(Point(3, 4), TPoint.Zero, 5),
    PointsEqual(Small, SmallPoint(3, 4)), InvalidPoint(-1, -1), InvalidPoint(Point(-1, 0)), InvalidPoint(Small));
  S := TSize.Create(3, 4) + Size(3, 4);
  S.Height := S.Height - 8;
  WriteLn(S.cx, ' ', S.cy, S.Distance(Size(3, 4)):6:2, S.IsZero, S = Size(6, 0));

  F := TPointF.Create(2.5, -1.25);
  G := 2 * F - TPointF.Create(Point(1, 1));
  Show(-G); Show(F.Add(P)); Show(F.Ceiling); Show(F.Floor); Show(F.Round); Show(F.Truncate);
  WriteLn(F * G:8:3, F.Length:8:4, F.Distance(G):8:4);
  WriteLn(F = F * 1.00005, F = F * 1.0005, F <> G, (F * 0.00001).IsZero, (F * 0.001).IsZero);
  Box.TopLeft := F; Box.Width := 2; Box.Height := 3;
  Other := Box;
  Other.Offset(-1, 0.5);
  Show(Box.Union(Other).TopLeft); Show(Other.BottomRight);
  WriteLn;

  Numbers := TIntegerDynArray.Create(1, 2, 3);
  Names := ['a', 'b'];
  Policy := Classes.dupError;
  WriteLn(Length(Numbers), Names[1], Policy, ' ', SizeOf(TRect), ' ', SizeOf(TValueRelationship), ' ', FromEnd);
end.
