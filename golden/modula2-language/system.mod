(* expect: oracle=gm2 *)
MODULE system;
(* Pins ADDRESS, ADR, TSIZE, WORD and BYTE parameters, type transfers, and NEW with the program's own ALLOCATE. *)
FROM InOut IMPORT WriteInt, WriteCard, Write, WriteLn;
FROM SYSTEM IMPORT ADDRESS, ADR, TSIZE, WORD, BYTE;
TYPE Pair = RECORD a, b: INTEGER END;
VAR pool: ARRAY [0..7] OF INTEGER; free: ADDRESS; p, q: POINTER TO Pair; n: POINTER TO INTEGER; i: INTEGER; b: BITSET;
PROCEDURE ALLOCATE(VAR a: ADDRESS; size: CARDINAL);
BEGIN a := free; INC(free, size) END ALLOCATE;
PROCEDURE Unsigned(w: WORD): CARDINAL;
BEGIN RETURN CARDINAL(w) END Unsigned;
PROCEDURE Bytes(VAR bytes: ARRAY OF BYTE);
BEGIN WriteCard(HIGH(bytes), 3) END Bytes;
PROCEDURE Words(words: ARRAY OF WORD);
BEGIN WriteCard(HIGH(words), 3); WriteInt(INTEGER(words[1]), 3) END Words;
PROCEDURE Numbers(VAR xs: ARRAY OF INTEGER);
BEGIN Bytes(xs) END Numbers;
BEGIN
  free := ADR(pool);
  NEW(p); NEW(q); p^.a := 1; p^.b := 2; q^.a := 3; q^.b := 4;
  FOR i := 0 TO 3 DO WriteInt(pool[i], 2) END;
  n := ADR(pool[3]); n^ := 9; WriteInt(q^.b, 2); WriteCard(TSIZE(Pair), 2); WriteLn;
  i := -1; WriteCard(Unsigned(i), 1); i := 5; b := BITSET(i);
  IF b = {0, 2} THEN Write("=") END;
  Bytes(p^); Bytes(i); Words(q^); Numbers(pool); WriteLn
END system.
