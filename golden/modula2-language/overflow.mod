(* expect: oracle=spec flags=-Co exit=201 *)
MODULE overflow;
(* Pins that -Co checks arithmetic on CARDINAL. *)
FROM InOut IMPORT WriteString, WriteLn;
VAR c: CARDINAL;
BEGIN
  WriteString("before"); WriteLn;
  c := 0; c := (c - 1) DIV 2;
  WriteString("after"); WriteLn
END overflow.
