MODULE Main;
IMPORT Stack;
TYPE Colour = (red, green, blue); Colours = SET OF Colour;
VAR s: Stack.T; name: ARRAY [0..7] OF CHAR; c: Colours; bits: BITSET; r: REAL; ok: BOOLEAN; xs: ARRAY [1..3] OF INTEGER;
PROCEDURE Count(text: ARRAY OF CHAR; VAR ys: ARRAY OF INTEGER): CARDINAL;
VAR i: CARDINAL;
BEGIN
  i := HIGH(text);
  RETURN i
END Count;
BEGIN
  name := "stack"; c := Colours{red, blue}; bits := {1, 3}; r := 0.5; ok := TRUE; xs[2] := 8;
  Stack.Push(s, 4);
  ok := Count("abc", xs) > 0
END Main.
