{ What a failed Read leaves in its variables, and where it leaves the input. }
{$mode objfpc}{$H+}
uses SysUtils;
var
  A, B: LongInt;
  X: Double;
  Line: string;
begin
  A := 1; B := 2;
  {$I-} ReadLn(A, B); {$I+}
  WriteLn(IOResult, ' ', A, ' ', B);
  ReadLn(Line);
  WriteLn('[', Line, ']');

  A := 1; B := 2;
  try
    ReadLn(A, B);
  except
    on E: EInOutError do WriteLn(E.ErrorCode, ' ', A, ' ', B);
  end;
  ReadLn(Line);
  WriteLn('[', Line, ']');

  X := 1.5;
  try
    Read(X);
  except
    on E: EInOutError do WriteLn(E.ErrorCode, ' ', X:0:1);
  end;
  ReadLn(Line);
  WriteLn('[', Line, '] ', Eof);
end.
