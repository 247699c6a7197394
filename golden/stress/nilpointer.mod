(* expect: oracle=spec exit=216 *)
MODULE nilpointer;
(* Pins that following NIL is a run-time error. *)
FROM InOut IMPORT WriteString, WriteLn;
VAR p: POINTER TO INTEGER;
BEGIN
  WriteString("before"); WriteLn;
  p := NIL; p^ := 1;
  WriteString("after"); WriteLn
END nilpointer.
