{ A managed out argument is emptied after the receiver is found, and before any other argument is evaluated. }
{$mode objfpc}{$H+}
type
  TSource = class
    procedure Fill(out S: string);
  end;
var
  S: string;
  Texts: array[0..2] of string;
  Position: Integer;

procedure TSource.Fill(out S: string); begin WriteLn('[', S, ']') end;
function Source: TSource; begin Write(S, ' '); Result := nil end;
function Next: Integer; begin Inc(Position); Result := Position end;
procedure Pass(const Given: string; out Taken: string); begin WriteLn('[', Given, Taken, ']') end;
procedure Count(N: Integer; out Taken: string); begin end;
procedure PassAll(const Given: string; out Taken: array of string); begin WriteLn('[', Given, ']') end;
procedure Untyped(out Taken); begin WriteLn(Pointer(Taken) = nil) end;

procedure Refill;
begin
  S := StringOfChar('s', 2);
  Texts[0] := 'a';
  Texts[1] := 'b';
  Texts[2] := 'c';
end;

begin
  Refill; Pass(S + '!', S);
  Refill; Source.Fill(S);
  Refill; Untyped(S);
  Refill; Count(Next, Texts[Position]); WriteLn(Texts[0], '/', Texts[1]);
  Refill; PassAll(Texts[1] + Texts[2], Slice(Texts, 2));
  Refill; PassAll(S, S);
end.
