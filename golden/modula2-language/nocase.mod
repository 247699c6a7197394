(* expect: oracle=spec flags=-Cr exit=201 *)
MODULE nocase;
(* Pins that under -Cr a CASE must have a label for its value. *)
FROM InOut IMPORT WriteString, WriteLn;
VAR i: INTEGER;
BEGIN
  WriteString("before"); WriteLn;
  i := 3; CASE i OF 1, 2: i := 0 END;
  WriteString("after"); WriteLn
END nocase.
