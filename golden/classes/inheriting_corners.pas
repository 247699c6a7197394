{ A redeclared property may name new members; `inherited` alone keeps to its own overload; AfterConstruction may raise. }
{$mode objfpc}
uses SysUtils;
type
  TBase = class
    FOld: Integer;
    function Get: Integer;
    procedure Tell(Code: Byte); virtual; overload;
    property Value: Integer read Get write FOld;
  end;
  TMiddle = class(TBase)
    FNew: Integer;
    function Get: Integer;
    procedure Tell(Code: Byte; Times: Integer = 1); overload;
    property Value read Get write FNew;
  end;
  TLast = class(TMiddle)
    procedure Tell(Code: Byte); override; overload;
  end;
  TDoomed = class
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    destructor Destroy; override;
  end;

function TBase.Get: Integer; begin Result := -1 end;
function TMiddle.Get: Integer; begin Result := FNew end;
procedure TBase.Tell(Code: Byte); begin WriteLn('base ', Code) end;
procedure TMiddle.Tell(Code: Byte; Times: Integer); begin WriteLn('middle ', Code) end;
procedure TLast.Tell(Code: Byte); begin inherited end;
procedure TDoomed.AfterConstruction; begin raise Exception.Create('late') end;
procedure TDoomed.BeforeDestruction; begin WriteLn('before destruction') end;
destructor TDoomed.Destroy; begin WriteLn('destroyed') end;

var
  Last: TLast;
begin
  Last := TLast.Create;
  Last.Value := 7;
  WriteLn(Last.Value, ' ', Last.FOld);
  TBase(Last).Tell(4);
  Last.Free;
  try
    TDoomed.Create;
  except
    on Fault: Exception do
      WriteLn(Fault.Message);
  end;
end.
