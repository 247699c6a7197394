program Ranges;
{$mode delphi}
type
  TRange<T> = record
    Least, Most: T;
    function Holds(const Value: T): Boolean;
    procedure Widen(const Value: T);
  end;

function TRange<T>.Holds(const Value: T): Boolean;
begin
  Result := (Least <= Value) and (Value <= Most);
end;

procedure TRange<T>.Widen(const Value: T);
begin
  if Value < Least then Least := Value;
  if Value > Most then Most := Value;
end;

var
  Ages: TRange<Byte> = (Least: 18; Most: 65);
  Names: TRange<string> = (Least: 'fig'; Most: 'pear');
begin
  Ages.Widen(70);
  WriteLn('up to ', Ages.Most, ', lime: ', Names.Holds('lime'));
end.
