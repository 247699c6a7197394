{ Under range checks, a number that Val reads must fit its unsigned variable. }
program ValRange;
{$mode objfpc}{$R+}

procedure Attempt(const Text: string);
var
  Small: Byte;
  Signed: SmallInt;
  Code: Integer;
begin
  Write(Text, ': ');
  try
    Val(Text, Signed, Code);
    Write(Signed, ' ', Code, ' ');
    Val(Text, Small, Code);
    WriteLn(Small, ' ', Code);
  except
    WriteLn('out of range');
  end;
end;

begin
  Attempt('200');
  Attempt('300');
  Attempt('-1');
  Attempt('$FFFF');
  Attempt('1x');
end.
