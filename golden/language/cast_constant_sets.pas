{ A constant set stays a constant when it is cast to a set type. }
type
  TSome = set of 0..70;
  TLetters = set of Char;
const
  Pair = TSome([1, 2]);
  More = Pair + TSome([64..66]);
  Vowels: TLetters = TLetters(['a', 'e']);
var
  n: Byte;
begin
  for n in More do Write(n, ' ');
  WriteLn(2 in Pair, ' ', 'e' in Vowels, ' ', 'f' in Vowels);
end.
