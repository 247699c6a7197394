{ Advanced records, with operators of their own and global ones. }
program RecordsAndOperators;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  TVector = record
  private
    function GetAt(Axis: Integer): Integer;
    procedure SetAt(Axis, Value: Integer);
  public
    const Axes = 2;
    class var Made: Integer;
    var X, Y: Integer;
    constructor Create(AX, AY: Integer);
    class function Zero: TVector; static;
    procedure Scale(Factor: Integer);
    function Text: string;
    class operator + (const A, B: TVector): TVector;
    class operator - (const A: TVector): TVector;
    class operator = (const A, B: TVector): Boolean;
    class operator := (Both: Integer): TVector;
    class operator Explicit(const A: TVector): Double;
    class operator Inc(const A: TVector): TVector;
    property At[Axis: Integer]: Integer read GetAt write SetAt; default;
  end;

function TVector.GetAt(Axis: Integer): Integer;
begin
  if Axis = 0 then Result := X else Result := Y;
end;

procedure TVector.SetAt(Axis, Value: Integer);
begin
  if Axis = 0 then X := Value else Self.Y := Value;
end;

constructor TVector.Create(AX, AY: Integer);
begin
  X := AX;
  Y := AY;
  Inc(Made);
end;

class function TVector.Zero: TVector;
begin
  Result := Create(0, 0);
end;

procedure TVector.Scale(Factor: Integer);
begin
  Self := TVector.Create(X * Factor, Y * Factor);
end;

function TVector.Text: string;
var
  Second: string;
begin
  Str(X, Result);
  Str(Y, Second);
  Result := '(' + Result + ', ' + Second + ')';
end;

class operator TVector.+ (const A, B: TVector): TVector;
begin
  Result.Create(A.X + B.X, A.Y + B.Y);
end;

class operator TVector.- (const A: TVector): TVector;
begin
  Result := TVector.Create(-A.X, -A.Y);
end;

class operator TVector.= (const A, B: TVector): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

class operator TVector.:= (Both: Integer): TVector;
begin
  Result := TVector.Create(Both, Both);
end;

class operator TVector.Explicit(const A: TVector): Double;
begin
  Result := Sqrt(A.X * A.X + A.Y * A.Y);
end;

class operator TVector.Inc(const A: TVector): TVector;
begin
  Result := A + 1;
end;

operator * (const Text: string; Times: Integer) Repeated: string;
begin
  Repeated := '';
  while Length(Repeated) < Times * Length(Text) do
    Repeated += Text;
end;

operator := (const A: TVector): Boolean;
begin
  Result := A <> 0;
end;

type
  TAxes = record
    Current_: Integer;
    function MoveNext: Boolean;
    property Current: Integer read Current_;
  end;

function TAxes.MoveNext: Boolean;
begin
  Dec(Current_);
  Result := Current_ >= 0;
end;

operator Enumerator(const Text: string): TAxes;
begin
  Result.Current_ := Length(Text);
end;

{ The operator serves only a variable of its items' type. }
procedure Enumerate;
var
  Names: string = 'xy';
  Axis: Integer;
  Name: Char;
begin
  for Axis in Names do Write(Axis);
  for Name in Names do Write(Name);
  WriteLn;
end;

var
  V: TVector;
begin
  V := TVector.Create(1, 2) + 2;
  WriteLn(V.Text, ' ', Double(V):0:1, ' ', (-V).Text);
  V[1] := V[0] + TVector.Axes;
  V.Scale(2);
  V += V;
  Inc(V);
  WriteLn(V.Text, ' ', V <> TVector.Zero, ' ', 'ab' * 3);
  if V then
    WriteLn(TVector.Made);
  Enumerate;
end.
