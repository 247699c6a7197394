{ The order around a constructor's call, and what becomes of an object whose constructor raises. }
{$mode objfpc}{$H+}
type
  TThing = class
    constructor Create(A, B: LongInt);
    constructor Wide(A, B, C, D, E, F: LongInt);
    class function NewInstance: TObject; override;
  end;
  TThingClass = class of TThing;
  TBare = object
    Name: AnsiString;
    constructor Init(A, B: LongInt);
  end;
  TOwner = object(TBare)
    constructor Start(A: LongInt);
    destructor Done; virtual;
  end;
var
  Calls: LongInt;

function Noted(N: LongInt): LongInt; begin Write('f', N, ' '); Inc(Calls); Result := N end;
function Chosen: TThingClass; begin Write('class '); Result := TThing end;

constructor TThing.Create(A, B: LongInt); begin WriteLn(A, B) end;
constructor TThing.Wide(A, B, C, D, E, F: LongInt); begin WriteLn(A, B, C, D, E, F) end;
class function TThing.NewInstance: TObject; begin Write('new '); Inc(Calls); Result := inherited end;

constructor TBare.Init(A, B: LongInt);
begin
  Name := Copy('abc', 2, 2);
  if A = 0 then raise TObject.Create;
  WriteLn(A, B);
end;
constructor TOwner.Start(A: LongInt); begin inherited Init(A, 0) end;
destructor TOwner.Done; begin Write('done ') end;

procedure Plain(U, V, W, X, Y, A, B, C, D, E: LongInt); begin WriteLn(A, B, C, D, E) end;

var
  Thing: TThing;
  Bare: TBare;
  Owner: TOwner;
  ToBare: ^TBare;
  ToOwner: ^TOwner;
begin
  Chosen.Create(Noted(1), Noted(2)).Free;
  Calls := 0; TThing.Create(Calls, Noted(2)).Free;
  Calls := 0; TThing.Wide(Noted(1), Calls, Noted(3), Calls, Calls, Noted(6)).Free;
  Calls := 0; Plain(0, 0, 0, 0, 0, Noted(9), Noted(1), Calls, Noted(3), Calls);
  { On nil, only the arguments are evaluated. }
  Thing := nil; WriteLn(Thing.Create(Noted(1), Noted(2)) = nil);
  Thing := TThing.Create(3, 4);
  Calls := 0; Thing.Wide(Noted(1), Calls, Noted(3), Calls, Calls, Noted(6)).Free;
  Calls := 0; Bare.Init(Noted(1), Calls);
  try Bare.Init(0, 0) except WriteLn('raised [', Bare.Name, ']') end;
  try Owner.Start(0) except WriteLn('raised [', Owner.Name, ']') end;
  try New(ToBare, Init(0, 0)) except WriteLn('raised') end;
  try New(ToOwner, Start(0)) except WriteLn('raised') end;
end.
