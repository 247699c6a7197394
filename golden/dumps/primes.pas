program Primes;
type TTally = record count, last: LongInt; end;
var composite: array[2..50] of Boolean;

procedure Sift(limit: LongInt; var tally: TTally);
var n, multiple: LongInt;
begin
  for n := 2 to limit do
    if not composite[n] then
      with tally do
      begin
        Inc(count);
        last := n;
        multiple := n * n;
        while (multiple <= limit) and (n in [2..7]) do
        begin
          composite[multiple] := True;
          multiple := multiple + n;
        end;
      end;
end;

var tally: TTally;
begin
  Sift(50, tally);
  WriteLn(tally.count, ' primes, up to ', tally.last);
end.
