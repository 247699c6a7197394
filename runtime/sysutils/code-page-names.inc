{ The names that Windows gives to code pages. }

{ Untyped, since the unit's finalization would link a typed string into every program. }
const
  CodePageNames = ' ' +
    '37=ibm037 437=ibm437 500=IBM500 708=asmo-708 720=DOS-720 737=ibm737 775=ibm775 850=ibm850 852=ibm852 ' +
    '855=IBM855 856=cp856 857=ibm857 858=ibm00858 860=IBM860 861=ibm861 862=DOS-862 863=IBM863 864=IBM864 ' +
    '865=IBM865 866=cp866 869=ibm869 870=IBM870 874=windows-874 875=cp875 932=shift_jis 936=gb2312 ' +
    '949=ks_c_5601-1987 950=big5 1026=ibm1026 1047=ibm01047 1140=ibm01140 1141=IBM01141 1142=IBM01142 1143=IBM01143 ' +
    '1144=IBM01144 1145=ibm01145 1146=ibm01146 1147=ibm01147 1148=IBM01148 1149=IBM01149 1200=utf-16 ' +
    '1201=unicodefffe 1250=windows-1250 1251=windows-1251 1252=windows-1252 1253=windows-1253 1254=windows-1254 ' +
    '1255=windows-1255 1256=windows-1256 1257=windows-1257 1258=windows-1258 1361=Johab 3021=MIK 10000=macintosh ' +
    '10001=x-mac-japanese 10002=x-mac-chinesetrad 10003=x-mac-korean 10004=x-mac-arabic 10005=x-mac-hebrew ' +
    '10006=x-mac-greek 10007=x-mac-cyrillic 10008=x-mac-chinesesimp 10010=x-mac-romanian 10017=x-mac-ukrainian ' +
    '10021=x-mac-thai 10029=x-mac-ce 10079=x-mac-icelandic 10081=x-mac-turkish 10082=x-mac-croatian 12000=utf-32 ' +
    '12001=utf-32BE 20000=x-chinese-cns 20001=x-cp20001 20002=x_Chinese-Eten 20003=x-cp20003 20004=x-cp20004 ' +
    '20005=x-cp20005 20105=x-IA5 20106=x-ia5-german 20107=x-IA5-Swedish 20108=x-IA5-Norwegian 20127=us-ascii ' +
    '20261=x-cp20261 20269=x-cp20269 20273=ibm273 20277=ibm277 20278=ibm278 20280=ibm280 20284=ibm284 20285=IBM285 ' +
    '20290=IBM290 20297=IBM297 20420=ibm420 20423=ibm423 20424=IBM424 20833=x-EBCDIC-KoreanExtended 20838=ibm-thai ' +
    '20866=koi8-r 20871=ibm871 20880=ibm880 20905=ibm905 20924=IBM00924 20932=EUC-JP 20936=x-cp20936 ' +
    '20949=x-cp20949 21025=cp1025 21027=x-cp21027 21866=koi8-u 28591=iso-8859-1 28592=iso-8859-2 28593=iso-8859-3 ' +
    '28594=iso-8859-4 28595=iso-8859-5 28596=iso-8859-6 28597=iso-8859-7 28598=iso-8859-8 28599=iso-8859-9 ' +
    '28600=iso-8859-10 28601=iso-8859-11 28603=iso-8859-13 28604=iso-8859-14 28605=iso-8859-15 28606=iso-8859-16 ' +
    '29001=x-Europa 38598=iso-8859-8-i 50220=iso-2022-jp 50221=csISO2022JP 50222=iso-2022-jp 50225=iso-2022-kr ' +
    '50227=x-cp50227 50229=x-cp50229 50930=cp930 50931=x-ebcdic-japaneseanduscanada 50933=cp933 50935=cp935 ' +
    '50937=cp937 50939=cp939 51932=euc-jp 51936=euc-cn 51949=euc-kr 52936=hz-gb-2312 54936=gb18030 57002=x-iscii-de ' +
    '57003=x-iscii-be 57004=x-iscii-ta 57005=x-iscii-te 57006=x-iscii-as 57007=x-iscii-or 57008=x-iscii-ka ' +
    '57009=x-iscii-ma 57010=x-iscii-gu 57011=x-iscii-pa 65000=utf-7 65001=utf-8 ';
  { Other names for the pages that can be converted. }
  CodePageAliases = ' ' +
    '437=437 437=cp437 850=cp850 852=cp852 855=cp855 857=cp857 858=cp858 860=cp860 861=cp861 862=cp862 862=ibm862 ' +
    '863=cp863 865=cp865 866=ibm866 869=cp869 874=iso-8859-11 874=tis-620 1200=ucs-2 1200=unicode 1200=utf-16le ' +
    '1201=utf-16be 1256=cp1256 20127=ansi_x3.4-1968 20127=ascii 20127=iso646-us 20127=us 20866=koi8 20866=koi8r ' +
    '21866=koi8-ru 28591=cp819 28591=iso8859-1 28591=iso_8859-1 28591=l1 28591=latin1 28592=iso8859-2 ' +
    '28592=iso_8859-2 28592=l2 28592=latin2 28593=iso_8859-3 28593=l3 28593=latin3 28594=iso_8859-4 28594=l4 ' +
    '28594=latin4 28595=cyrillic 28595=iso_8859-5 28596=arabic 28596=iso_8859-6 28597=greek 28597=iso_8859-7 ' +
    '28598=hebrew 28598=iso_8859-8 28599=iso_8859-9 28599=l5 28599=latin5 28605=iso_8859-15 28605=latin9 ';

function CodePageToCodePageName(Page: TSystemCodePage): AnsiString;
var
  Key: AnsiString;
  At: SizeInt;
begin
  Key := ' ' + IntToStr(Page) + '=';
  At := Pos(Key, CodePageNames);
  if At = 0 then
    Exit('');
  Inc(At, Length(Key));
  Result := Copy(CodePageNames, At, Pos(' ', CodePageNames, At) - At);
end;

function CodePageNameToCodePage(const Name: AnsiString): TSystemCodePage;
var
  Names: AnsiString;
  First, Sign: SizeInt;
begin
  Names := LowerCase(CodePageNames) + CodePageAliases;
  Sign := Pos('=' + LowerCase(Name) + ' ', Names);
  if (Sign = 0) or (Pos(' ', Name) > 0) then
    Exit(CP_NONE);
  First := Sign;
  while Names[First - 1] <> ' ' do
    Dec(First);
  Result := StrToInt(Copy(Names, First, Sign - First));
end;
