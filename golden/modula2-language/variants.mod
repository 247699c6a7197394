(* expect: oracle=gm2 *)
MODULE variants;
(* Pins variant parts that are nested, untagged and followed by fields; WITH; and arrays and records as values. *)
FROM InOut IMPORT WriteString, WriteInt, WriteCard, Write, WriteLn;
TYPE
  Kind = (number, letter, pair, nothing);
  Point = RECORD x, y: INTEGER END;
  Item = RECORD
    CASE kind: Kind OF
      number: value: INTEGER
    | letter: ch: CHAR;
        CASE loud: BOOLEAN OF TRUE: times: CARDINAL | FALSE: END
    ELSE at: Point
    END;
    serial: CARDINAL
  END;
  Bytes = RECORD
    CASE : BOOLEAN OF
      TRUE: whole: CARDINAL
    | FALSE: parts: ARRAY [0..3] OF CHAR
    END
  END;
  Grid = ARRAY [-1..1], Kind OF INTEGER;
VAR items: ARRAY [0..2] OF Item; b: Bytes; g, h: Grid; i: INTEGER; k: Kind; calls: CARDINAL; p: Point;
  byLetter: ARRAY ["a".."c"] OF CARDINAL;

PROCEDURE Show(item: Item);
BEGIN
  WITH item DO
    WriteCard(serial, 1); Write(":");
    CASE kind OF
      number: WriteInt(value, 1)
    | letter: Write(ch); IF loud THEN WriteCard(times, 2) END
    | pair: WITH at DO WriteInt(x, 1); WriteInt(y, 3) END
    END;
    serial := 99
  END;
  WriteLn
END Show;

PROCEDURE Pick(): CARDINAL;
BEGIN INC(calls); RETURN 2 END Pick;

PROCEDURE Mirrored(p: Point): Point;
  VAR q: Point;
BEGIN q.x := p.y; q.y := p.x; RETURN q END Mirrored;

BEGIN
  calls := 0;
  WITH items[0] DO kind := number; value := -5; serial := 1 END;
  WITH items[1] DO kind := letter; ch := "q"; loud := TRUE; times := 3; serial := 2 END;
  WITH items[Pick()] DO kind := pair; at.x := 4; at.y := -6; serial := 3 END;
  FOR i := 0 TO 2 DO Show(items[i]) END;
  INC(items[Pick()].serial, 4);
  WriteCard(items[2].serial, 1); WriteCard(calls, 2); WriteLn;
  b.whole := 44434241H; WriteString(b.parts); WriteLn;
  FOR i := -1 TO 1 DO FOR k := number TO nothing DO g[i, k] := 10 * i + VAL(INTEGER, k) END END;
  h := g; g[-1][pair] := 0;
  WriteInt(h[-1, pair], 1); WriteInt(h[1][nothing], 3); WriteLn;
  p := Mirrored(items[2].at); WriteInt(p.x, 1); WriteInt(p.y, 2);
  byLetter["b"] := 8; WriteCard(byLetter[CHR(98)], 2); WriteLn
END variants.
