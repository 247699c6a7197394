(* expect: oracle=gm2 *)
MODULE proctypes;
(* Pins procedures in variables, arrays and records, PROC, and the library's procedures as values. *)
FROM InOut IMPORT WriteString, WriteInt, WriteLn;
FROM MathLib0 IMPORT sqrt, exp, ln, sin, cos, arctan, entier, pi;
TYPE
  Function = PROCEDURE (REAL): REAL;
  Ref = POINTER TO Counter;
  Counter = RECORD total: INTEGER; add: PROCEDURE (VAR INTEGER, ARRAY OF INTEGER); next: Ref END;
VAR table: ARRAY [0..5] OF Function; newLine: PROC; say: PROCEDURE (ARRAY OF CHAR); c: Counter; i: CARDINAL;
  row: ARRAY [1..3] OF INTEGER; f: Function;
PROCEDURE Sum(VAR total: INTEGER; xs: ARRAY OF INTEGER);
  VAR k: CARDINAL;
  PROCEDURE Take;
    PROCEDURE Deeper;
    BEGIN INC(total, xs[k]); xs[k] := VAL(INTEGER, HIGH(xs)) END Deeper;
  BEGIN Deeper END Take;
BEGIN FOR k := 0 TO HIGH(xs) DO Take END END Sum;
PROCEDURE Chosen(k: CARDINAL): Function;
BEGIN RETURN table[k] END Chosen;
BEGIN
  newLine := WriteLn; say := WriteString;
  table[0] := sqrt; table[1] := exp; table[2] := ln; table[3] := sin; table[4] := cos; table[5] := arctan;
  FOR i := 0 TO 5 DO f := Chosen(i); WriteInt(entier(1000.0 * f(2.0)), 6) END;
  WriteInt(entier(pi * 100.0), 4); newLine;
  row[1] := 1; row[2] := 20; row[3] := 300;
  c.total := 0; c.add := Sum; c.add(c.total, row); c.add(c.total, row);
  WriteInt(c.total, 1); say(" twice"); newLine()
END proctypes.
