{ What a snapshot of format 1 calls in place of the routines that took or gave a Double for an Extended. Only the
  migration in passes/driver/snapshots/format-1.ts names these. }
unit Format1;
{$mode objfpc}{$H+}{$R-}{$Q-}

interface

implementation

uses
  Math, SysUtils;

function ArcTan(X: Double): Double; begin Result := System.ArcTan(X) end;
function Cos(X: Double): Double; begin Result := System.Cos(X) end;
function Exp(X: Double): Double; begin Result := System.Exp(X) end;
function Frac(X: Double): Double; begin Result := System.Frac(X) end;
function Int(X: Double): Double; begin Result := System.Int(X) end;
function Ln(X: Double): Double; begin Result := System.Ln(X) end;
function Sin(X: Double): Double; begin Result := System.Sin(X) end;
function Random: Double; begin Result := System.Random end;
function SqrOfSingle(X: Single): Single; begin Result := X * X end;
function SqrOfDouble(X: Double): Double; begin Result := X * X end;

function ArCosH(X: Double): Double; begin Result := Math.ArCosH(X) end;
function ArSinH(X: Double): Double; begin Result := Math.ArSinH(X) end;
function ArTanH(X: Double): Double; begin Result := Math.ArTanH(X) end;
function ArcCos(X: Double): Double; begin Result := Math.ArcCos(X) end;
function ArcCosH(X: Double): Double; begin Result := Math.ArcCosH(X) end;
function ArcSin(X: Double): Double; begin Result := Math.ArcSin(X) end;
function ArcSinH(X: Double): Double; begin Result := Math.ArcSinH(X) end;
function ArcTanH(X: Double): Double; begin Result := Math.ArcTanH(X) end;
function CosH(X: Double): Double; begin Result := Math.CosH(X) end;
function Cosecant(X: Double): Double; begin Result := Math.Cosecant(X) end;
function Cot(X: Double): Double; begin Result := Math.Cot(X) end;
function Cotan(X: Double): Double; begin Result := Math.Cotan(X) end;
function Csc(X: Double): Double; begin Result := Math.Csc(X) end;
function CycleToRad(X: Double): Double; begin Result := Math.CycleToRad(X) end;
function DegToGrad(X: Double): Double; begin Result := Math.DegToGrad(X) end;
function DegToRad(X: Double): Double; begin Result := Math.DegToRad(X) end;
function GradToDeg(X: Double): Double; begin Result := Math.GradToDeg(X) end;
function GradToRad(X: Double): Double; begin Result := Math.GradToRad(X) end;
function LnXP1(X: Double): Double; begin Result := Math.LnXP1(X) end;
function Log10(X: Double): Double; begin Result := Math.Log10(X) end;
function Log2(X: Double): Double; begin Result := Math.Log2(X) end;
function RadToCycle(X: Double): Double; begin Result := Math.RadToCycle(X) end;
function RadToDeg(X: Double): Double; begin Result := Math.RadToDeg(X) end;
function RadToGrad(X: Double): Double; begin Result := Math.RadToGrad(X) end;
function Sec(X: Double): Double; begin Result := Math.Sec(X) end;
function Secant(X: Double): Double; begin Result := Math.Secant(X) end;
function SinH(X: Double): Double; begin Result := Math.SinH(X) end;
function Tan(X: Double): Double; begin Result := Math.Tan(X) end;
function TanH(X: Double): Double; begin Result := Math.TanH(X) end;
function Ceil(X: Double): LongInt; begin Result := Math.Ceil(X) end;
function Ceil64(X: Double): Int64; begin Result := Math.Ceil64(X) end;
function Floor(X: Double): LongInt; begin Result := Math.Floor(X) end;
function Floor64(X: Double): Int64; begin Result := Math.Floor64(X) end;
function ArcTan2(X, Y: Double): Double; begin Result := Math.ArcTan2(X, Y) end;
function Hypot(X, Y: Double): Double; begin Result := Math.Hypot(X, Y) end;
function LogN(X, Y: Double): Double; begin Result := Math.LogN(X, Y) end;
function Power(X, Y: Double): Double; begin Result := Math.Power(X, Y) end;
function IntPower(X: Double; N: LongInt): Double; begin Result := Math.IntPower(X, N) end;
function LdExp(X: Double; N: LongInt): Double; begin Result := Math.LdExp(X, N) end;
function Norm(const Data: array of Double): Double; begin Result := Math.Norm(Data) end;
function PopnStdDev(const Data: array of Double): Double; begin Result := Math.PopnStdDev(Data) end;
function PopnVariance(const Data: array of Double): Double; begin Result := Math.PopnVariance(Data) end;
function StdDev(const Data: array of Double): Double; begin Result := Math.StdDev(Data) end;
function Sum(const Data: array of Double): Double; begin Result := Math.Sum(Data) end;
function SumOfSquares(const Data: array of Double): Double; begin Result := Math.SumOfSquares(Data) end;
function TotalVariance(const Data: array of Double): Double; begin Result := Math.TotalVariance(Data) end;
function Variance(const Data: array of Double): Double; begin Result := Math.Variance(Data) end;
function MeanOfDoubles(const Data: array of Double): Double; begin Result := Mean(Data) end;
function MeanOfIntegers(const Data: array of LongInt): Double; begin Result := Mean(Data) end;

