{$mode delphi}
uses SysUtils;
type
  TName = string[10];
  TBox = record
    Name: TName;
    procedure SetName(const Value: TName);
    property Title: TName read Name write SetName;
    class operator Explicit(const Box: TBox): ShortString;
    class operator Implicit(const Box: TBox): ShortString;
  end;

procedure TBox.SetName(const Value: TName); begin Name := Value end;
class operator TBox.Explicit(const Box: TBox): ShortString; begin Result := 'explicit' end;
class operator TBox.Implicit(const Box: TBox): ShortString; begin Result := 'implicit' end;

procedure Take(Text: PAnsiChar); overload; begin WriteLn('narrow') end;
procedure Take(Text: PWideChar); overload; begin WriteLn('wide') end;

var
  Box: TBox;
begin
  Box.Title := 'much too long';
  WriteLn(Box.Title, ' ', ShortString(Box), ' ', TName(Box));
  Take(#$1234);
  WriteLn(Format('[%x][%.0x][%3x][%.3x]', [0, 0, 0, 10]));
end.
