(* expect: oracle=spec exit=201 *)
MODULE noreturn;
(* Pins that a function may not reach its END. *)
FROM InOut IMPORT WriteString, WriteLn;
VAR i: INTEGER;
PROCEDURE Sign(n: INTEGER): INTEGER;
BEGIN IF n > 0 THEN RETURN 1 END END Sign;
BEGIN
  WriteString("before"); WriteLn;
  i := Sign(1) + Sign(0);
  WriteString("after"); WriteLn
END noreturn.
