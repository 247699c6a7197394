unit Signalling;

interface

procedure HookSignal(Number: LongInt);

implementation

procedure HookSignal(Number: LongInt);
begin
  WriteLn(Number);
end;

end.
