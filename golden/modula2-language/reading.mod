(* expect: oracle=gm2 *)
MODULE reading;
(* Pins InOut's reading: signs, a word that is no number, words, characters, and Done at the end; and WriteReal. *)
FROM InOut IMPORT Read, ReadInt, ReadCard, ReadString, Done, EOL, Write, WriteString, WriteInt, WriteCard, WriteLn;
FROM RealInOut IMPORT WriteReal;
VAR i, k: INTEGER; c: CARDINAL; word: ARRAY [0..9] OF CHAR; ch: CHAR;
BEGIN
  FOR k := 1 TO 4 DO i := 99; ReadInt(i); WriteInt(i, 4); WriteCard(ORD(Done), 2) END;
  ReadCard(c); WriteCard(c, 11); ReadString(word); Write(" "); WriteString(word); WriteLn;
  Read(ch);
  WHILE Done DO
    IF ch = EOL THEN Write("$") ELSE Write(CAP(ch)) END;
    Read(ch)
  END;
  WriteLn;
  WriteReal(3.14159, 12); WriteReal(-1234.5, 0); WriteLn
END reading.
