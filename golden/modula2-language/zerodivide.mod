(* expect: oracle=spec exit=200 *)
MODULE zerodivide;
(* Pins that MOD by zero is a run-time error. *)
FROM InOut IMPORT WriteString, WriteLn;
VAR i, j: INTEGER;
BEGIN
  WriteString("before"); WriteLn;
  i := 1; j := 0; i := i MOD j;
  WriteString("after"); WriteLn
END zerodivide.
