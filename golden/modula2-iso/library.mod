(* expect: oracle=gm2-iso *)
MODULE library;
FROM STextIO IMPORT ReadString, ReadToken, SkipLine, WriteChar, WriteLn, WriteString;
FROM SWholeIO IMPORT ReadCard, ReadInt, WriteCard, WriteInt;
FROM SRealIO IMPORT ReadReal, WriteFixed, WriteFloat, WriteReal;
FROM SIOResult IMPORT ReadResult, ReadResults;
FROM WholeStr IMPORT CardToStr, ConvResults, IntToStr, StrToInt;
FROM RealStr IMPORT RealToEng, RealToFixed, RealToStr, StrToReal;
FROM RealMath IMPORT arccos, arcsin, arctan, cos, exp, ln, pi, power, sin, sqrt, tan;
FROM Journal IMPORT Note;
IMPORT CharClass, LongMath, SLongIO, Strings;

VAR s, t: ARRAY [0..11] OF CHAR; i: INTEGER; n, at: CARDINAL; x: REAL; found: BOOLEAN; result: ConvResults;

PROCEDURE Show(x: REAL);
BEGIN
  WriteFixed(x, 5, 15); WriteFixed(x, 0, 10); WriteFloat(x, 4, 11); WriteChar(" "); WriteReal(x, 12); WriteLn
END Show;

BEGIN
  ReadInt(i); ReadCard(n); SkipLine; WriteInt(i, 1); WriteCard(n, 5); WriteInt(-i, 5); WriteLn;
  ReadReal(x); ReadToken(s); SkipLine; Show(x); Note(s);
  ReadString(s);
  WHILE ReadResult() # endOfInput DO
    n := 0;
    FOR at := 1 TO LENGTH(s) DO
      IF CharClass.IsLetter(s[at - 1]) OR CharClass.IsNumeric(s[at - 1]) THEN INC(n) END
    END;
    WriteCard(n, 1); Strings.Capitalize(s); Note(s);
    SkipLine; ReadString(s)
  END;

  x := 0.75;
  Show(sqrt(2.0 * x)); Show(exp(15.0 * x)); Show(10.0 * ln(x)); Show(sin(x) + cos(x) + tan(x));
  Show(arcsin(x) + arccos(x) * arctan(x)); Show(power(pi, x)); Show(power(-4.0 * x, 13.0));
  SLongIO.WriteFixed(LongMath.sqrt(LFLOAT(n)), 17, 1); WriteLn;

  IntToStr(42, s); CardToStr(42, t); Strings.Append(t, s); Note(s);
  StrToInt(" -123", i, result); IF result = strAllRight THEN WriteInt(i, 1) END;
  StrToReal("3.125E-1", x, result); RealToFixed(x, 4, s); Note(s);
  RealToEng(x, 4, s); Note(s); RealToStr(1.0 / 3.0 + 1.0, s); Note(s);

  Strings.Assign("banana", s); Strings.Insert("--", 2, s); Note(s);
  Strings.Replace("xyz", 6, s); Strings.Delete(s, 0, 1); Note(s);
  Strings.Extract(s, 1, 3, t); Strings.Concat(t, " and much more", s); Note(s);
  Strings.FindNext("n", s, 3, found, at); WriteCard(at, 2);
  Strings.FindPrev("n", s, 11, found, at); WriteCard(at, 2);
  Strings.FindDiff(s, t, found, at); WriteCard(at, 2);
  IF (Strings.Compare(t, s) = Strings.less) AND NOT Strings.Equal(s, t) THEN Note(" less") END
FINALLY
  Note("finally")
END library.
