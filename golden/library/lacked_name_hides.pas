{ expect: refuse=unsupported line=5 oracle=spec }
{ fpc would call the HookSignal of SysUtils, which is listed last. }
uses Signalling, SysUtils;
begin
  HookSignal(3);
end.
