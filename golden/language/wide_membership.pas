{ `in` tests the low 32 bits of a 64-bit integer, and under range checks it must fit them. }
{$mode objfpc}
uses SysUtils;
var
  Signed: Int64;
  Unsigned: QWord;
  Bytes: set of Byte;
begin
  Bytes := [2];
  Signed := $100000002;
  Unsigned := Signed;
  WriteLn(Signed in [2], ' ', Signed in Bytes, ' ', Unsigned in Bytes, ' ', Signed + 1 in Bytes);
  {$R+}
  Signed := $80000000;
  Unsigned := Signed;
  WriteLn(Unsigned in Bytes);
  try
    WriteLn(Signed in Bytes);
  except
    on Fault: Exception do
      WriteLn(Fault.ClassName);
  end;
end.
