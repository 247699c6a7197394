(* expect: oracle=gm2 *)
MODULE arithmetic;
(* Pins DIV and MOD for every sign, wrapping, the wide types, number literals, reals and short-circuit logic. *)
FROM InOut IMPORT WriteInt, WriteCard, WriteOct, WriteHex, Write, WriteLn;
CONST Big = Half * 2; Half = 21;
VAR i, j: INTEGER; c: CARDINAL; l: LONGINT; u: LONGCARD; r: REAL; digit: [0..9];
PROCEDURE Divide(a, b: INTEGER);
BEGIN WriteInt(a DIV b, 4); WriteInt(a MOD b, 2) END Divide;
PROCEDURE Loud(b: BOOLEAN): BOOLEAN;
BEGIN Write("!"); RETURN b END Loud;
BEGIN
  Divide(7, 3); Divide(-7, 3); Divide(7, -3); Divide(-7, -3); Divide(-6, 3); Divide(0, -3); WriteLn;
  i := -7; WriteInt(i DIV 4, 4); WriteInt(i MOD 4, 2); WriteInt(i DIV 3, 4); WriteInt(i MOD 3, 2);
  WriteInt((-7) DIV 2, 4); WriteInt((-7) MOD 2, 2); WriteInt(-i * 2, 4); WriteInt(Big, 3); WriteLn;
  c := 0; DEC(c); WriteCard(c, 1); WriteCard(c DIV 10, 11); WriteCard(c MOD 10, 2); WriteCard(c * c, 2); WriteLn;
  i := MAX(INTEGER); INC(i); WriteInt(i, 1); WriteInt(MIN(INTEGER), 12); WriteCard(MAX(CARDINAL), 11); WriteLn;
  l := 1000000; l := l * l + 7; WriteInt(VAL(INTEGER, l MOD 1000), 1); WriteInt(VAL(INTEGER, l DIV 1000000), 8);
  u := 4000000000; u := u * 5000 DIV 7; WriteCard(VAL(CARDINAL, u MOD 1000), 4); WriteLn;
  WriteCard(0FFH, 1); WriteCard(17B, 3); Write(101C); WriteOct(64, 4); WriteHex(48879, 6); WriteLn;
  digit := 3; j := -5; WriteInt(digit - 5, 1); WriteInt(digit * j, 4); WriteLn;
  r := 1.5E2; r := r / 4.0 - FLOAT(3); WriteInt(TRUNC(r * 10.0), 1); WriteInt(TRUNC(-r), 4); WriteInt(TRUNC(ABS(-r)), 3); WriteLn;
  IF Loud(FALSE) & Loud(TRUE) OR ~Loud(FALSE) OR Loud(TRUE) THEN Write("y") END;
  IF (j <> 0) AND NOT (j >= 0) THEN Write("y") END;
  WriteLn
END arithmetic.
