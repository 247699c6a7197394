{ The helpers that SysUtils gives to strings, integers, Booleans, reals and GUIDs. }
{$mode objfpc}{$H+}
uses SysUtils;

procedure Show(const Pieces: TStringArray);
begin
  Write('<', string.Join('|', Pieces), '> ');
end;

procedure Searching(const S: string);
var
  Match: SizeInt;
begin
  WriteLn(S.Length, S.Chars[2], ' ', S.IndexOf('b'), S.IndexOf('ab', 1), S.IndexOf('b', 2, 2), S.IndexOf(''), ' ',
    S.LastIndexOf('ab'), S.LastIndexOf('b', 3), S.LastIndexOf('ab', 2, 2), S.LastIndexOfAny(['c', 'a']), ' ',
    S.IndexOfAny(['c', 'b'], 2), S.IndexOfAny(['zz', 'ca'], 0, 5, Match), S.CountChar('a'), S.LastDelimiter('c'));
  WriteLn(Match, ' ', '(a(b)b)b.'.IndexOfUnQuoted('b', '(', ')'), ' ', '"b"b.'.IndexOfAnyUnquoted(['b'], '"', '"'), ' ',
    S.Contains('ca'), S.StartsWith('AB', True), S.EndsWith('AB'), string.EndsText('AB', S), S.IsEmpty, S.GetHashCode);
  WriteLn(string.Compare('a', 'c'), string.Compare('ab', 'abc'), string.Compare(S, 3, 'AC', 0, 2, [coIgnoreCase]),
    string.CompareOrdinal(S, 1, 'bd', 0, 2), S.CompareTo(S), string.IsNullOrWhiteSpace(#9' '));
end;

procedure Splitting;
const
  Line = 'a,,"b,c",';
begin
  Show(Line.Split(','));
  Show(Line.Split([','], 2, TStringSplitOptions.ExcludeEmpty));
  Show(Line.Split([','], TStringSplitOptions.ExcludeLastEmpty));
  Show(Line.Split([','], '"'));
  Show('f(a, g(b, c)), d; e'.Split([', ', '; '], '(', ')'));
  WriteLn(Length(''.Split([','])));
end;

procedure Editing;
var
  S: string;
begin
  S := ' it''s ';
  WriteLn(S.Trim.QuotedString, '"a""b"c"'.DeQuotedString('"'), S.TrimLeft.ToUpper, S.Trim([' ', 's']), S.Remove(1, 2),
    S.Substring(3).PadLeft(5, '.'), S.Replace('t', 'tt'), 'aAa'.Replace('a', '-', [rfIgnoreCase]));
  S.Insert(1, '>');
  WriteLn(S, S.ToCharArray(1, 2)[1], string.Create('x', 2), string.Create(['a', 'b', 'c'], 1, 2), '%d%%'.Format([5]));
  WriteLn(string.Join(' ', [1, 'a', 'bc', True, 2.5]), string.Join('+', ['a1', 'b1', 'c1'], 1, 5), '12'.ToInteger + 1);
end;

procedure Numbers;
var
  N: LongInt;
  B: Byte;
  D: Double;
begin
  N := 5;
  N.SetBit(4);
  N.ToggleBit(0);
  WriteLn(N.ToString, ' ', N.ToHexString, ' ', N.ToHexString(3), ' ', N.TestBit(2), ' ', Byte(N).ToBinString, ' ',
    -200.Size, 200.Size, High(TDayTable).Size, NativeInt(1).ToString, Word.MaxValue, ' ', Byte.TryParse('x', B), Integer.Parse('$10'), (N > 1).ToString,
    False.ToString(TUseBoolStrs.True));
  D := -6.5;
  WriteLn(D.ToString, ' ', D.ToString(ffFixed, 8, 2), ' ', D.Exponent, ' ', D.Mantissa, ' ', D.Bytes[7], D.SpecialType);
  D.Sign := False;
  WriteLn(D.ToString, Double.NaN.IsNan, Single.IsInfinity(Single.MaxValue), Extended.NegativeInfinity.IsInfinity);
end;

procedure Guids;
var
  Guid: TGuid;
begin
  Guid := TGuid.Create('{01020304-0506-0708-090A-0B0C0D0E0F10}');
  WriteLn(Guid.ToString(True), TGuid.Create(Guid.ToByteArray(TEndian.Big)).ToString);
end;

begin
  Searching('abcab');
  Splitting;
  Editing;
  Numbers;
  Guids;
end.
