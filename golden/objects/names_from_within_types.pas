{ The members of a nested enumeration belong to the unit. Mode delphi publishes a field of any class. }
{$mode delphi}
type
  TLamp = class
  type
    TState = (Off, Dim, Bright);
  end;
  TGauge = record
  type
    TLevel = (Empty, Full);
  end;
  {$M+}
  TRoom = class
    Lamp: TLamp;
  end;
  {$M-}
var
  State: TLamp.TState;
  Room: TRoom;
begin
  State := Bright;
  WriteLn(State, ' ', Ord(Full), ' ', TLamp.TState.Dim);
  Room := TRoom.Create;
  WriteLn(Room.FieldAddress('Lamp') = @Room.Lamp);
  Room.Free;
end.
