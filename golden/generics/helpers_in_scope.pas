{ Which helper is in force, what it inherits, and what its Self is. }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}{$modeswitch typehelpers}
type
  TShape = class
  strict protected
    FSides: Integer;
  public
    function Name: string; virtual;
    property Sides: Integer read FSides;
  end;
  TSquare = class(TShape)
    function Name: string; override;
  end;
  TShapeHelper = class helper for TShape
    class var Made: Integer;
    constructor WithSides(Count: Integer);
    class function Kind: string;
    function Name: string;
  end;

  TCountdown = record
    Left: Integer;
    function MoveNext: Boolean;
    property Current: Integer read Left;
  end;
  TPair = record
    A, B: Integer;
  end;
  TPairHelper = record helper for TPair
    constructor Create(First, Second: Integer);
    function Item(Index: Integer): Integer;
    function GetEnumerator: TCountdown;
    property Items[Index: Integer]: Integer read Item; default;
  end;

  TCountHelper = type helper for Integer
  const
    Dozen = 12;
    constructor Dozens(Count: Integer);
    procedure Bump;
    function Show: string;
  end;
  TLoudHelper = type helper(TCountHelper) for Integer
    function Show: string;
  end;
  TMetres = type Integer;
  TMetresHelper = type helper for TMetres
    function Show: string;
  end;
  TTextHelper = type helper for string
    function Shout: string;
  end;
  TUnknownHelper = type helper for IUnknown
    function IsSet: Boolean;
  end;

function TShape.Name: string; begin Result := 'shape' end;
function TSquare.Name: string; begin Result := 'square' end;
constructor TShapeHelper.WithSides(Count: Integer); begin inherited Create; FSides := Count; Inc(Made) end;
class function TShapeHelper.Kind: string; begin Result := ClassName end;
function TShapeHelper.Name: string; begin Result := 'a ' + inherited Name end;

function TCountdown.MoveNext: Boolean; begin Dec(Left); Result := Left > 0 end;
constructor TPairHelper.Create(First, Second: Integer); begin A := First; B := Second end;
function TPairHelper.Item(Index: Integer): Integer; begin Result := A + Index * (B - A) end;
function TPairHelper.GetEnumerator: TCountdown; begin Result.Left := B end;

constructor TCountHelper.Dozens(Count: Integer); begin Self := Count * Dozen end;
procedure TCountHelper.Bump; begin Inc(Self) end;
function TCountHelper.Show: string; begin Str(Self, Result) end;
function TLoudHelper.Show: string; begin Result := inherited Show + '!' end;
function TMetresHelper.Show: string; begin Result := Integer(Self).Show + 'm' end;
function TTextHelper.Shout: string; begin Self := UpCase(Self); Result := Self end;
function TUnknownHelper.IsSet: Boolean; begin Result := Self <> nil end;

const
  Fixed = Integer(7);
var
  Square: TSquare;
  Pair: TPair;
  Count: Integer;
  Text: string;
  Later: procedure of object;
  Unknown: IUnknown;
begin
  Square := TSquare.WithSides(3);
  Square.Sides.Bump;
  WriteLn(Square.Name, ', ', TShape(Square).Name, ', ', Square.Kind, TShape.Made, Square.Sides.Show);
  Square.Free;

  Pair := TPair.Create(1, 4);
  with Pair do
    Write(Item(1), A, Pair[2], ' ');
  for Count in Pair do
    Write(Count);
  WriteLn;

  Count := Integer.Dozens(2);
  Later := @Count.Bump;
  Later;
  Fixed.Bump;
  Pair.Item(0).Bump;
  WriteLn(Count.Show, Fixed.Show, 70000.Show, TMetres(Count).Show, Count.Dozens(1), Count, Integer.Dozen);

  Text := 'quiet';
  WriteLn((Text + '?').Shout, 'literal'.Shout, Text);
  Text.Shout;
  Unknown := TInterfacedObject.Create;
  WriteLn(Text, Unknown.IsSet);
end.
