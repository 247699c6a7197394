{$mode objfpc}
type
  TBase = class
    function Get: LongInt; virtual;
    procedure Put(Value: LongInt); virtual;
    property Size: LongInt read Get write Put;
  end;
  TDerived = class(TBase)
    function Get: LongInt; override;
    procedure Put(Value: LongInt); override;
    procedure Use;
  end;

function TBase.Get: LongInt; begin Result := 1 end;
procedure TBase.Put(Value: LongInt); begin WriteLn('base') end;
function TDerived.Get: LongInt; begin Result := 2 end;
procedure TDerived.Put(Value: LongInt); begin WriteLn('derived') end;

procedure TDerived.Use;
begin
  WriteLn(inherited Size);
  inherited Size := 1;
  Free;
end;

begin
  TDerived.Create.Use;
end.
