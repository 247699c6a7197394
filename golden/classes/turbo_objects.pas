{ Objects are values, which point to a table once a constructor has run. }
program TurboObjects;
type
  PShape = ^TShape;
  TShape = object
    X: LongInt;
    constructor Init(AX: LongInt);
    destructor Done; virtual;
    function Area: LongInt; virtual;
    procedure Show;
    function Count: LongInt; static;
  end;
  PSquare = ^TSquare;
  TSquare = object(TShape)
    Side: LongInt;
    Title: AnsiString;
    constructor Init(AX, ASide: LongInt);
    destructor Done; virtual;
    function Area: LongInt; virtual;
  end;
  TPlain = object
    Total: Byte;
    Made: LongInt; static;
  end;

procedure Fail;
begin
  WriteLn('a constructor never calls this');
end;

constructor TShape.Init(AX: LongInt);
begin
  if AX < 0 then
    Fail;
  X := AX;
  Inc(TPlain.Made);
end;

destructor TShape.Done;
begin
  WriteLn('done ', X);
end;

function TShape.Area: LongInt;
begin
  Area := 0;
end;

procedure TShape.Show;
begin
  WriteLn(X, ' ', Area, ' ', SizeOf(Self) = SizeOf(TSquare), ' ', TypeOf(Self) = TypeOf(TShape));
end;

function TShape.Count: LongInt;
begin
  Count := TPlain.Made;
end;

constructor TSquare.Init(AX, ASide: LongInt);
begin
  if not inherited Init(AX) then
    Fail;
  Side := ASide;
  Title := StringOfChar('#', Side);
end;

destructor TSquare.Done;
begin
  Write(Title, ' ');
  TShape.Done;
end;

function TSquare.Area: LongInt;
begin
  Area := Side * Side;
end;

procedure ShowAny(var Shape: TShape);
begin
  Shape.Show;
end;

const
  Fixed: TPlain = (Total: 7);
var
  Square: TSquare;
  Shapes: array[1..3] of PShape;
  I: LongInt;
begin
  Square.Init(1, 2);
  ShowAny(Square);
  Square.Done;
  New(Shapes[1], Init(2));
  Shapes[2] := New(PSquare, Init(3, 4));
  Shapes[3] := New(PSquare, Init(-1, 4));
  for I := 1 to 3 do
    if Shapes[I] = nil then
      WriteLn('failed')
    else
    begin
      with Shapes[I]^ do
        Show;
      Dispose(Shapes[I], Done);
    end;
  WriteLn(TShape.Count, ' ', Fixed.Total, ' ', SizeOf(TPlain));
end.
