{ Operands that change what their neighbours read. fpc keeps each of these orders with and without -O2. }
{$mode objfpc}{$H+}
type
  TLarge = record A, B, C: Int64 end;
var
  Total: LongInt;
  Cells: array[0..3] of LongInt;
  Large: TLarge;
  Text: string;

function Bump(By: LongInt): LongInt;
begin
  Write(By, ' ');
  Inc(Total, By);
  Result := By;
end;

function Wide(X: Extended): LongInt;
begin
  Result := Bump(Trunc(X));
end;

function Copied(Value: TLarge; By: LongInt): LongInt;
begin
  Result := Bump(By);
end;

function Changed: string;
begin
  Text := 'new';
  Result := '!';
end;

procedure Show(A, B, C: LongInt);
begin
  WriteLn('gives ', A, ' ', B, ' ', C);
  Total := 0;
end;

procedure ShowMany(A, B, C, D, E, F, G, H: LongInt);
begin
  Show(A, G, H);
end;

begin
  Show(Bump(1), Total, Bump(2));
  Show(Wide(1), Bump(2), Wide(3));
  Show(Copied(Large, 1), Bump(2), Total);
  ShowMany(Bump(1), 0, 0, 0, 0, Bump(2), Bump(3), Bump(4));
  Total := Total + Bump(5);
  Show(Total, 0, 0);
  Inc(Total, Bump(6));
  Show(Total, 0, 0);
  Cells[Bump(1)] := Bump(2);
  Cells[Total] := Bump(-1);
  Show(Cells[1], Cells[2], Cells[3]);
  Cells[Bump(1)] += 5;
  Show(Cells[1], Total, 0);
  Text := 'old';
  WriteLn(Text + Changed);
end.
