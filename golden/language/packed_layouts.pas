{ Sizes and offsets under every kind of packing. }
type
  TPlain = record B: Byte; I: LongInt end;
  TPacked = packed record B: Byte; I: LongInt end;
  TInline = packed record B: Byte; Inner: record B: Byte; I: LongInt end end;
  TNamed = packed record B: Byte; Inner: TPlain end;
  TAligned = packed record I, J: LongInt end;
  THolder = record B: Byte; Inner: TAligned; C: Byte; Odd: TPacked end;
  TReals = record B: Byte; E: Extended end;
{$packrecords 2}
  TByTwo = record B: Byte; I: Int64; case Byte of 0: (C: Char); 1: (D: Double) end;
{$packrecords default}
  TUsual = set of 40..70;
{$packset 1}
  TNarrow = set of 40..70;
  TThree = set of 0..20;
var
  Holder: THolder;
  ByTwo: TByTwo;
  Narrow: TNarrow;
  Bytes: array[0..3] of Byte absolute Narrow;
begin
  WriteLn(SizeOf(TInline), ' ', SizeOf(TNamed), ' ', SizeOf(THolder), ' ', SizeOf(TReals), ' ', SizeOf(TByTwo));
  WriteLn(PtrUInt(@Holder.Inner) - PtrUInt(@Holder), ' ', PtrUInt(@Holder.Odd) - PtrUInt(@Holder));
  WriteLn(PtrUInt(@ByTwo.I) - PtrUInt(@ByTwo), ' ', PtrUInt(@ByTwo.C) - PtrUInt(@ByTwo));
  WriteLn(SizeOf(TUsual), ' ', SizeOf(TNarrow), ' ', SizeOf(TThree));
  Narrow := [40, 49, 70];
  WriteLn(Bytes[0], ' ', Bytes[1], ' ', Bytes[2], ' ', Bytes[3]);
  WriteLn(SizeOf(Text), ' ', SizeOf(File));
end.
