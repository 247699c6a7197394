{ Angles, and the circular and hyperbolic functions. }

function DegToRad(Degrees: Float): Float;
begin
  Result := Degrees / 180 * Pi;
end;

function RadToDeg(Radians: Float): Float;
begin
  Result := Radians / Pi * 180;
end;

function GradToRad(Grads: Float): Float;
begin
  Result := Grads / 200 * Pi;
end;

function RadToGrad(Radians: Float): Float;
begin
  Result := Radians / Pi * 200;
end;

function DegToGrad(Degrees: Float): Float;
begin
  Result := Degrees * 200 / 180;
end;

function GradToDeg(Grads: Float): Float;
begin
  Result := Grads * 180 / 200;
end;

function CycleToRad(Cycles: Float): Float;
begin
  Result := Cycles * 2 * Pi;
end;

function RadToCycle(Radians: Float): Float;
begin
  Result := Radians / (2 * Pi);
end;

function Tan(X: Float): Float;
begin
  Result := Sin(X) / Cos(X);
end;

function Cot(X: Float): Float;
begin
  Result := Cos(X) / Sin(X);
end;

function Cotan(X: Float): Float;
begin
  Result := Cot(X);
end;

function Sec(X: Float): Float;
begin
  Result := 1 / Cos(X);
end;

function Csc(X: Float): Float;
begin
  Result := 1 / Sin(X);
end;

procedure SinCos(Angle: Float; out Sine, Cosine: Float);
begin
  Sine := Sin(Angle);
  Cosine := Cos(Angle);
end;

function ArcTan2(Y, X: Float): Float;
begin
  if X = 0 then
    Exit(Sign(Y) * Pi / 2);
  Result := ArcTan(Y / X);
  if X < 0 then
    Result := Result + IfThen(Y < 0, -Pi, Pi);
end;

function ArcSin(X: Float): Float;
begin
  Result := ArcTan2(X, Sqrt((1 - X) * (1 + X)));
end;

function ArcCos(X: Float): Float;
begin
  Result := ArcTan2(Sqrt((1 - X) * (1 + X)), X);
end;

{ Exp(X) - 1 without losing a small X: the error of Exp cancels in the ratio. }
function ExpLessOne(X: Float): Float;
begin
  Result := Exp(X);
  if Result = 1 then
    Result := X
  else if Abs(X) < 1 then
    Result := (Result - 1) * X / Ln(Result)
  else
    Result := Result - 1;
end;

function SinH(X: Float): Float;
begin
  Result := (ExpLessOne(X) - ExpLessOne(-X)) / 2;
end;

function CosH(X: Float): Float;
begin
  Result := (Exp(X) + Exp(-X)) / 2;
end;

function TanH(X: Float): Float;
begin
  if Abs(X) > 20 then
    Result := Sign(X)
  else
    Result := SinH(X) / CosH(X);
end;

function ArcSinH(X: Float): Float;
begin
  Result := Sign(X) * LnXP1(Abs(X) + Abs(X) * (Abs(X) / (1 + Hypot(X, 1))));
end;

function ArcCosH(X: Float): Float;
begin
  Result := Ln(X + Sqrt(X - 1) * Sqrt(X + 1));
end;

function ArcTanH(X: Float): Float;
begin
  Result := (LnXP1(X) - LnXP1(-X)) / 2;
end;

{ Other names for the same. }

function Secant(X: Float): Float;
begin
  Result := Sec(X);
end;

function Cosecant(X: Float): Float;
begin
  Result := Csc(X);
end;

function ArSinH(X: Float): Float;
begin
  Result := ArcSinH(X);
end;

function ArCosH(X: Float): Float;
begin
  Result := ArcCosH(X);
end;

function ArTanH(X: Float): Float;
begin
  Result := ArcTanH(X);
end;
