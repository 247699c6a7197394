program for_in_and_case;
{ for-in over everything that has elements, case on strings, and with. }
{$mode objfpc}{$H+}
type
  TDay = (Mon, Tue, Wed);
  TSpot = record x, y: LongInt; inner: record x: Char end; end;
function Kind(const s: ShortString): string;
begin
  case s of
    '': Kind := 'empty';
    'a', 'an', 'the': Kind := 'article';
    'b'..'d': Kind := 'early';
  else
    Kind := 'other';
  end;
end;
function Spot(n: LongInt): TSpot; begin Result.x := n; Result.y := 2 * n; Result.inner.x := 'i' end;
var
  day: TDay; n: LongInt; big: Int64; x: Double; c: Char; s: string;
  grid: array[1..2, 1..2] of Byte = ((1, 2), (3, 4)); spots: array of TSpot;
begin
  for day in TDay do Write(day, ' ');
  for day in [Wed, Mon] do Write(day, ' ');
  for n in [5, 1..3] do Write(n);
  for big in grid do Write(' ', big);
  for x in [0.5, 2.0] do Write(x:4:1);
  for c in 'abc' do if c = 'b' then Continue else Write(' ', c);
  WriteLn;
  for s in ['the', 'cat', 'zoo'] do Write(Kind(s), ' ');
  WriteLn(Kind(''));
  spots := [Spot(1), Spot(2)]; n := 0;
  with spots[n], inner do begin n := 1; x := 'j'; y := 9 end;
  with Spot(5) do WriteLn(x, ' ', y, ' ', spots[0].y, spots[0].inner.x, ' ', spots[1].y);
end.
