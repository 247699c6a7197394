(* expect: oracle=gm2 *)
MODULE opaque;
(* Pins an opaque type, an enumeration whose members come with it, and implementations that import each other. *)
FROM InOut IMPORT WriteString, WriteCard, WriteLn;
FROM Shapes IMPORT Shape, Kind, Make, None, Outline, ForEach, Free;
VAR all, same: Shape;
PROCEDURE Show(s: Shape);
BEGIN WriteCard(Outline(s), 4) END Show;
BEGIN
  all := Make(square, 5, None());
  all := Make(triangle, 7, all);
  same := all;
  ForEach(same, Show); WriteLn;
  Free(all);
  IF (all = None()) AND (same # all) THEN WriteString("freed") END;
  WriteLn
END opaque.
