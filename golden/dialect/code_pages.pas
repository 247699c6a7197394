{ Text keeps its meaning from page to page: in conversions, sums, comparisons, constants and text files. }
{$mode objfpc}{$H+}{$codepage utf8}
uses CWString;
type
  TWestern = type AnsiString(1252);
  TRussian = type AnsiString(866);

procedure Show(const Title: string; const S: RawByteString);
var
  C: Char;
begin
  Write(Title, ' ', StringCodePage(S), ':');
  for C in S do
    Write(HexStr(Ord(C), 2));
  WriteLn;
end;

function Kind(const S: TWestern): Integer;
begin
  case S of
    'é': Result := 1;
    'é€': Result := 2;
  else
    Result := 0;
  end;
end;

const
  Price: TWestern = '5 €';
var
  Western: TWestern;
  Russian: TRussian;
  Plain: AnsiString;
  Utf: UTF8String;
  Raw: RawByteString;
  Wide: UnicodeString;
  Short: ShortString;
  Letter: Char;
  F: Text;
begin
  SetMultiByteConversionCodePage(CP_UTF8);
  Show('constant', Price);
  Show('folded', TRussian('Да'));
  Wide := 'é€Ж';
  Western := Wide;
  Russian := Wide;
  Show('western', Western);
  Show('russian', Russian);
  Delete(Western, 3, 1);
  Utf := Western;
  Plain := Russian;
  Show('utf-8', Utf);
  Show('plain', Plain);
  WriteLn(Western = Utf, ' ', Western < Russian, ' ', Kind(Utf), ' ', Pos(Copy(Western, 2, 1), Western));

  Show('shared page', Western + Western + 'x');
  Show('two pages', Western + Russian);
  Western := Western + Utf + Western;
  Show('appended', Western);
  Short := Western;
  Russian := Short;
  Show('relabelled', Russian);
  Str(42, Russian);
  Show('str', Russian);
  WriteStr(Plain, Utf, 1, Price);
  Show('writestr', Plain);
  ReadStr(Price, Plain);
  Show('readstr', Plain);
  SetString(Russian, PWideChar(Wide) + 2, 1);
  SetLength(Russian, 2);
  Russian[2] := '.';
  Show('setstring', Russian);

  Plain := 'x'#$E9;
  SetCodePage(RawByteString(Plain), 28595, False);
  Wide := Plain;
  WriteLn(Ord(Wide[2]));
  Raw := Plain;
  SetCodePage(Raw, 1251);
  Show('converted', Raw);

  Assign(F, 'pages.txt');
  Rewrite(F);
  SetTextCodePage(F, 1251);
  WriteLn(F, Russian, Wide:3, WideChar('€'));
  Close(F);
  Reset(F);
  ReadLn(F, Short);
  Show('stored', Short);
  Reset(F);
  ReadLn(F, Utf);
  Show('read', Utf);
  Close(F);
  Erase(F);

  DefaultSystemCodePage := 1251;
  Plain := UnicodeString(Utf);
  Show('system', Plain);
  Letter := Wide[2];
  WriteLn(Ord(Letter), ' ', Ord(WideChar(Letter)));
  Plain := UTF8Encode(Wide);
  Show('encoded', Plain);
end.
