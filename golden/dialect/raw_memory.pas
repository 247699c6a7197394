{ Byte orders, alignment, hints about memory, and the routines that stop at a zero. }
{$mode objfpc}{$H+}
type
  TRow = array[1..3, 1..2] of Word;
  PRow = ^TRow;
var
  Bytes: array[0..15] of Byte;
  Words: array[0..2] of QWord = (7, 8, 9);
  Text: array[0..7] of Char = 'ab'#0'cdefg';
  Copied: array[0..7] of Char = '........';
  Names: array[0..3] of string;
  I: Integer;

procedure Clear(var Some: array of string);
begin
  Finalize(Some);
end;

begin
  FillChar(Bytes, SizeOf(Bytes), 0);
  Unaligned(PLongWord(@Bytes[1])^) := NtoBE(LongWord($01020304));
  Prefetch(Bytes[4]);
  WriteLn(Bytes[1], Bytes[4], ' ', HexStr(BEtoN(Unaligned(PWord(@Bytes[3])^)), 4), ' ', LEtoN(Int64(-2)));
  WriteLn(Align(PtrUInt(13), 6), ' ', PtrUInt(Align(Pointer(32), 16)), ' ', Ofs(Bytes[5]) - Ofs(Bytes), ' ', Seg(I));
  WriteLn(PtrUInt(Ptr(I - I + 1, 2)), ' ', IndexQWord(Words, 3, 9), ' ', IndexQWord(Words, 2, 9));
  MoveChar0(Text, Copied, 8);
  WriteLn(Copied, ' ', IndexChar0(Text, 8, 'b'), ' ', IndexChar0(Text, 8, 'c'), ' ', CompareChar0(Text, Copied, 2));
  WriteLn(SizeOf(PRow^), SizeOf(TRow[1]), High(PRow^[1]), ' ', IsManagedType(Names), IsManagedType(TRow));
  for I := 0 to 3 do
    Names[I] := StringOfChar('x', I + 1);
  Finalize(Names[1], 2);
  WriteLn(Names[0], '|', Names[1], '|', Names[2], '|', Names[3]);
  Clear(Names);
  WriteLn(Length(Names[3]));
end.
