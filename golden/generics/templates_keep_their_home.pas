{ A unit's templates keep its names and its switches, whatever the program that specialises them has. }
program Home;
{$mode delphi}{$R-}
uses SysUtils, Racks;
type
  TSide = (Left, Right);
  TLabelled<T> = class(TRack<T>)
    function Describe: string; override;
  end;
  TPair<A, B> = record
    First: A;
    Second: B;
    class operator Add(const X, Y: TPair<A, B>): TPair<A, B>;
  end;
  TPair<T> = array[TSide] of T;
  TPair = procedure;
  TMapper<A, B> = function(const From: A): B;
  TNode = record
    Size: Integer;
    Children: TArray<TNode>;
  end;

function Format(const Pattern: string; const Items: array of const): string; begin Result := 'hidden from the template' end;

function TLabelled<T>.Describe: string; begin Result := ClassName + ': ' + inherited Describe end;

class operator TPair<A, B>.Add(const X, Y: TPair<A, B>): TPair<A, B>;
begin
  Result.First := X.First + Y.First;
  Result.Second := X.Second + Y.Second;
end;

function Mapped<A, B>(const Row: TArray<A>; Map: TMapper<A, B>): TArray<B>;
var I: Integer;
begin
  Result := nil;
  SetLength(Result, Length(Row));
  for I := 0 to High(Row) do Result[I] := Map(Row[I]);
end;

function Total<T>(const Node: T): Integer;
var I: Integer;
begin
  Result := Node.Size;
  for I := 0 to Length(Node.Children) - 1 do Inc(Result, Total<T>(Node.Children[I]));
end;

function Spelt(const From: Byte): string; begin Result := StringOfChar('*', From) end;

procedure Both(P, Q: Boolean); begin WriteLn(P, ' ', Q) end;

var
  Bytes: TByteRack;
  Sides: TRack<TSide>;
  Sum: TPair<string, Double>=(First: 'ab'; Second: 0.25);
  Ends: TPair<Char> = ('<', '>');
  Tree: TNode;
  B, C: Byte;
  Side: TSide;
  Stars: string;
begin
  Bytes := TByteRack.Create;
  Write(Bytes.Describe, ', ');
  for B in Bytes.Add(1).Add([2, 3]) do Write(B);
  WriteLn(' ', Bytes.Describe, ' ', Bytes.ClassName);
  Bytes.Free;

  Sides := TLabelled<TSide>.Create.Add(Right);
  for Side in Sides do WriteLn(Ends[Side], ' ', Sides.Describe, ' ', Sides is TLabelled<TSide>);
  Sides.Free;

  Sum := Sum + Sum;
  WriteLn(Sum.First, Sum.Second:5:2, ' ', SizeOf(TPair<Word>));
  for Stars in Mapped<Byte, string>(TArray<Byte>.Create(1, 3), Spelt) do WriteLn(Stars);

  Tree.Size := 1;
  SetLength(Tree.Children, 2);
  Tree.Children[1].Size := 4;
  WriteLn(Total<TNode>(Tree));

  B := 1;
  C := 2;
  Both(B < C, C > (B + 1));
  try
    WriteLn(Narrowed<Byte>(255));
    WriteLn(Narrowed<Byte>(256));
  except
    on E: ERangeError do WriteLn(E.ClassName);
  end;
end.
