{ expect: target=x86_64-linux }
{ Each thread has its own Variants, and leaks none when it ends. }
{$mode objfpc}{$H+}
uses cthreads, Variants;
type
  TRow = record Cells: array[0..1] of Variant; Name: string end;
threadvar
  Value: Variant;
  Row: TRow;

function Fill(Unused: Pointer): PtrInt;
begin
  WriteLn(VarIsEmpty(Value));
  Value := StringOfChar('a', 5);
  Row.Name := StringOfChar('b', 3);
  Row.Cells[1] := VarArrayOf([1, Row.Name]);
  WriteLn(Value, ' ', Row.Cells[1][1]);
  Flush(Output);
  Result := 0;
end;

begin
  Value := StringOfChar('c', 2);
  WaitForThreadTerminate(BeginThread(@Fill), 0);
  WriteLn(Value);
end.
