{ $if with constants of each simple type, SizeOf, High and Ord. }
{$mode objfpc}
{$if declared(TObject)} {$define EARLY} {$endif}
program IfConstants;

const
  Width = 5;
  Area = Width * Width + 1;
  Below = -3;
  Largest = High(QWord);
  Mask = $FFFFFFFFFFFFFFFF;
  Verbose = Area > 20;
  Ratio = 1.5;
  Letter = 'x';
  Euro = #$20AC;
  First = 'abc';
  Same = 'ab' + 'c';
  Later = 'abd';
  Odds = [1, 3, 5..5];
  {$if Area = 26} Chosen = 'square'; {$else} Chosen = 'other'; {$endif}

type
  PNode = ^TNode;
  {$if SizeOf(PNode) = SizeOf(Pointer)} TCount = Word; {$else} TCount = Byte; {$endif}
  TNode = record
    Tag: Byte;
    {$if (SizeOf(TCount) = 2) and declared(Tag)} Count: Int64; {$endif}
  end;
  TColour = (Red, Green, Blue);
  TDigit = 3..9;
  TRow = array[2..7] of Word;
  TName = string[10];
  {$packrecords 1}
  TTight = record A: Byte; B: LongInt end;
  {$packrecords default}
  TLoose = record A: Byte; B: LongInt end;

const
  Favourite = Green;
  Warm = [Red, Green];
  Table: array[0..3] of LongInt = (1, 2, {$if Verbose} 30 {$else} 3 {$endif}, 4);

var
  Row: TRow;
  Small: Byte absolute Row;

{$macro on}
{$define Level := 7}
{$define Flavour := Plain}

begin
  WriteLn({$ifdef EARLY} 'early ' {$else} 'late ' {$endif}, Chosen, ' ', SizeOf(TNode), ' ', Table[2]);
  {$if (Area div Width = 5) and (Area mod Width = 1) and (Width shl 2 = 20) and (Width xor 1 = 4)} WriteLn('integers'); {$endif}
  {$if (Below < 0) and (0 - 3 = Below) and (Largest > 0) and (Mask < 0) and (Below shr 1 > 0)} WriteLn('signs'); {$endif}
  {$if Verbose and (Verbose = 1) and not (Verbose xor True)} WriteLn('booleans'); {$endif}
  {$if (Ratio * 2 = 3) and (Width / 2 = 2.5) and (Ratio < 1.6)} WriteLn('reals'); {$endif}
  {$if (Ord(Letter) = 120) and (Letter + 1 = 121) and (Euro = 8364)} WriteLn('characters'); {$endif}
  {$if (First = Same) and (First < Later) and (First + Later <> Later + First)} WriteLn('strings'); {$endif}
  {$if (Width in Odds) and not (2 in Odds) and (Favourite in Warm) and (Width in [4, 5])} WriteLn('sets'); {$endif}
  {$if (Ord(Favourite) = 1) and (High(TColour) = 2)} WriteLn('enumerations'); {$endif}
  {$if (High(TDigit) = 9) and (High(TRow) = 7) and (High(Row) = 7) and (High(TName) = 10)} WriteLn('bounds'); {$endif}
  {$if (SizeOf(Row) = 12) and declared(Small) and (SizeOf(Table) = 16) and (SizeOf(TName) = 11)} WriteLn('sizes'); {$endif}
  {$if (SizeOf(TTight) = 5) and (SizeOf(TLoose) = 8)} WriteLn('packing'); {$endif}
  {$if (MaxInt > 40000) and (System.MaxInt = 32767) and (IfConstants.Width = 5)} WriteLn('qualified'); {$endif}
  {$if (SizeOf(Extended) = 10) and (SizeOf(System.Word) = 2)} WriteLn('system'); {$endif}
  {$if (Level > Width) and (Flavour = Plain) and (Flavour <> Fancy)} WriteLn('macros'); {$endif}
  {$if declared(Missing) and (Missing > 1)} WriteLn('wrong'); {$elseif declared(Blue)} WriteLn('stops early'); {$endif}
  {$if Width = 5 is a remark} WriteLn('remark'); {$endif}
end.
