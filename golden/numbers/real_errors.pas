{ Each error of each width, raised and then masked. }
{$mode objfpc}
uses SysUtils, Math;
var
  S, SingleZero: Single;
  D, Zero: Double;
  E, WideZero: Extended;

procedure Attempt(Which: LongInt);
begin
  S := 3e38; D := 1e308; E := 1e4932;
  try
    case Which of
      1: WriteLn(S * S > 0);
      2: WriteLn(D * D - D > 0);
      3: WriteLn(1 / (D + D) > 0);
      4: WriteLn(S / SingleZero > 0);
      5: WriteLn(Zero / Zero > 0);
      6: WriteLn(Sqrt(-D) > 0);
      7: WriteLn(Trunc(D));
      8: begin S := D; WriteLn(S > 0) end;
      9: WriteLn(E * E > 0);
      10: WriteLn(E / WideZero > 0);
      11: WriteLn(Ln(WideZero) < 0);
    end;
  except
    on Error: EMathError do WriteLn(Error.ClassName);
  end;
end;

var
  Which: LongInt;
begin
  for Which := 1 to 11 do Attempt(Which);
  SetExceptionMask([Low(TFPUException)..High(TFPUException)]);
  for Which := 1 to 11 do Attempt(Which);
end.
