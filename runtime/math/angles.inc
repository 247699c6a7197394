{ Angles, and the circular and hyperbolic functions. }

function DegToRad(Degrees: Float): Float;
begin
  Result := Degrees * (Pi / 180);
end;

function RadToDeg(Radians: Float): Float;
begin
  Result := Radians * (180 / Pi);
end;

function GradToRad(Grads: Float): Float;
begin
  Result := Grads * (Pi / 200);
end;

function RadToGrad(Radians: Float): Float;
begin
  Result := Radians * (200 / Pi);
end;

{ fpc's factors in these two have only a Single's digits. }
function DegToGrad(Degrees: Float): Float;
begin
  Result := Degrees * Single(200 / 180);
end;

function GradToDeg(Grads: Float): Float;
begin
  Result := Grads * Single(180 / 200);
end;

function CycleToRad(Cycles: Float): Float;
begin
  Result := Cycles * (2 * Pi);
end;

function RadToCycle(Radians: Float): Float;
begin
  Result := Radians * (1 / (2 * Pi));
end;

function Tan(X: Float): Float;
begin
  Result := Circular(Tangent, X);
end;

function Cot(X: Float): Float;
begin
  Result := 1 / Tan(X);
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

function ArcTan2(Y, X: Float): Float;
begin
  Result := AngleOfPoint(X, Y);
end;

function ArcSin(X: Float): Float;
begin
  Result := ArcTan2(X, Sqrt((1 - X) * (1 + X)));
end;

function ArcCos(X: Float): Float;
begin
  Result := ArcTan2(Sqrt((1 - X) * (1 + X)), X);
end;

function WithSignOf(Model, Size: Float): Float;
begin
  Result := Abs(Size);
  if IsNegative(Model) then
    Result := -Result;
end;

function SinH(X: Float): Float;
var
  Growth: Float;
begin
  Growth := Exp(X);
  Result := WithSignOf(X, (Growth - 1 / Growth) / 2);
end;

function CosH(X: Float): Float;
var
  Growth: Float;
begin
  Growth := Exp(X);
  Result := (Growth + 1 / Growth) / 2;
end;

function TanH(X: Float): Float;
var
  Decay: Float;
begin
  if Abs(X) > 100 then
    Exit(Sign(X));
  Decay := Exp(-2 * X);
  Result := (1 - Decay) / (1 + Decay);
end;

function ArcSinH(X: Float): Float;
begin
  Result := WithSignOf(X, Ln(Abs(X) + Sqrt(1 + X * X)));
end;

function ArcCosH(X: Float): Float;
begin
  Result := Ln(X + Sqrt((X - 1) * (X + 1)));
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
