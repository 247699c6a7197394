(* expect: oracle=gm2 *)
MODULE localmodules;
(* Pins local modules: imports and exports, nesting, the order of their bodies, and one that is local to a procedure. *)
FROM InOut IMPORT WriteString, WriteInt, WriteLn;
VAR count: INTEGER;

MODULE Counter;
  IMPORT WriteString, WriteLn;
  EXPORT Next, Mode;
  TYPE Mode = (slow, fast);
  VAR count: INTEGER;
  MODULE Steps;
    EXPORT step;
    VAR step: INTEGER;
  BEGIN step := 10
  END Steps;
  PROCEDURE Next(mode: Mode): INTEGER;
  BEGIN
    IF mode = fast THEN INC(count, step) ELSE INC(count) END;
    RETURN count
  END Next;
BEGIN
  count := 100; WriteString("Counter"); WriteLn
END Counter;

MODULE Stack;
  IMPORT Next, Mode;
  EXPORT Push, Pop, depth;
  VAR items: ARRAY [1..8] OF INTEGER; depth: INTEGER;
  PROCEDURE Push(x: INTEGER);
  BEGIN INC(depth); items[depth] := x END Push;
  PROCEDURE Pop(): INTEGER;
  BEGIN DEC(depth); RETURN items[depth + 1] END Pop;
BEGIN
  depth := 0; Push(Next(MIN(Mode)))
END Stack;

PROCEDURE Total(n: INTEGER): INTEGER;
  MODULE Sum;
    EXPORT Add, total;
    VAR total: INTEGER;
    PROCEDURE Add(x: INTEGER);
    BEGIN total := total + x END Add;
  BEGIN total := 1000
  END Sum;
BEGIN
  Add(n); Add(n);
  RETURN total
END Total;

BEGIN
  count := 7;
  Push(Next(fast));
  WriteInt(depth, 2); WriteInt(Pop(), 5); WriteInt(Pop(), 5); WriteInt(count, 3); WriteLn;
  WriteInt(Total(1), 5); WriteInt(Total(20), 5); WriteLn
END localmodules.
