(* expect: oracle=spec *)
MODULE beyondgnu;
(* Pins what PIM4 has and gm2 12 refuses: qualified export from a local module, steps over characters and enumerations,
   set expressions, a real that ends in its point, and RETURN from a local module's body. *)
FROM InOut IMPORT WriteCard, Write, WriteLn;
TYPE Day = (mon, tue, wed, thu, fri); Chars = SET OF CHAR;
CONST Consonants = Chars{"a".."h"} - Chars{"a", "e"}; Low = {0..3} / {2..5}; HasFour = 4 IN Low;
VAR ch: CHAR; d: Day; size: CARDINAL; b: BITSET;
MODULE Box;
  EXPORT QUALIFIED size;
  VAR size: CARDINAL;
BEGIN
  size := 5;
  IF size > 0 THEN RETURN END;
  size := 0
END Box;
MODULE User;
  FROM Box IMPORT size;
BEGIN INC(size)
END User;
BEGIN
  size := 1; WriteCard(size, 1); WriteCard(Box.size, 2); WriteCard(TRUNC(4.), 2); WriteLn;
  FOR ch := "a" TO "h" BY 3 DO Write(ch) END;
  FOR d := fri TO mon BY -2 DO WriteCard(ORD(d), 2) END;
  WriteLn;
  FOR ch := "a" TO "z" DO IF ch IN Consonants THEN Write(ch) END END;
  WriteCard(CARDINAL(Low), 3); WriteCard(ORD(HasFour), 2);
  b := {size..Box.size}; WriteCard(CARDINAL(b), 4); WriteLn
END beyondgnu.
