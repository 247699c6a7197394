program root_classes;
{ What TObject and TInterfacedObject offer, and asking for interfaces. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  INamed = interface
    ['{01234567-89AB-CDEF-0123-456789ABCDEF}']
    function Name: string;
  end;
  IAbsent = interface
    ['{00000001-0000-0000-0000-000000000000}']
  end;
  TThing = class(TInterfacedObject, INamed)
    Title: string;
    function Name: string;
    destructor Destroy; override;
  end;

function TThing.Name: string;
begin
  Result := Title + ' with ' + IntToStr(RefCount);
end;

destructor TThing.Destroy;
begin
  WriteLn('destroyed ', Title);
end;

procedure Ask;
var
  thing: TThing;
  held: array of IUnknown;
  named: INamed;
  absent: IAbsent;
begin
  thing := TThing.Create;
  thing.Title := StringOfChar('x', 3);
  SetLength(held, 1);
  held[0] := thing;
  WriteLn(thing.ToString, ' ', thing.Equals(thing), thing.InheritsFrom(TInterfacedObject), thing.ClassNameIs('tthing'));
  WriteLn(Supports(thing, INamed, named), Supports(held[0], IAbsent, absent), Supports(held[0], INamed));
  WriteLn(named.Name);
  try
    absent := held[0] as IAbsent;
  except
    on e: EInvalidCast do WriteLn(e.Message);
  end;
end;

begin
  Ask;
  WriteLn(GUIDToString(INamed), IsEqualGUID(INamed, IAbsent), TObject.ClassParent = nil);
end.
