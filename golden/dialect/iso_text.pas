{ Mode iso: widths, reading numbers and line ends, the buffer of a text file, and arithmetic. }
{$mode iso}
program text_rules(input, output);
type
  word5 = packed array[1..5] of char;
var
  scratch: text;
  unit, string: integer;
  c: char;
  x: real;
  name: word5;

procedure widths;
var
  w: integer;
  small: single;
begin
  name := 'hello';
  small := 0.25;
  x := -1234.5;
  writeln(7, -7:1, true, false, 'z', name, x, small);
  for w := -1 to 2 do
    writeln('|', 123:w, '|', name:3 * w + 2 * ord(w < 0), '|', 'c':w, '|', false:w, '|', x:w + 10, '|', x:1:w + 1, '|');
  write('top');
  page;
  writeln
end;

procedure reading;
begin
  rewrite(scratch);
  writeln(scratch, ' 12,-$1f+0x10%101&17');
  writeln(scratch, '1.5e2-.25x', chr(13));
  write(scratch, 'ab');
  writeln(eof(scratch));
  reset(scratch);
  read(scratch, unit, c, string);
  write(unit:3, c, string:4);
  while not eoln(scratch) do
  begin
    read(scratch, unit);
    write(unit:3)
  end;
  read(scratch, x);
  write(x:7:1);
  read(scratch, x);
  write(x:6:2, scratch^:2);
  {$I-} read(scratch, unit); {$I+}
  writeln(ioresult:4);
  get(scratch);
  while not eof(scratch) do
  begin
    write(eoln(scratch):2);
    read(scratch, c);
    write(ord(c):3, ' ')
  end;
  read(scratch, c);
  writeln(ord(c):3, eoln(scratch))
end;

function twice(function f(n: integer): integer; n: integer): integer;
begin
  twice := f(f(n))
end;

procedure arithmetic(base: integer);
var
  i: integer;
  small: 0..9;
  function step(n: integer): integer;
  begin
    step := (n - 9) mod base
  end;
begin
  i := -7;
  writeln(i mod 4:3, -7 mod 4:3, (-7) mod 4:3, -i mod 4:3, twice(step, 1):3, maxint);
  x := 2.5;
  writeln(round(x):3, round(-x):3, round(0.5):3, round(x - 0.01):3, round(i):3);
  {$R+} for small := 1 to i do write('never'); {$R-}
  case i of
    1: writeln('one')
  end
end;

begin
  widths;
  reading;
  arithmetic(5)
end.
