{ Masking the errors of reals. }

const
  ErrorBits = $3F;

function GetExceptionMask: TFPUExceptionMask;
begin
  Result := TFPUExceptionMask(LongWord(Get8087CW and ErrorBits));
end;

function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
begin
  Result := GetExceptionMask;
  Set8087CW(Get8087CW and not ErrorBits or LongWord(Mask));
  SetMXCSR(GetMXCSR and not (ErrorBits shl 7) or LongWord(Mask) shl 7);
end;

{ An error is raised at once or not at all, so none is ever pending. }
procedure ClearExceptions(RaisePending: Boolean);
begin
end;

{ Neither of these can be changed. }
function GetRoundMode: TFPURoundingMode;
begin
  Result := rmNearest;
end;

function GetPrecisionMode: TFPUPrecisionMode;
begin
  Result := pmExtended;
end;
