(* expect: oracle=spec *)
MODULE text;
(* Pins the module Strings, also where a result is cut or is its own source. *)
FROM InOut IMPORT Write, WriteString, WriteInt, WriteCard, WriteLn;
FROM Strings IMPORT Assign, Insert, Delete, Pos, Copy, ConCat, Length, CompareStr;
VAR s: ARRAY [0..9] OF CHAR;
PROCEDURE Show;
BEGIN Write("["); WriteString(s); Write("]") END Show;
BEGIN
  Assign(s, "hello"); Show; Insert("XY", s, 2); Show; Insert("12345", s, 1); Show; WriteCard(Length(s), 3); WriteLn;
  Assign(s, "hello"); Insert("!", s, 9); Show; Delete(s, 1, 2); Show; Delete(s, 2, 20); Show; WriteLn;
  Copy("abcdef", 2, 3, s); Show; Copy(s, 1, 9, s); Show; ConCat(s, s, s); Show; ConCat("abcdefg", s, s); Show; WriteLn;
  WriteCard(Pos("de", s), 1); WriteCard(Pos("z", s), 3); WriteCard(Length(""), 2);
  WriteInt(CompareStr("a", "c"), 3); WriteInt(CompareStr("ab", "a"), 2); WriteInt(CompareStr(s, s), 2); WriteLn
END text.
