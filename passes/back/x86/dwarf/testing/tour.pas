program Tour;
{$mode objfpc}{$H+}
uses SysUtils, Shapes;
type
  TColour = (Red, Green, Blue);
  PNode = ^TNode;
  TNode = record Key: Integer; Tag: string; Next: PNode end;
  TPoint = record X, Y: Integer end;
  TBits = bitpacked record A: 0..7; B: -4..3; C: Boolean end;
var
  total: Integer;
  list: PNode;
  title: string;
threadvar
  flag: Byte;
  depth: Int64;

function Sum(const xs: array of Integer; var count: Integer; scale: Integer): Integer;
var i: Integer;
  procedure Add(n: Integer);
  begin
    Result := Result + n * scale;
    Inc(count);
  end;
begin
  Result := 0;
  for i := 0 to High(xs) do
    Add(xs[i]);
end;

function Moved(p: TPoint; note: ShortString; e: Extended; ys: array of Integer): TPoint;
begin
  Result.X := p.X + 1;
  Result.Y := p.Y;
  ys[0] := 5;
  if p.X > 0 then
    Exit;
  Result.Y := 0;
end;

procedure Kinds;
var
  b: Boolean; c: Char; w: WideChar; colour: TColour; r: Double; f: Single; e: Extended; money: Currency;
  colours: set of TColour; letters: set of Char; grid: array[1..2, TColour] of SmallInt; big: QWord;
  numbers: array of Integer; rows: array of array of Byte; words: array of string; none: array of Integer;
  brief: string[10]; s, empty: string; wide: UnicodeString; box: TBox; bits: TBits; call: procedure;
begin
  b := True; c := 'x'; w := 'y'; colour := Green; r := 1.5; f := 0.25; e := 2.5; money := 1.25;
  colours := [Red, Blue]; letters := ['a'..'d', 'z']; big := High(QWord);
  FillChar(grid, SizeOf(grid), 0); grid[2, Green] := -3;
  numbers := [1, 2, 3]; rows := [[1], [2, 3]]; words := ['one', 'two'];
  brief := 'brief'; s := 'hello'; wide := 'wide'; bits.A := 5; bits.B := -2; bits.C := True; call := @Kinds;
  box := TBox.Create; box.Name := 'crate'; box.Width := 3; box.Height := 4;
  WriteLn(box.Area:0:1);
  try
    raise Exception.Create('oops');
  except
    on X: Exception do
      WriteLn(X.Message);
  end;
end;

function Twice(n: Integer): Integer;
begin
  Result := 2 * n;
end;

var p: TPoint; n: Integer;
begin
  title := 'tour';
  depth := 42;
  New(list); list^.Key := 1; list^.Tag := 'first'; New(list^.Next); list^.Next^.Key := 2;
  total := Sum([10, 20, 30], n, 2);
  p.X := 1; p.Y := 2;
  p := Moved(p, 'note', 0.5, [1, 2]);
  Kinds;
  n := Twice(total);
  WriteLn(n);
end.
