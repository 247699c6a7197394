program integer_typing;
{ The types that integer operators give, shown by the overload that each result picks. }
{$mode objfpc}
procedure T(n: ShortInt); begin Write(' s8') end;
procedure T(n: Byte); begin Write(' u8') end;
procedure T(n: SmallInt); begin Write(' s16') end;
procedure T(n: Word); begin Write(' u16') end;
procedure T(n: LongInt); begin Write(' s32') end;
procedure T(n: LongWord); begin Write(' u32') end;
procedure T(n: Int64); begin Write(' s64') end;
procedure T(n: QWord); begin Write(' u64') end;
const Big = 5000000000;
var
  b: Byte = 200; s: ShortInt = -8; w: Word = 60000; c: LongWord = 4000000000;
  l: LongInt = -7; q: QWord = 5; i: Int64 = -3; digit: 1..9 = 4; wide: 0..70000 = 3;
begin
  T(b + b); T(b + s); T(b - b); T(c * c); T(q + l); T(q + i); T(q + Big); T(q - 1); T(digit * digit); T(wide + b); WriteLn;
  T(q div b); T(q div l); T(q div Big); T(q mod -3); T(c div c); WriteLn;
  T(b and b); T(b and s); T(w and s); T(c and l); T(i and q); T(b and 3); T(b or w); T(b or s); T(s xor l); WriteLn;
  T(b shl 1); T(s shl 1); T(1 shl b); T(q shr 1); T(-b); T(not b); T(+b); T(not 1); WriteLn;
  T(127); T(128); T(40000); T($FFFFFFFF); T($FFFFFFFFFFFFFFFF); T(200 + 100); T(Byte(3)); T(SizeOf(b)); WriteLn;
  T(Abs(s)); T(Abs(c)); T(Sqr(b)); T(Sqr(c)); T(Succ(b)); T(Lo(l)); T(Hi(q)); T(Ord('a')); T(Trunc(2.5)); WriteLn;
  WriteLn(b + b - 1000, ' ', b * 100 - 100000, ' ', c + l, ' ', q + l, ' ', q div l);
  WriteLn(l < q, ' ', c > l, ' ', High(QWord) - q > Big, ' ', High(QWord) - q > i, ' ', b > -1, ' ', s < 200);
  WriteLn(s shr 1, ' ', l shr 1, ' ', b shl 24, ' ', 1 shl 31, ' ', 1 shl 32, ' ', -1 shr 1, ' ', 1 shl (b - 169));
  WriteLn(not b, ' ', not Byte(1), ' ', Hi(b), ' ', Lo(b), ' ', Hi(w), ' ', Hi(s), ' ', Lo(-1), ' ', Hi(300));
  WriteLn(-9223372036854775808, ' ', 18446744073709551615, ' ', -7 div 2, ' ', -7 mod 2, ' ', Sqr(100000));
  b := 300; s := 200;
  WriteLn(b, ' ', s, ' ', Byte(l), ' ', LongInt(c), ' ', Int64(c) + 1, ' ', Word(s), ' ', Round(2.5), Round(3.5), Round(-0.5));
end.
