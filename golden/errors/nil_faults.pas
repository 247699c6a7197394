{ Each way through nil raises where memory is touched, and nowhere sooner. }
{$mode objfpc}{$H+}{$modeswitch nestedprocvars}
uses SysUtils, Classes;
type
  TRow = array[0..19] of Integer;
  TItem = record
    Key, Count: Integer;
    Name: string;
    Short: string[20];
    Letters: set of Char;
    Row: TRow;
    Chars: array[0..3] of Char;
  end;
  TBox = class
    procedure Greet;
    procedure Open; virtual;
  end;
var
  Item: ^TItem;
  Far: ^TByteArray;
  Box: TBox;
  List: TStringList;
  Face: IUnknown;
  Nested: procedure is nested;
  Numbers: array of Integer;
  S: string;
  Row: TRow;
  N, Zero, Step: Integer;

procedure TBox.Greet; begin Write('hello ') end;
procedure TBox.Open; begin end;
procedure Ignore(var N: Integer); begin Write('ignored ') end;
procedure First(const A: array of Integer); begin Write('entered '); Write(A[0]) end;
procedure Copied(A: TRow); begin Write('entered ') end;

procedure FromInside(var N: Integer);
  procedure Inner; begin Write('inner '); N := 1 end;
begin
  Inner;
end;

{ A pointer that has passed one test is tested again once it may have changed. }
procedure Walk(P: PInteger; Rounds: Integer);
begin
  P^ := 0;
  repeat
    Inc(P^);
    Write('round ');
    P := nil;
    Dec(Rounds);
  until Rounds = 0;
end;

procedure Skip(P: PInteger; Early: Boolean);
begin
  if not Early then P^ := 0;
  Write('skipped ');
  P^ := 1;
end;

begin
  for Step := 1 to 29 do
  begin
    Write(Step, ': ');
    try
      case Step of
        1: Ignore(Item^.Count);
        2: FromInside(Item^.Count);
        3: First(Item^.Row);
        4: First(Numbers);
        5: Copied(Item^.Row);
        6: Row := Item^.Row;
        7: Item^.Name := IntToStr(Step);
        8: S[1] := 'x';
        9: N := Numbers[-1];
        10: Move(Item^.Count, N, Zero);
        11: Move(N, Item^.Count, 4);
        12: FillChar(Numbers[0], 8, 0);
        13: N := IndexByte(Far^[30000], 4, 0);
        14: Item^.Short := 'abc';
        15: Include(Item^.Letters, 'a');
        16: S := Item^.Chars;
        17: Dispose(Item);
        18: Box.Greet;
        19: Box.Open;
        20: Box.Destroy;
        21: List.Add('x');
        22: Face._AddRef;
        23: Nested();
        24: with Item^ do begin Write('inside '); Key := 1 end;
        25: StrCopy(PChar(Item), 'abc');
        26: Walk(@N, 2);
        27: Skip(nil, True);
        28: {$R+} N := Item^.Row[Zero + 20] {$R-};
        29: try raise Box except Write('caught ') end;
      end;
      WriteLn('passed');
    except
      on E: Exception do WriteLn(E.ClassName);
    end;
  end;
end.
