{ Templates with static state, and this unit's own copies of them. }
unit Tickets;
{$mode delphi}
interface

type
  TDesk<T> = class
  type
    TState = (Closed, Open);
    TTicket = record Number: T; State: TState end;
  class var
    Issued: Integer;
    class constructor Start;
    class destructor Stop;
    class function Next: TTicket;
  end;
  { It has no state but what it uses. }
  TClerk<T> = class
    class function Serve: T;
  end;
  TOurDesk = TDesk<Byte>;
  TFrontDesk = class(TOurDesk);

function Stamp<T>: T;
procedure Work;

implementation

class constructor TDesk<T>.Start; begin WriteLn('start') end;
class destructor TDesk<T>.Stop; begin WriteLn('stop after ', Issued); Flush(Output) end;

class function TDesk<T>.Next: TTicket;
begin
  Inc(Issued);
  Result.Number := Issued;
  Result.State := Open;
end;

class function TClerk<T>.Serve: T; begin Result := TDesk<T>.Next.Number end;

function Stamp<T>: T;
const Last: Integer = 0;
begin
  Inc(Last);
  Result := Last;
end;

procedure Work; begin WriteLn('unit ', TClerk<Byte>.Serve, ' ', Stamp<Byte>()) end;

initialization
  WriteLn('tickets');
end.
