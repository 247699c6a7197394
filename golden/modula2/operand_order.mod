(* expect: oracle=gm2 *)
MODULE operand_order;
(* Calls go from left to right, and a variable is read only when its operation happens. *)
FROM InOut IMPORT WriteInt, WriteLn;
VAR total: INTEGER; cells: ARRAY [0..3] OF INTEGER;

PROCEDURE Bump(by: INTEGER): INTEGER;
BEGIN
  WriteInt(by, 2); INC(total, by); RETURN by
END Bump;

PROCEDURE Show(a, b, c: INTEGER);
BEGIN
  WriteInt(a, 4); WriteInt(b, 4); WriteInt(c, 4); WriteLn; total := 0
END Show;

BEGIN
  total := 0;
  Show(total, Bump(1), Bump(2));
  total := total + Bump(5); Show(total, 0, 0);
  INC(total, Bump(6)); Show(total, 0, 0);
  cells[Bump(1)] := Bump(2); Show(cells[1], total, 0)
END operand_order.
