{ In mode delphi a method's name is a value where one is wanted, and a call elsewhere. }
program MethodPointers;
{$mode delphi}
type
  TQuestion = function: Integer of object;
  TEvent = procedure(var Count: Integer) of object;
  TButton = class
  private
    FOnClick: TEvent;
  public
    Step: Integer;
    procedure Add(var Count: Integer); virtual;
    function Answer: Integer;
    class function Kind: Integer; virtual;
    property OnClick: TEvent read FOnClick write FOnClick;
  end;
  TDoubler = class(TButton)
    procedure Add(var Count: Integer); override;
    class function Kind: Integer; override;
  end;

procedure TButton.Add(var Count: Integer);
begin
  Inc(Count, Step);
end;

function TButton.Answer: Integer;
begin
  Result := 40 + Step;
end;

class function TButton.Kind: Integer;
begin
  Result := 1;
end;

procedure TDoubler.Add(var Count: Integer);
begin
  inherited;
  Count := 2 * Count;
end;

class function TDoubler.Kind: Integer;
begin
  Result := inherited Kind + 1;
end;

procedure Ask(const Questions: array of TQuestion);
var
  I: Integer;
begin
  for I := 0 to High(Questions) do
    if Assigned(Questions[I]) then
      Write(Questions[I](), ' ');
  WriteLn;
end;

var
  Button: TButton;
  Event: TEvent;
  Parts: TMethod;
  Count: Integer;
begin
  Button := TDoubler.Create;
  Button.Step := 2;
  WriteLn(Assigned(Button.OnClick));
  Button.OnClick := Button.Add;
  Count := 1;
  Button.OnClick(Count);
  Parts.Code := @TButton.Add;
  Parts.Data := Button;
  Event := TEvent(Parts);
  Event(Count);
  WriteLn(Count, ' ', TMethod(Button.OnClick).Data = Pointer(Button), ' ', @Event = @Button.OnClick);
  Ask([Button.Answer, nil, Button.Kind, TButton.Kind]);
  Button.OnClick := nil;
  WriteLn(Assigned(Button.OnClick));
  Button.Free;
end.
