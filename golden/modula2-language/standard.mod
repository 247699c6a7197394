(* expect: oracle=gm2 *)
MODULE standard;
(* Pins each standard procedure, on constants and on variables, and the length of a string as an open array. *)
FROM InOut IMPORT WriteString, WriteInt, WriteCard, Write, WriteLn;
TYPE Day = (mon, tue, wed); Teen = [13..19]; Pair = RECORD c: CHAR; n: INTEGER END;
CONST Greeting = "it's"; Quote = '"'; Width = ORD("A") + ABS(-2) + MAX(Teen);
VAR i: INTEGER; c: CARDINAL; ch: CHAR; d: Day; row: ARRAY [0..4] OF INTEGER; s: ARRAY [0..3] OF CHAR;
PROCEDURE Measure(s: ARRAY OF CHAR);
BEGIN WriteCard(HIGH(s), 2) END Measure;
BEGIN
  i := -9; ch := "q"; c := 66;
  WriteInt(ABS(i), 1); Write(CAP(ch)); Write(CAP("7")); Write(CHR(c)); WriteCard(ORD(ch), 4); WriteCard(ORD(ODD(i)), 2);
  WriteCard(ORD(ODD(c)), 2); WriteCard(Width, 3); WriteLn;
  WriteCard(MIN(Teen), 1); WriteCard(ORD(MAX(Day)), 2); WriteCard(ORD(MAX(CHAR)), 4); WriteCard(ORD(MAX(BOOLEAN)), 2);
  WriteCard(HIGH(row), 2); WriteCard(SIZE(row), 3); WriteCard(SIZE(Pair), 2); WriteCard(SIZE(REAL), 2); WriteLn;
  d := mon; INC(d, 2); DEC(d); INC(ch); DEC(i, 3); INC(c, 4);
  WriteCard(ORD(d), 1); Write(ch); WriteInt(i, 4); Write(VAL(CHAR, c)); WriteInt(TRUNC(FLOAT(c) / 8.0), 2); WriteLn;
  Measure(""); Measure("a"); Measure("abc"); Measure(s); Measure(Greeting); WriteLn;
  s := Greeting; WriteString(s); Write(Quote); s := "a"; WriteString(s); s := ""; WriteString(s); WriteLn
END standard.
