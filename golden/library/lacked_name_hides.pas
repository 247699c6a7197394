{ expect: refuse=unsupported line=5 oracle=spec }
{ fpc would call the WrapText of SysUtils, which is listed last. }
uses Wrapping, SysUtils;
begin
  WriteLn(WrapText('one two', 3));
end.
