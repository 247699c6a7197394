(* expect: oracle=spec flags=-Cr exit=201 *)
MODULE badrange;
(* Pins that -Cr checks what is assigned to a CARDINAL. *)
FROM InOut IMPORT WriteString, WriteLn;
VAR i: INTEGER; c: CARDINAL;
BEGIN
  WriteString("before"); WriteLn;
  i := -1; c := i;
  WriteString("after"); WriteLn
END badrange.
