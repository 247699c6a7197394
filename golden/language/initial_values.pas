program initial_values;
{ Typed constants and initialised variables of every shape. }
{$mode objfpc}{$H+}
type
  PNode = ^TNode;
  TNode = record key: LongInt; next: PNode; end;
  TEntry = record name: string; code: array[0..3] of Char; tags: set of 'a'..'z'; sizes: array of Word; weight: Single; end;
  TGrid = array of array of LongInt;
const
  Greeting = 'hello' + ', ' + Chr(119) + 'orld';
  Vowels = ['a', 'e', 'i'] + ['o', 'u'] - ['i'];
  Last: TNode = (key: 2; next: nil);
  First: TNode = (key: 1; next: @Last);
  Entries: array[Boolean] of TEntry = (
    (name: 'off'; code: 'ab'; tags: Vowels; sizes: (1, 2, 3); weight: -0.5),
    (name: Greeting; code: ('w', 'x', 'y', 'z'); tags: []; sizes: nil; weight: 3));
  Single1: array[5..5] of Byte = (9);
  Words: array[0..1] of PChar = ('first', '');
  Wide: UnicodeString = 'wide';
  Flag: LongBool = True;
  Corner: ^Byte = @Single1[5];
  Grid: TGrid = ((1), (2, 3));
function Fresh: string;
var s: string = 'x'; pair: array[1..2] of LongInt = (10, 20); n: Int64 = 1 shl 40;
const calls: LongInt = 0;
begin
  Inc(calls); Inc(pair[1], calls); s := s + Chr(Ord('0') + pair[1] mod 10);
  Str(n + calls, Result);
  Result := s + ':' + Result;
end;
var c: Char; entry: TEntry;
begin
  WriteLn(Greeting, ' ', Length(Greeting), ' ', Greeting[8], ' ', First.next^.key, ' ', 'i' in Vowels);
  for entry in Entries do
  begin
    Write(entry.name, ' ', entry.code, ' ', Length(entry.sizes), ' ', entry.weight:0:1, ' ');
    for c in entry.tags do Write(c);
    WriteLn;
  end;
  WriteLn(Corner^, ' ', Words[0], '[', Words[1], '] ', Wide, ' ', LongInt(Flag), ' ', Grid[1][1], Length(Grid[0]));
  WriteLn(Fresh, ' ', Fresh);
  entry := Default(TEntry);
  WriteLn('[', entry.name, ']', Length(entry.sizes), Default(LongInt), Default(Boolean));
end.
