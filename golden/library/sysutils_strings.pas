program sysutils_strings;
{ Comparing, editing and quoting strings, and taking file names apart. }
{$mode objfpc}{$H+}
uses SysUtils;
const
  Paths: array[0..8] of string = ('', 'a', '/', '/a.b', 'a/b.c.d', 'a.b/c', 'a/.hidden', 'a\b.txt', 'a//');
var
  path: string;
  p: PChar;
  count: LongInt;
  buffer: array[0..15] of Char;
begin
  WriteLn('[', Trim(#9' a b '#10), '|', TrimLeft('  a '), '|', TrimRight(' a  '), '|', Trim('  '), ']');
  WriteLn(UpperCase('aZ9_'), LowerCase('aZ9_'), LowerCase('Q'), AnsiUpperCase('x'), LeftStr('abc', 2), RightStr('abc', 9));
  WriteLn(CompareStr('a', 'c'), ' ', CompareStr('abc', 'a'), ' ', CompareStr('', 'ab'), ' ', CompareStr('B', 'a'));
  WriteLn(CompareText('a', 'C'), ' ', CompareText('_', 'a'), ' ', CompareText('abc', 'A'), ' ', SameText('Ab', 'aB'));
  WriteLn(AnsiCompareStr('a', 'C'), ' ', AnsiCompareText('_', 'a'), ' ', AnsiCompareStr('abc', 'a'), ' ',
    AnsiCompareText('', 'ab'));
  WriteLn(StringReplace('aAaa', 'aa', 'b', []), ' ', StringReplace('aAaa', 'aa', 'b', [rfIgnoreCase]), ' ',
    StringReplace('aAaa', 'a', 'aa', [rfReplaceAll, rfIgnoreCase], count), ' ', StringReplace('ab', '', 'x', [rfReplaceAll]));
  WriteLn(count, ' ', QuotedStr(''), AnsiQuotedStr('a"b', '"'), AnsiDequotedStr('"a""b"', '"'), AnsiDequotedStr('plain', '"'));
  p := '"one""s" two';
  Write(AnsiExtractQuotedStr(p, '"'));
  WriteLn('|', p);
  WriteLn(IsValidIdent('_a1'), IsValidIdent('1a'), IsValidIdent(''), LastDelimiter(',;', 'a,b;c'), CharInSet('x', ['a'..'z']));
  p := StrNew(StrPLCopy(buffer, 'abcdef', 4));
  WriteLn(StrPas(StrUpper(p)), StrBufSize(p), StrLen(p));
  StrDispose(p);
  for path in Paths do
    WriteLn(path, '|', ExtractFilePath(path), '|', ExtractFileDir(path), '|', ExtractFileName(path), '|',
      ExtractFileExt(path), '|', ChangeFileExt(path, '.x'), '|', IncludeTrailingPathDelimiter(path), '|',
      ExcludeTrailingPathDelimiter(path));
  WriteLn(ExpandFileName('/a/./b/../c//d'), ' ', ExpandFileName('/a/../../b/'), ' ', ConcatPaths(['a', '/b/', 'c']));
  WriteLn(ExtractRelativePath('/a/b/', '/a/b/c/d.txt'), ' ', ExtractRelativePath('/a/b/c/', '/a/x/d.txt'));
end.
