{ expect: refuse=unsupported line=5 oracle=spec }
{ fpc would call the UnicodeFormat of SysUtils, which is listed last. }
uses Formatting, SysUtils;
begin
  WriteLn(UnicodeFormat('%d', [3]));
end.
