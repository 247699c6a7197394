(* expect: oracle=gm2 exit=134 *)
MODULE halt;
(* Pins that HALT aborts, with earlier output kept. *)
FROM InOut IMPORT WriteString, WriteLn;
CONST Stop = TRUE;
BEGIN
  WriteString("before"); WriteLn;
  IF Stop THEN HALT END;
  WriteString("after"); WriteLn
END halt.
