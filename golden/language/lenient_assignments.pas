{ An untyped pointer can be assigned to a dynamic array, and a record's only short string to any other. }
{$mode objfpc}{$modeswitch advancedrecords}
type
  TName = string[8];
  TTag = record
    class operator :=(const Tag: TTag): TName;
  end;

class operator TTag.:=(const Tag: TTag): TName;
begin
  Result := 'label';
end;

var
  Tag: TTag;
  Brief: string[2];
  Full: ShortString;
  First, Second: array of Byte;
  Handle: Pointer;
begin
  Brief := Tag;
  Full := Tag;
  WriteLn(Brief, ' ', Full);
  First := [1, 2, 3];
  Handle := Pointer(First);
  Second := Handle;
  First := nil;
  WriteLn(Length(Second), ' ', Second[2]);
end.
