program TextFiles;
{ Writing, appending and reading back, past the size of a buffer; line ends; and the I/O error numbers. }
{$mode objfpc}{$H+}{$I-}
var
  F: Text;
  Line: string;
  Short: string[3];
  I, N, Sum: Integer;
  D: Double;
  C: Char;

procedure Report(const What: string);
var
  Code: Integer;
begin
  Code := IOResult;
  WriteLn(What, ': ', Code);
end;

begin
  Reset(F); Report('not assigned');
  Assign(F, 'notes.txt');
  Reset(F); Report('missing');
  Write(F, 1); Report('not open');
  Rewrite(F);
  Read(F, N); Report('read from output');
  Erase(F); Report('erase while open');
  for I := 1 to 200 do
    Write(F, I:4);
  WriteLn(F);
  WriteLn(F, StringOfChar('x', 700));
  Close(F);
  Append(F);
  Write(F, 'abcde'#13#10'one'#13'two'#10'-2.5e1 12x  '#10#10);
  Close(F);
  Rename(F, 'renamed.txt');
  Reset(F);
  Write(F, 1); Report('write to input');
  Sum := 0;
  while not SeekEoln(F) do
  begin
    Read(F, N);
    Inc(Sum, N);
  end;
  ReadLn(F);
  ReadLn(F, Line);
  WriteLn(Sum, ' ', Length(Line));
  ReadLn(F, Short);
  ReadLn(F, Line);
  Write(Short, ' ', Line, ' ');
  ReadLn(F, Line);
  Read(F, D);
  WriteLn(Line, D:6:1);
  Read(F, N); Report('not a number');
  WriteLn(Eoln(F), ' ', Eof(F), ' ', SeekEof(F));
  Read(F, C, N);
  WriteLn(Ord(C), ' ', N);
  Close(F);
  Close(F); Report('closed twice');
  Erase(F); Report('erase');
  Reset(F); Report('erased');
end.
