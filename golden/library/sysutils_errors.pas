{ expect: exit=217 }
program sysutils_errors;
{ Under SysUtils each run-time error is an exception, and one that nothing handles ends the program with 217. }
{$mode objfpc}{$H+}{$R+}{$Q+}{$C+}
uses SysUtils;
type
  TBase = class
    function Size(scale: Double): LongInt; virtual; abstract;
  end;
  TOther = class(TBase);

procedure Provoke(which, zero: LongInt; base: TBase);
var
  small: 1..3;
  big: Int64;
  numbers: array of LongInt;
  missing: Text;
  nowhere: PLongInt;
begin
  big := High(Int64);
  nowhere := nil;
  case which of
    1: big := 1 div zero;
    2: small := zero;
    3: big := big + which;
    4: SetLength(numbers, zero - 1);
    5: begin Assign(missing, 'missing.txt'); Reset(missing) end;
    6: big := nowhere^;
    7: big := (base as TOther).Size(1);
    8: big := base.Size(1);
    9: big := Trunc(Ln(zero - 1));
    10: big := Trunc(1 / zero);
    11: Abort;
    12: Assert(zero > 0, 'too small');
  end;
  WriteLn('no error');
end;

var
  which: LongInt;
  base: TBase;
begin
  base := TBase.Create;
  for which := 1 to 12 do
    try
      Provoke(which, 0, base);
    except
      on e: EInOutError do WriteLn(e.ToString, ' ', e.ErrorCode);
      on e: EAssertionFailed do WriteLn(Copy(e.Message, 1, 11));
      on e: Exception do WriteLn(e.ToString, ' < ', e.ClassParent.ClassName);
    end;
  FreeAndNil(base);
  WriteLn(base = nil);
  try
    Provoke(1, 0, base);
  finally
    WriteLn('cleaned up');
  end;
end.
