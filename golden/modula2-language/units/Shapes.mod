IMPLEMENTATION MODULE Shapes;
FROM Storage IMPORT ALLOCATE, DEALLOCATE;
IMPORT Journal;
TYPE Shape = POINTER TO RECORD kind: Kind; side: CARDINAL; next: Shape END;

PROCEDURE Make(kind: Kind; side: CARDINAL; next: Shape): Shape;
  VAR s: Shape;
BEGIN
  NEW(s); s^.kind := kind; s^.side := side; s^.next := next;
  INC(made); Journal.Note("made");
  RETURN s
END Make;

PROCEDURE None(): Shape;
BEGIN RETURN NIL END None;

PROCEDURE Outline(s: Shape): CARDINAL;
BEGIN RETURN s^.side * (4 - ORD(s^.kind)) END Outline;

PROCEDURE ForEach(s: Shape; visit: Visitor);
BEGIN
  WHILE s # NIL DO visit(s); s := s^.next END
END ForEach;

PROCEDURE Free(VAR s: Shape);
BEGIN
  IF s # NIL THEN Free(s^.next); DISPOSE(s) END
END Free;

BEGIN
  made := 0
END Shapes.
