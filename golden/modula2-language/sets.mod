(* expect: oracle=gm2 *)
MODULE sets;
(* Pins sets of both sizes: constants, every operator and relation, INCL and EXCL. *)
FROM InOut IMPORT WriteCard, Write, WriteLn;
TYPE Chars = SET OF CHAR; Teens = SET OF [13..19];
CONST Vowels = Chars{"a", "e", "i", "o", "u"}; Low = {0, 1, 4, 5};
VAR s, t: Chars; b: BITSET; teens: Teens; i, j: CARDINAL;
PROCEDURE Show(s: Chars);
  VAR c: CHAR;
BEGIN
  FOR c := " " TO "~" DO IF c IN s THEN Write(c) END END;
  WriteLn
END Show;
PROCEDURE Say(yes: BOOLEAN);
BEGIN IF yes THEN Write("T") ELSE Write("F") END END Say;
BEGIN
  s := Chars{"a".."f"}; t := Vowels;
  Show(s + t); Show(s * t); Show(s - t); Show(s / t); 
  INCL(s, "Z"); EXCL(s, "c"); Show(s);
  Say(s = t); Say(s # t); Say(s * t <= t); b := Low; Say(b <= {0, 1}); Say(s + t >= s); Say("e" IN t); WriteLn;
  i := 7; j := 9; b := Low; INCL(b, i); INCL(b, j); INCL(b, 31);
  FOR i := 0 TO 31 DO IF i IN b THEN WriteCard(i, 3) END END;
  WriteLn;
  teens := Teens{13, 19}; INCL(teens, 16);
  FOR i := 13 TO 19 DO Say(i IN teens) END;
  WriteLn
END sets.
