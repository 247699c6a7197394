{ `is`, `as` and Supports ask a class's own QueryInterface, except for a CORBA interface, which is never counted. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  IPart = interface ['{11111111-1111-1111-1111-111111111111}'] end;
  {$interfaces corba}
  IPlain = interface ['plain'] end;
  TPart = class(TInterfacedObject, IPart) end;
  TWhole = class(TInterfacedObject, IUnknown, IPlain)
    Part: IPart;
    function QueryInterface(constref Guid: TGuid; out Found): HResult; cdecl;
  end;

function TWhole.QueryInterface(constref Guid: TGuid; out Found): HResult; cdecl;
begin
  Write('asked ');
  Result := Part.QueryInterface(Guid, Found);
end;

var
  Whole: TWhole;
  Held: IUnknown;
  Plain: IPlain;
begin
  Whole := TWhole.Create;
  Held := Whole;
  Whole.Part := TPart.Create;
  WriteLn(Whole is IPart);
  WriteLn((Whole as IPart) = Whole.Part);
  WriteLn(Supports(Whole, IPart), ' ', Supports(TWhole, IPart), ' ', Supports(TPart, IPart));
  WriteLn((Held as TObject).ClassName);
  WriteLn(Supports(Held, TWhole));
  WriteLn(Whole is IPlain, ' ', Supports(Whole, IPlain, Plain), ' ', Supports(Whole, 'plain'), ' ', Supports(Whole, 'other'));
  WriteLn(Whole.RefCount);
end.
