IMPLEMENTATION MODULE Journal;
IMPORT STextIO, SWholeIO;

VAR notes: CARDINAL;

PROCEDURE Note(text: ARRAY OF CHAR);
BEGIN
  INC(notes); STextIO.WriteString(text); STextIO.WriteLn
END Note;

BEGIN
  notes := 0
FINALLY
  SWholeIO.WriteCard(notes, 1); STextIO.WriteString(" notes"); STextIO.WriteLn
END Journal.
