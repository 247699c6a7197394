{ What lists tell of their changes, which virtual methods they call, and where sorting leaves equal items. }
{$mode objfpc}{$H+}
uses Classes;
type
  TWatched = class(TStringList)
    procedure InsertItem(Index: Integer; const S: string; Item: TObject); override;
    procedure ExchangeItems(A, B: Integer); override;
    procedure Before(Sender: TObject);
    procedure After(Sender: TObject);
  end;
  TLoud = class(TList)
    procedure Notify(Item: Pointer; Action: TListNotification); override;
  end;

procedure TWatched.InsertItem(Index: Integer; const S: string; Item: TObject);
begin
  Write('+', S);
  inherited;
end;

procedure TWatched.ExchangeItems(A, B: Integer);
begin
  Write(' ', A, 'x', B);
  inherited;
end;

procedure TWatched.Before(Sender: TObject);
begin
  Write('<');
end;

procedure TWatched.After(Sender: TObject);
begin
  Write('>');
end;

procedure TLoud.Notify(Item: Pointer; Action: TListNotification);
begin
  Write(Action, PtrInt(Item), ' ');
end;

function ByTens(A, B: Pointer): Integer;
begin
  Result := PtrInt(A) div 10 - PtrInt(B) div 10;
end;

var
  Names: TWatched;
  Loud: TLoud;
  Plain: TFPList;
  Item: Pointer;
  N: PtrInt;
begin
  Names := TWatched.Create;
  Names.OnChanging := @Names.Before;
  Names.OnChange := @Names.After;
  Names.Add('gone');
  Names.StrictDelimiter := True;
  Names.CommaText := 'b,A,B,a,k=1 2';
  Names.Move(0, 1);
  Names.ValueFromIndex[4] := '';
  Names.Sort;
  Names.SkipLastLineBreak := True;
  WriteLn(' ', Names.Text, ' ', Names.Capacity, ' ', Names.LastIndexOf('a'), ' ', Names.Equals(TObject(Names)));
  Names.Free;

  Loud := TLoud.Create;
  Loud.Add(Pointer(1));
  Loud.Add(nil);
  Loud[1] := Pointer(2);
  Loud.Extract(Pointer(1));
  Loud.Free;
  WriteLn;

  Plain := TFPList.Create;
  for N := 1 to 6 do
    Plain.Add(Pointer(N mod 2 * 10 + N));
  Plain.Sort(@ByTens);
  for Item in Plain do
    Write(PtrInt(Item), ' ');
  WriteLn(TObject(Plain) is TList);
  Plain.Free;
end.
