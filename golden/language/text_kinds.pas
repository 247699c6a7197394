program text_kinds;
{ Conversions among characters, character arrays, PChars and the kinds of string. }
{$mode objfpc}{$H+}
function Count(const chars: array of Char): LongInt; begin Result := Length(chars) end;
var
  zero: array[0..5] of Char; one: array[1..4] of Char; short: string[4]; s: string; w: UnicodeString;
  p: PChar; c: Char; wide: WideChar; n, code: LongInt; row: array of LongInt;
begin
  zero := 'ab'; one := 'wxyz'; s := 'longer text';
  WriteLn(zero, one, ' ', Length(zero + one), ' ', zero = 'ab', ' ', one > zero, ' ', Count('four'), Count(one));
  one := s; zero := s[1]; short := s; p := zero;
  WriteLn(one, ' ', zero, ' ', short, ' ', p, ' ', p = 'l', ' ', Length(p), ' ', p + 'ow', ' ', Copy(one, 2, 2));
  short := one[2..4];
  WriteLn(short, one[1..2], ' ', short[2..3] = 'ng', ' ', one[2..3] + '!', ' ', Count(s[2..7]));
  short := s; c := 'q'; wide := c; w := wide + s + c; c := w[2];
  WriteLn(w, ' ', c, ' ', w > s, ' ', wide = 'q', ' ', wide in ['a'..'z'], ' ', Concat(c, '-', short));
  Insert('--', short, 2); Delete(short, 1, 1); SetLength(short, 2);
  WriteLn(short, ' ', High(short), Low(short), ' ', Low(s), High(s), ' ', Copy(s, 8), ' ', Pos(short, 'a--b'));
  Val('12x', n, code); Str(code:3, short); Str(2.5:0:2, s);
  WriteLn(short, ' ', s);
  row := [1, 2]; Insert(7, row, 1); Insert([8, 9], row, 0); Delete(row, 1, 1); row := Concat(row, Copy(row, 1, 2), [0]);
  for n in row do Write(n);
  WriteLn(' ', row <> nil, ' ', High(row));
end.
