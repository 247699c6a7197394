program layout;
{ Sizes and offsets under the packing directives. }
type
  TColour = (Red, Green, Blue);
  TPlain = record a: Byte; b: Double; c: Word; end;
  TUnion = record a: Byte; case Boolean of False: (b: Byte); True: (i: Int64; case Byte of 0: (w: Word); 1: (l: LongInt)); end;
  TTight = packed record a: Byte; b: LongInt; end;
  TOuter = record a: Byte; t: TTight; s: set of Char; end;
  TEmpty = record end;
  PPlain = ^TPlain;
{$packrecords 2}
  TByTwo = record a: Byte; b: Int64; c: Byte; end;
  TAround = record a: Byte; p: TPlain; end;
{$packrecords default}
{$packenum 1}
  TSmall = (One, Two);
  TWider = (Low1 = -1, High1 = 300);
{$packenum 2}
  TShades = Green..Blue;
{$packset 1}
  TFew = set of TSmall;
  TMore = set of 0..15;
const OffsetOfC = PtrUInt(@PPlain(nil)^.c);
var u: TUnion; o: TOuter; few: TFew; more: TMore; all: set of Byte; w: TWider;
begin
  WriteLn(SizeOf(TColour), ' ', SizeOf(TPlain), ' ', SizeOf(TUnion), ' ', SizeOf(TOuter), ' ', SizeOf(TEmpty));
  WriteLn(PtrUInt(@u.b) - PtrUInt(@u), ' ', PtrUInt(@u.l) - PtrUInt(@u), ' ', PtrUInt(@o.t) - PtrUInt(@o), ' ', OffsetOfC);
  WriteLn(SizeOf(TByTwo), ' ', SizeOf(TAround), ' ', SizeOf(TSmall), SizeOf(TWider), SizeOf(TShades), SizeOf(TFew), SizeOf(TMore));
  few := [Two]; more := [1, 15]; all := more + [200]; more := all * [0..9];
  WriteLn(Byte(few), ' ', Word(more), ' ', 200 in all, ' ', more <= all, ' ', more = [1]);
  w := Low1;
  WriteLn(w, ' ', Ord(w), ' ', w < High1, ' ', SizeOf(Integer), ' ', MaxInt);
end.
