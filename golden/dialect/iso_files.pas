{ Mode iso: temporary files in locals and on the heap, buffers of records, tags in New, and Pack and Unpack. }
{$mode iso}
program file_rules(output, log);
type
  shape = (dot, box);
  figure = record
    case kind: shape of
      dot: ();
      box: (side: integer; case filled: boolean of true: (shade: char); false: ())
  end;
  holder = record
    count: integer;
    items: file of figure
  end;
  digit = 0..9;
var
  log: text;
  held: @holder;
  made: ^figure;
  loose: array['a'..'f'] of digit;
  tight: packed array[1..3] of digit;
  c: char;

function sum(depth: integer): integer;
var
  own: file of integer;
  deeper, item: integer;
begin
  rewrite(own);
  write(own, depth, 10 * depth);
  if depth > 1 then deeper := sum(depth - 1) else deeper := 0;
  reset(own);
  read(own, item);
  sum := deeper + item + own^
end;

begin
  rewrite(log);
  writeln(log, 'a parameter without an argument is the standard output');
  close(log);
  writeln(sum(3));

  new(held);
  new(made, box, true);
  writeln(ord(made^.kind):2, made^.filled);
  with held^ do
  begin
    rewrite(items);
    for c := 'a' to 'c' do
    begin
      items^.kind := made^.kind;
      items^.side := ord(c);
      items^.shade := c;
      put(items)
    end;
    reset(items);
    while not eof(items) do
    begin
      with items^ do write(filepos(items):2, side:4, shade:2);
      get(items)
    end;
    seek(items, 1);
    writeln(items^.shade:2, eof(items):6)
  end;
  dispose(made, box, true);
  dispose(held);

  for c := 'a' to 'f' do loose[c] := ord(c) - ord('a') + 4;
  c := 'd';
  pack(loose, c, tight);
  unpack(tight, loose, 'a');
  for c := 'a' to 'f' do write(loose[c]:2);
  writeln(tight[2]:3)
end.
