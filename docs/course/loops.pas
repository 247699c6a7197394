program Loops;
{$mode objfpc}
type
  TSamples = array of SmallInt;

procedure Smooth(const Source: TSamples; var Target: TSamples);
var I: Integer;
begin
  for I := 1 to High(Source) - 1 do
    Target[I] := (Source[I - 1] + Source[I + 1]) div 2
end;

procedure Accumulate(var Values: TSamples);
var I: Integer;
begin
  for I := 1 to High(Values) do
    Values[I] := Values[I] + Values[I - 1]
end;

function Mean(const Values: TSamples): Double;
var Value: SmallInt;
begin
  Result := 0;
  for Value in Values do
    Result := Result + Value;
  Result := Result / Length(Values)
end;

var
  Noisy, Calm: TSamples;
  I: Integer;
begin
  SetLength(Noisy, 40);
  SetLength(Calm, 40);
  for I := 0 to 39 do
    Noisy[I] := (I * 37) and 15;
  Smooth(Noisy, Calm);
  Smooth(Noisy, Noisy);
  Accumulate(Calm);
  WriteLn(Mean(Calm):0:2, ' ', Mean(Noisy):0:2)
end.
