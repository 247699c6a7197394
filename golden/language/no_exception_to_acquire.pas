{ expect: exit=231 }
{$mode objfpc}
begin
  Write('before');
  try
    AcquireExceptionObject;
  except
    WriteLn('caught');
  end;
end.
