{ What is checked about a receiver, what a typecast keeps, and what ExceptObject is in nested clean-ups. }
{$mode objfpc}{$H+}{$R+}
uses SysUtils;
type
  TShape = object
    constructor Init;
    procedure Draw; virtual;
  end;
  TPart = class(TInterfacedObject)
    constructor Twice;
    procedure AfterConstruction; override;
  end;
var
  Shape: TShape;
  Part: TPart;
  Face: IUnknown;

constructor TShape.Init; begin end;
procedure TShape.Draw; begin WriteLn('drawn') end;
procedure TPart.AfterConstruction; begin Write('built '); inherited end;

constructor TPart.Twice;
begin
  Self.Create;
  Write('chained ');
end;

procedure Report;
begin
  Write(Exception(ExceptObject).Message, ' ');
end;

begin
  try Shape.Draw except on E: Exception do WriteLn(E.ClassName) end;
  try Part.ToString except on E: Exception do WriteLn(E.ClassName) end;
  Shape.Init;
  Shape.Draw;
  Face := TPart.Twice;
  WriteLn(Pointer(TObject(Face)) = Pointer(Face), ' ', Pointer(Face as TPart) = Pointer(Face));
  try
    try
      raise Exception.Create('outer');
    finally
      Report;
      try raise Exception.Create('inner') except Report end;
      Report;
    end;
  except
    Report;
  end;
  WriteLn(ExceptObject = nil);
end.
