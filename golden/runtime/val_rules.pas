program ValRules;
{ What Val accepts, and where it says that it stopped. }
{$mode objfpc}{$H+}
type
  TColour = (Red, Green, Grey);
const
  Integers: array[0..13] of string = ('', ' 12', '12 ', '-', '-007', '$ff', '0x1F', '%102', '&17', '300',
    '9223372036854775808', '-9223372036854775808', '18446744073709551616', '$FFFFFFFFFFFFFFFF');
  Reals: array[0..11] of string =
    ('', '.', '5.', '-.5e1', '1e', '1e+', '1.2.3', '0.1', '-inf', '1e-400', '4.9e-324', '1.7976931348623157e308');
  Colours: array[0..3] of string = (' GREEN', 'grey', 'gre', 'red ');
var
  S: string;
  Small: ShortInt;
  Signed: Int64;
  Unsigned: QWord;
  D: Double;
  Colour: TColour;
  Code: Integer;
begin
  for S in Integers do
  begin
    Val(S, Small, Code);
    Write('[', S, '] ', Small, '/', Code);
    Val(S, Signed, Code);
    Write(' ', Signed, '/', Code);
    Val(S, Unsigned, Code);
    WriteLn(' ', Unsigned, '/', Code);
  end;
  for S in Reals do
  begin
    Val(S, D, Code);
    WriteLn('[', S, ']', D, '/', Code);
  end;
  for S in Colours do
  begin
    Val(S, Colour, Code);
    WriteLn('[', S, '] ', Colour:6, '/', Code);
  end;
end.
