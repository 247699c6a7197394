MODULE codepoints;
(* Only the first four passes know that this is not Pascal. *)
FROM InOut IMPORT WriteCard, WriteLn;
FROM TextIO IMPORT UWriteChar, UWriteLn;

PROCEDURE Greek(text: ARRAY OF UCHAR): CARDINAL;
  VAR i, count: CARDINAL;
BEGIN
  count := 0;
  FOR i := 0 TO HIGH(text) DO
    CASE text[i] OF
      U'α'..U'ω': UWriteChar(text[i]); INC(count)
    ELSE UWriteChar(U'·')
    END
  END;
  UWriteLn;
  RETURN count
END Greek;

BEGIN
  WriteCard(Greek(U"λx → αx + β"), 1); WriteLn
END codepoints.
