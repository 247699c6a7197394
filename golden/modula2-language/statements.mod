(* expect: oracle=gm2 *)
MODULE statements;
(* Pins FOR at the ends of its type, EXIT through other loops, RETURN from within loops, and CASE's corners. *)
(* Comments (* nest *). *)
FROM InOut IMPORT WriteInt, WriteCard, Write, WriteLn;
TYPE Day = (mon, tue, wed, thu, fri);
VAR i, n: INTEGER; c: CARDINAL; ch: CHAR; d: Day;

PROCEDURE Root(n: CARDINAL): CARDINAL;
  VAR k: CARDINAL;
BEGIN
  k := 0;
  LOOP
    WHILE TRUE DO IF k * k >= n THEN RETURN k END; INC(k) END
  END
END Root;

(* Each is used ahead of its declaration. *)
PROCEDURE IsEven(n: CARDINAL): BOOLEAN;
BEGIN RETURN (n = 0) OR IsOdd(n - 1) END IsEven;
PROCEDURE IsOdd(n: CARDINAL): BOOLEAN;
BEGIN INC(late); RETURN (n # 0) AND IsEven(n - 1) END IsOdd;
VAR late: CARDINAL;

BEGIN
  FOR c := 6 TO 0 BY -3 DO WriteCard(c, 2) END;
  FOR c := 2 TO 0 BY -1 DO WriteCard(c, 2) END;
  FOR c := MAX(CARDINAL) - 5 TO MAX(CARDINAL) BY 4 DO WriteCard(c, 11) END;
  FOR i := 0 TO -1 BY 2 DO Write("?") END;
  WriteLn;
  FOR ch := "a" TO "d" DO Write(ch) END;
  FOR d := tue TO fri DO WriteCard(ORD(d), 2) END;
  n := 3; FOR i := 1 TO n DO n := 0; Write("x") END;
  WriteLn;
  LOOP
    LOOP INC(n); IF ODD(n) THEN EXIT END END;
    FOR i := 1 TO 3 DO
      REPEAT IF n * i > 12 THEN EXIT END UNTIL TRUE;
      WriteInt(n * i, 3)
    END
  END;
  WriteLn;
  FOR i := -2 TO 4 DO
    CASE i OF
    | -2..-1: Write("n")
    | 0: ;
    | 1, 3: Write("o"); Write("o")
    |
    ELSE Write("e")
    END
  END;
  CASE n OF 0: Write("?") END;
  late := 0; WriteCard(Root(50), 2);
  IF IsEven(10) THEN WriteCard(late, 2) END;
  WriteLn
END statements.
