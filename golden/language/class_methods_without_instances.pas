{$mode objfpc}{$H+}
uses SysUtils;
type
  TPlain = class
    class procedure Greet;
  end;
  TOld = object
    constructor Init;
    procedure Act; virtual;
    class procedure Greet;
  end;

class procedure TPlain.Greet;
begin
  WriteLn('hello ', Self = nil);
end;

constructor TOld.Init; begin end;
procedure TOld.Act; begin end;
class procedure TOld.Greet; begin WriteLn('hello') end;

var
  Nobody: TPlain;
  Old: TOld;
  Method: procedure of object;
begin
  Method := @TPlain(nil).Greet;
  Method;
  Nobody.Create;
  try Nobody.Greet except on E: Exception do WriteLn(E.ClassName) end;
  {$R+}
  try Nobody.Greet except on E: Exception do WriteLn(E.ClassName) end;
  try Old.Greet except on E: Exception do WriteLn(E.ClassName) end;
  Old.Init;
  Old.Greet;
end.
