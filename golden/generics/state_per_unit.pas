{ Each unit has its own copy of a specialisation's static state, and the copies' values stay compatible. }
{$mode delphi}
uses Tickets;
type
  TMyDesk = TDesk<Byte>;
var
  Desk: TMyDesk;
  Ticket: TMyDesk.TTicket;
begin
  Work;
  Work;
  WriteLn('program ', TClerk<Byte>.Serve, ' ', Stamp<Byte>());
  Ticket := TOurDesk.Next;
  WriteLn(Ticket.Number, ' ', Ticket.State = TMyDesk.Next.State, ' ', TMyDesk.Issued, ' ', TOurDesk.Issued);
  Desk := TFrontDesk.Create;
  WriteLn(Desk.Issued, ' ', TObject(Desk) is TMyDesk, ' ', TObject(Desk) is TOurDesk, ' ', TMyDesk.ClassName);
  Desk.Free;
end.
