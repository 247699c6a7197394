{ Under CWString, changes of case know every letter. The names of code pages. }
{$mode objfpc}{$H+}{$codepage utf8}
uses CWString, SysUtils;
var
  Wide: UnicodeString;
  Narrow: AnsiString;
begin
  Wide := 'Ærø, Łódź, Жук, ſıς, ǅ €';
  Narrow := Wide;
  WriteLn(WideUpperCase(Wide), '|', UnicodeLowerCase(Wide), '|', UpCase(Wide), '|', UpperCase(Wide), '|', UpCase(Wide[3]));
  WriteLn(AnsiUpperCase(Narrow), '|', AnsiLowerCase(Narrow), '|', UpperCase(Narrow));
  WriteLn(StringReplace(Copy(Narrow, 1, 22), 'ŁÓDŹ', 'town', [rfIgnoreCase]));
  WriteLn(AnsiSameText('ЖУК', 'жук'), ' ', WideSameText('É', 'é'), ' ', WideSameStr('É', 'é'), ' ',
    UnicodeCompareText('é', 'Ê') < 0, ' ', WideCompareStr('b', 'a') > 0);
  WriteLn(CodePageToCodePageName(1250), ' ', CodePageToCodePageName(2), ' ', CodePageNameToCodePage('UTF-8'), ' ',
    CodePageNameToCodePage('ibm037'), ' ', CodePageNameToCodePage('latin'));
end.
