program sysutils_numbers;
{ Integers, reals and Booleans to and from text. }
{$mode objfpc}{$H+}
uses SysUtils;
const
  Reals: array[0..7] of Double = (0, -1.5, 1234.5678, -1234567.891, 1e15, 1.234e-5, 1e-6, 999.9996);
  Texts: array[0..10] of string = ('12', ' -7', '7 ', '$FF', '', '3000000000', '1.5', '1,5', '1e3', 'TRUE', '0');
var
  x: Double;
  s: Single;
  style: TFloatFormat;
  text: string;
  n: LongInt;
  flag: Boolean;
  german: TFormatSettings;
begin
  WriteLn(IntToStr(Low(Int64)), ' ', IntToStr(High(QWord)), ' ', IntToHex(-1, 2), ' ', IntToHex(Int64(-1), 2));
  WriteLn(IntToHex(0, 1), ' ', IntToHex(4096, 2), ' ', IntToHex(Byte(7)), ' ', IntToHex(SmallInt(-2)));
  WriteLn(BoolToStr(True), ' ', BoolToStr(False, True), ' ', BoolToStr(True, 'yes', 'no'));
  for style in TFloatFormat do
  begin
    for x in Reals do
      Write(FloatToStrF(x, style, 4, 2), ' ');
    WriteLn;
  end;
  x := 1;
  s := 0.1;
  WriteLn(FloatToStr(x / 3), ' ', FloatToStr(s), ' ', FloatToStr(42), ' ', FloatToStr(x * 1e100));
  for text in Texts do
    WriteLn('"', text, '" ', TryStrToInt(text, n), ' ', StrToInt64Def(text, -1), ' ', StrToFloatDef(text, -1): 0: 1, ' ',
      TryStrToBool(text, flag), ' ', StrToBoolDef(text, False));

  german := DefaultFormatSettings;
  german.DecimalSeparator := ',';
  german.ThousandSeparator := '.';
  german.CurrencyString := 'EUR';
  x := 1234.5;
  WriteLn(FloatToStr(x, german), ' ', StrToFloat('2,25', german): 0: 2, ' ', StrToFloatDef('2.25', -1, german): 0: 0);
  for n := 0 to 15 do
  begin
    german.CurrencyFormat := n mod 4;
    german.NegCurrFormat := n;
    WriteLn(FloatToStrF(x, ffCurrency, 15, 1, german), ' ', FloatToStrF(-x, ffCurrency, 15, 1, german));
  end;
  DecimalSeparator := ';';
  WriteLn(FloatToStr(x), ' ', FormatSettings.DecimalSeparator);

  for n := 1 to 3 do
    try
      case n of
        1: StrToInt('x');
        2: StrToFloat('y');
        3: StrToBool('z');
      end;
    except
      on e: EConvertError do WriteLn(e.Message);
    end;
end.
