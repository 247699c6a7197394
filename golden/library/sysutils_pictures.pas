program sysutils_pictures;
{ Format's specifiers and FormatFloat's pictures. }
{$mode objfpc}{$H+}
uses SysUtils;
const
  Reals: array[0..6] of Double = (0, -1.5, 0.125, 1234.5678, -0.004, 999.9996, 1e20);
  Pictures: array[0..13] of string = ('', '0', '0.00', '#.##', '#,##0.0#', '000', '0.00E+00', '##0.0e-0', '0.0;(0.0)',
    '0.0;-0.0;nil', '"$;"0 ''x''', '00-00', '.00', '0.0%');

procedure Show(const template: string; const args: array of const);
var
  line: string;
begin
  try
    line := Format(template, args);
  except
    on e: EConvertError do line := e.Message;
  end;
  WriteLn(line);
end;

var
  x: Double;
  picture: string;
  short: string[9];
begin
  short := 'short';
  Show('%d|%5d|%-5d|%05d|%.3d|%u|%x|%.4x', [1, -2, 3, 4, -5, -1, Int64(-1), 255]);
  Show('%s|%7s|%-7s|%.2s|%s|%s|100%%', ['a', short, 'ansi', 'cut', PChar('pchar'), UnicodeString('wide')]);
  Show('%1:s %0:s %s|%2:*d|%-*.*s|', ['a', 'b', 4, 7, 5, 2, 'xyz']);
  for x in Reals do
    Show('%g %0:.3g %0:e %0:.3e %0:f %0:8.1f %0:n %0:m', [x]);
  { Just below a half: Format sees that, and FormatFloat does not. }
  x := 2.675;
  WriteLn(Format('%.2f', [x]), ' ', FormatFloat('0.00', x), ' ', FloatToStrF(x, ffFixed, 15, 2));
  Show('%d', []);
  Show('%d', [1.5]);
  Show('%f', [1]);
  Show('%5', [1]);
  for picture in Pictures do
  begin
    for x in Reals do
      Write(FormatFloat(picture, x), '|');
    WriteLn;
  end;
end.
