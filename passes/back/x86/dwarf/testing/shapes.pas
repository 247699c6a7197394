unit Shapes;
{$mode objfpc}{$H+}
interface
type
  TShape = class
    Name: string;
    function Area: Double; virtual; abstract;
  end;
  TBox = class(TShape)
    Width, Height: Integer;
    function Area: Double; override;
  end;
implementation
var total: Integer = 7;
function TBox.Area: Double;
begin
  Inc(total);
  Result := Width * Height;
end;
end.
