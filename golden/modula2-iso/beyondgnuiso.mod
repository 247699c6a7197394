(* expect: exit=3 oracle=spec *)
(* What ISO defines, and gm2 12 refuses or gets wrong. *)
MODULE beyondgnuiso;
FROM STextIO IMPORT ReadChar, ReadRestLine, ReadToken, SkipLine, WriteChar, WriteLn, WriteString;
FROM SWholeIO IMPORT ReadCard, ReadInt, WriteCard, WriteInt;
FROM SRealIO IMPORT ReadReal, WriteEng, WriteFixed, WriteFloat, WriteReal;
FROM SIOResult IMPORT ReadResult;
FROM RealMath IMPORT round;
IMPORT ConvTypes, RealStr, Strings, WholeStr;

TYPE
  Row = ARRAY [1..3] OF INTEGER;
  Matrix = ARRAY BOOLEAN OF Row;
  Figure = RECORD
    id: INTEGER;
    CASE round: BOOLEAN OF TRUE: radius: REAL ELSE width, height: INTEGER END;
    marks: BITSET
  END;
  Step = PROCEDURE (INTEGER): INTEGER;
  Steps = ARRAY [0..1] OF Step;

PROCEDURE Twice(n: INTEGER): INTEGER; BEGIN INC(calls); RETURN 2 * n END Twice;
PROCEDURE Square(n: INTEGER): INTEGER; BEGIN RETURN n * n END Square;

CONST
  Say = WriteString;
  matrix = Matrix{{1, 2, 3}, {4 BY 2, 0}};
  box = Figure{1, FALSE, 3, matrix[TRUE, 2], {1..2}};
  steps = Steps{Twice, Square};

VAR
  sized: ARRAY [1..box.height] OF CHAR; row: Row; rows: Matrix; figure: Figure;
  i, calls: INTEGER; n: CARDINAL; x: REAL; ch: CHAR; result: ConvTypes.ConvResults;

PROCEDURE Outcome; BEGIN WriteChar("/"); WriteCard(ORD(ReadResult()), 1); WriteChar(" ") END Outcome;

PROCEDURE Convert(text: ARRAY OF CHAR);
BEGIN
  i := 7; n := 7; x := 7.0;
  WholeStr.StrToInt(text, i, result); WriteInt(i, 12); WriteCard(ORD(result), 2);
  WholeStr.StrToCard(text, n, result); WriteCard(n, 12); WriteCard(ORD(result), 2);
  RealStr.StrToReal(text, x, result); WriteFloat(x, 3, 12); WriteCard(ORD(result), 2); WriteLn
END Convert;

PROCEDURE Show(x: REAL);
BEGIN
  WriteFixed(x, 2, 10); WriteFixed(x, -1, 7); WriteFloat(x, 2, 9); WriteEng(x, 2, 9); WriteChar(" ");
  WriteReal(x, 6); WriteInt(round(x), 7); WriteLn
END Show;

BEGIN
  calls := 0; row := matrix[FALSE];
  row := Row{row[3], row[1] BY 2};
  rows := Matrix{{Twice(row[1]) BY 3}, row};
  figure := Figure{calls, TRUE, FLOAT(rows[FALSE, 3]), {calls}};
  WriteInt(figure.id, 1); WriteFixed(figure.radius, 1, 4); WriteInt(rows[TRUE, 3], 3); WriteCard(SIZE(sized), 2);
  FOR i := 0 TO 1 DO WriteInt(steps[i](5), 4) END;
  Say(" a" + "" + 142C); WriteLn;

  Show(999.996); Show(0.5); Show(-0.0004); Show(12345.678); Show(9.96);
  Convert(" 12 "); Convert("-3"); Convert("3000000000"); Convert("1.5E"); Convert("-1.0E999"); Convert(" ");

  ReadInt(i); WriteInt(i, 1); Outcome; ReadInt(i); Outcome; SkipLine;
  ReadCard(n); Outcome; ReadChar(ch); WriteChar(ch); ReadReal(x); Outcome; ReadRestLine(sized); Say(sized); Outcome;
  SkipLine; ReadToken(sized); Say(sized); Outcome; SkipLine; Outcome; WriteLn;

  Strings.Assign("ab", sized);
  IF Strings.CanAppendAll(2, sized) AND NOT Strings.CanInsertAll(3, 0, sized) THEN HALT(3) END
FINALLY
  Say("finalized after HALT"); WriteLn
END beyondgnuiso.
