(* expect: oracle=gm2-iso *)
MODULE constructors;
FROM STextIO IMPORT WriteChar, WriteLn, WriteString;
FROM SWholeIO IMPORT WriteCard, WriteInt;
FROM SRealIO IMPORT WriteFixed;
FROM SYSTEM IMPORT CAST;

TYPE
  Month = (jan, feb, mar, apr);
  Days = ARRAY Month OF CARDINAL;
  Name = ARRAY [0..7] OF CHAR;
  Names = ARRAY Month OF Name;
  Row = ARRAY [-1..1] OF INTEGER;
  Matrix = ARRAY [1..2] OF Row;
  Months = SET OF Month;
  Point = RECORD x, y: INTEGER END;
  Shape = RECORD name: Name; corner: Point; weight: REAL; open: Months END;
  Bits = PACKEDSET OF [0..31];

CONST
  days = Days{31, 28, 31, 30};
  names = Names{"January", "February", "March", "April"};
  ones = Row{1 BY 3};
  matrix = Matrix{Row{-1, 0, 1}, Row{7 BY 2, -9}};
  origin = Point{0, 0};
  square = Shape{"square", Point{3, -4}, 2.5, Months{jan, mar..apr}};
  greeting = "Hello, " + "world" + "!";

VAR m: Month; i, j: INTEGER; p: Point; row: Row; shape: Shape; name: Name; x: REAL;

PROCEDURE Sum(all: ARRAY OF INTEGER): INTEGER;
VAR at: CARDINAL; sum: INTEGER;
BEGIN
  sum := 0;
  FOR at := 0 TO HIGH(all) DO INC(sum, all[at]) END;
  RETURN sum
END Sum;

PROCEDURE Shifted(p: Point; by: INTEGER): Point;
VAR x, y: INTEGER;
BEGIN
  x := p.x + by; y := p.y - by;
  RETURN Point{x, y}
END Shifted;

BEGIN
  FOR m := jan TO apr DO
    name := names[m];
    WriteString(name); WriteCard(LENGTH(name), 2); WriteCard(days[m], 3); WriteLn
  END;
  FOR i := 1 TO 2 DO FOR j := -1 TO 1 DO WriteInt(matrix[i, j], 3) END END;
  row := ones; WriteInt(Sum(row), 4);
  i := 4; j := 5;
  row := Row{4 BY 2, 5}; WriteInt(Sum(row), 4); WriteLn;
  p := Shifted(origin, 2); WriteInt(p.x, 3); WriteInt(p.y, 3);
  p := Shifted(Point{i, j}, 1); WriteInt(p.x, 3); WriteInt(p.y, 3); WriteLn;
  shape := square;
  WriteString(shape.name); WriteInt(shape.corner.y, 3); WriteFixed(shape.weight, 1, 4);
  FOR m := jan TO apr DO IF m IN shape.open THEN WriteChar('y') ELSE WriteChar('n') END END; WriteLn;
  name := Name{"-" BY 7, ">"}; WriteString(name);
  WriteString(greeting); WriteCard(LENGTH(greeting), 3); WriteLn;

  FOR i := -7 TO 7 BY 7 DO
    FOR j := -2 TO 2 BY 4 DO WriteInt(i / j, 3); WriteInt(i REM j, 3) END;
    WriteInt(i / 4, 3); WriteInt(i REM 4, 3); WriteInt(i DIV 4, 3); WriteInt(i MOD 4, 3); WriteLn
  END;
  x := -2.75; i := -1;
  WriteInt((-7) / 2, 3); WriteInt((-7) REM 2, 3); WriteInt(INT(x), 3); WriteCard(CAST(CARDINAL, i), 11);
  FOR i := 3 TO 4 DO IF i IN Bits{0, 4} THEN WriteInt(i, 3) END END; WriteLn
END constructors.
