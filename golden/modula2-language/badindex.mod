(* expect: oracle=spec flags=-Cr exit=201 *)
MODULE badindex;
(* Pins that -Cr checks the index of an open array. *)
FROM InOut IMPORT WriteString, WriteLn;
VAR row: ARRAY [1..3] OF CHAR;
PROCEDURE Clear(VAR s: ARRAY OF CHAR; at: CARDINAL);
BEGIN s[at] := 0C END Clear;
BEGIN
  WriteString("before"); WriteLn;
  Clear(row, 2); Clear(row, 3);
  WriteString("after"); WriteLn
END badindex.
