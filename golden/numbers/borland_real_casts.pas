{ In mode delphi, a cast to a real keeps the bits of an integer, and those of another real of its size. }
{$mode delphi}
var
  Count: Int64 = 15000;
  Price: Currency;
  Plain: Double;
begin
  Price := Currency(Count);
  Plain := Double($4004000000000000);
  WriteLn(Price:0:2, ' ', Plain:0:1, ' ', Single($3FC00000):0:1, ' ', Comp(Price):0:0, ' ', TDateTime(0):0:0);
  WriteLn(Currency(25):0:4, ' ', Currency(2.5):0:1, ' ', Double(Currency(1.5)):0:1, ' ', Int64(Comp(Plain)));
end.