procedure FrExp(X: Double; var Mantissa: Double; var Exponent: LongInt);
var
  Wide: Float;
begin
  Math.FrExp(X, Wide, Exponent);
  Mantissa := Wide;
end;

procedure MeanAndStdDev(const Data: array of Double; var Average, Deviation: Double);
begin
  Average := Mean(Data);
  Deviation := StdDev(Data);
end;

function FormatFloat(const Picture: AnsiString; X: Double): AnsiString;
begin
  Result := SysUtils.FormatFloat(Picture, X);
end;

function FormatFloatWith(const Picture: AnsiString; X: Double; const Settings: TFormatSettings): AnsiString;
begin
  Result := SysUtils.FormatFloat(Picture, X, Settings);
end;

function StrToFloat(const S: AnsiString): Double;
begin
  Result := SysUtils.StrToFloat(S);
end;

function StrToFloatWith(const S: AnsiString; const Settings: TFormatSettings): Double;
begin
  Result := SysUtils.StrToFloat(S, Settings);
end;

function StrToFloatDef(const S: AnsiString; Default: Double): Double;
begin
  Result := SysUtils.StrToFloatDef(S, Default);
end;

function StrToFloatDefWith(const S: AnsiString; Default: Double; const Settings: TFormatSettings): Double;
begin
  Result := SysUtils.StrToFloatDef(S, Default, Settings);
end;

function FormatWith(const Template: AnsiString; const Args: array of const; const Settings: TFormatSettings): AnsiString;
var
  Widened: array of TVarRec;
  Reals: array of Extended;
  I: LongInt;
begin
  SetLength(Widened, Length(Args));
  SetLength(Reals, Length(Args));
  for I := 0 to High(Args) do
  begin
    Widened[I] := Args[I];
    if Args[I].VType = vtExtended then
    begin
      Reals[I] := PDouble(Args[I].VExtended)^;
      Widened[I].VExtended := @Reals[I];
    end;
  end;
  Result := SysUtils.Format(Template, Widened, Settings);
end;

function Format(const Template: AnsiString; const Args: array of const): AnsiString;
begin
  Result := FormatWith(Template, Args, DefaultFormatSettings);
end;

procedure FmtStr(var Target: AnsiString; const Template: AnsiString; const Args: array of const);
begin
  Target := Format(Template, Args);
end;

procedure CreateFmt(Error: Exception; const Template: AnsiString; const Args: array of const);
begin
  Error.Message := Format(Template, Args);
end;

{ A typed or untyped file had 512 bytes, which is too few for a wide name. Its name lies where only a Text has fields. }
const
  OldFileSize = 512;
  OldNameOffset = 32;

procedure Assign(out F: file; const Name: AnsiString);
begin
  FileRec(F).Handle := UnusedHandle;
  FileRec(F).Mode := fmClosed;
  StoreNameAsBytes(FileRec(F), Name, OldNameOffset, OldFileSize - OldNameOffset);
end;

procedure Rename(var F: file; const Name: AnsiString);
var
  Whole: file;
begin
  Move(F, Whole, OldFileSize);
  {$I-} System.Rename(Whole, Name);
  if InOutRes = 0 then
    Assign(F, Name);
end;

end.
