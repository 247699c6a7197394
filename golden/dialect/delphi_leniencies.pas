{ Conversions that only the Borland modes allow, characters through pointers, and Booleans of every size. }
{$mode delphi}
uses Math;
type
  TNumbers = array of Integer;
  TSpot = record
    X, Y: Integer;
  end;
var
  Spot: TSpot absolute 100;
const
  WhereY: Pointer = @Spot.Y;

procedure Nothing;
begin
end;

function IsCode(const Anything): Boolean;
begin
  Result := Pointer(@Anything) = @Nothing;
end;

function Measure(var Letters: array of Char): Integer;
begin
  Result := StrLen(Letters);
end;

var
  Raw: Pointer;
  Numbers, Shared: TNumbers;
  Letters: array[0..4] of Char;
  Word: PChar = 'abc';
  Small: Boolean16;
  Large: Boolean64;
  Wide: LongBool;
  A, B: Float;
begin
  Raw := 0;
  WriteLn(Raw = nil, ' ', PtrUInt(WhereY), ' ', IsCode(Nothing), ' ', IsCode(@Nothing^));
  Numbers := TNumbers.Create(4, 5, 6);
  Raw := Numbers;
  Shared := Raw;
  Numbers := nil;
  WriteLn(Length(Shared), Shared[2]);
  Letters := Word;
  WriteLn(Letters, ' ', Measure(Letters), ' ', Letters = nil);
  Small := Raw <> nil;
  Large := Small;
  Wide := Large;
  Small := Wide;
  WriteLn(Small, ' ', Ord(Small), Ord(Large), Ord(Wide), ' ', SizeOf(Small), SizeOf(Large), ' ', not Large or Small);
  A := 7.7;
  B := 1.1;
  WriteLn(A mod B:0:3, ' ', (A + 0.5) mod B:0:3);
end.
