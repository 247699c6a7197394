{ Large temporaries of different statements share stack, but one that with or for-in still uses keeps its own. }
{$mode objfpc}{$H-}{$macro on}
type
  TBlock = record
    Name: AnsiString;
    Cells: array[0..49] of LongInt;
  end;
  TRow = array[0..49] of LongInt;
var
  Lines: array[0..1] of ShortString;

function Block(N: LongInt): TBlock; begin Result.Name := 'block'; Result.Cells[0] := N end;
function Row(N: LongInt): TRow; begin FillDWord(Result, Length(Result), N) end;
function Tail(const S: ShortString): ShortString; begin Result := Copy(S, 2, 255) end;

{$define Four := if N < 0 then WriteLn(Block(N).Cells[0] + Row(N)[0]); if N < 0 then Lines[-N] := Tail(U + U);}
{$define Many := Four Four Four Four Four Four Four Four Four Four}
function Depth(N: LongInt; const U: ShortString): LongInt;
begin
  Many Many
  if N = 0 then Exit(0);
  Result := Depth(N - 1, U) + 1;
end;

procedure Outlive(const U: ShortString);
var
  N, Sum: LongInt;
  C: Char;
begin
  with Block(1) do WriteLn(Block(2).Cells[0], Cells[0], Name);
  Sum := 0;
  for N in Row(3) do Inc(Sum, N + Row(4)[0]);
  WriteLn(Sum);
  for C in U + 'c' do Write(C, U + '.');
  WriteLn;
  if (Tail(U + 'x') <> U + 'y') and (Tail(U + 'z') = Tail(U) + 'z') then WriteLn(Tail(Tail(U + U) + Tail(U)));
end;

begin
  Outlive('ab');
  WriteLn(Depth(5000, 'x'));
end.
