{ Bitpacked records and arrays: their layout, variants, signs, constants, properties, and the statements that use them. }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  TSuit = (Clubs, Diamonds, Hearts, Spades);
  TTilt = -4..3;
  TLevel = 0..31;
  TCard = bitpacked record
    Suit: TSuit;
    Tilt: TTilt;
    Serial: 0..$1FFFFFFFF;
    Name: string[2];
    case Marked: LongBool of
      False: (Low, High: 0..15);
      True: (Both: Byte);
  end;
  TGrid = bitpacked array[1..2, TSuit] of TTilt;
  TSwitch = bitpacked record
  private
    FSpare: 0..3;
    FLevel: TLevel;
  public
    property Level: TLevel read FLevel write FLevel;
  end;
{$bitpacking on}
  TFlags = packed array['a'..'t'] of Boolean;
  TWide = packed record First: Boolean; Whole: Int64; Last: Char end;
{$bitpacking off}
  THolder = record Tag: Byte; Grid: TGrid end;
const
  Ace: TCard = (Suit: Spades; Tilt: 3; Serial: $123456789; Name: 'A!'; Marked: False; Low: 9; High: 6);
  Slopes: TGrid = ((3, 1, 0, 3), (1, 2, 2, 3));
var
  Steps: Integer = 0;

procedure Show(const Data; Count: Integer);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
    Write(HexStr(PByte(@Data)[I], 2));
  WriteLn;
end;

function Step: Integer;
begin
  Inc(Steps);
  Result := Steps;
end;

{ The variable is set a part at a time, from whatever its bytes held. }
function Widened(Whole: Int64): TWide;
begin
  Result.Whole := Whole;
  Result.First := True;
  Result.Last := 'z';
end;

var
  Card: TCard;
  Grid: TGrid;
  Flags: ^TFlags;
  Switch: TSwitch;
  Tilt: TTilt;
  Code: Integer;
begin
  WriteLn(SizeOf(TCard), ' ', SizeOf(TGrid), ' ', SizeOf(TFlags), ' ', SizeOf(TWide), ' ', SizeOf(THolder));
  WriteLn(BitSizeOf(TCard.Serial), ' ', BitSizeOf(Grid[1, Clubs]), ' ', BitSizeOf(TSuit), ' ', High(TFlags), Length(Grid[1]));
  Show(Ace, SizeOf(Ace));
  Card := Ace;
  with Card do
  begin
    Tilt := Tilt - 5;
    Serial := Serial shr 4;
    Suit := Pred(Suit);
    Marked := True;
    Val('12', High, Code);
    WriteLn(Suit, ' ', Tilt, ' ', Serial, ' ', Name, ' ', Ord(Marked), ' ', Both);
  end;
  Grid := Slopes;
  Grid[Step, Hearts] := Step - 5;
  Show(Grid, SizeOf(Grid));
  for Tilt in Grid[Steps] do
    Write(Tilt, ' ');
  New(Flags);
  Flags^['c'] := True;
  Byte(Flags^['t']) := 2;
  Switch.Level := 19;
  WriteLn(Flags^['c'], ' ', Flags^['t'], ' ', Switch.Level, ' ', Widened(-2).Whole, Widened(0).Last);
  Dispose(Flags);
  {$R+}
  try
    WriteLn(Grid[Step, Clubs]);
  except
    WriteLn('out of range');
  end;
end.
