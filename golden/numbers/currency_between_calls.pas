{ An amount keeps its fraction of a ten-thousandth through a formula, unless it waits for a call after making one. }
{$mode objfpc}
var
  Amount: Currency = -478.9312;
  Part: Extended;
  Count: Comp = 7;

function Third: Extended;
begin
  Result := 1 / 3;
end;

function Two: Comp;
begin
  Result := 2;
end;

procedure Show(const Shown: Currency);
begin
  Write(Int64(Shown), ' ');
end;

begin
  Part := Frac(Amount);
  Show(Amount * Part * Part);
  Show(Amount * Frac(Amount) * Part);
  Show(Amount * Part * Frac(Amount));
  Show(Amount * Frac(Amount) * Frac(Amount));
  WriteLn;
  Show(Amount * Third + Amount * Third);
  Show(Amount * Third - Amount * Part);
  Show(Third * (Amount * Frac(Amount) * 1000));
  Show(Amount * Third / (Third / 1000));
  Show(Third * Third * (Amount * Frac(Amount) * 1000));
  WriteLn;
  WriteLn(Count / Two * Two:0:1, ' ', Count / Two * 2:0:1);
end.
