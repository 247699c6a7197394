IMPLEMENTATION MODULE Journal;
(* It and Shapes import each other. *)
FROM InOut IMPORT WriteString, WriteCard, WriteLn;
FROM Shapes IMPORT made;
PROCEDURE Note(what: ARRAY OF CHAR);
BEGIN WriteString(what); WriteCard(made, 2); WriteLn END Note;
END Journal.
