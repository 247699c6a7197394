{ Dispatch finds the nearest method for a number or a string. `inherited` follows the message, not the name. }
program messages;
{$mode objfpc}{$H+}
const
  Paint = 15;
type
  TNumbered = record Id: Cardinal; Count: Integer; end;
  TNamed = record Id: ShortString; Count: Integer; end;

  TWindow = class
    procedure Draw(var Msg: TNumbered); message Paint;
    procedure Quit(var Msg); message -1;
    procedure Open(var Msg: TNamed); message 'open';
  end;

  TButton = class(TWindow)
    procedure DefaultHandler(var Msg); override;
    procedure DefaultHandlerStr(var Msg); override;
  private
    procedure Shine(var Msg: TNumbered); message Paint;
    procedure Click(var Msg: TNumbered); message Paint + 1;
    procedure Unfold(var Msg: TNamed); message 'open';
    procedure Fold(var Msg: TNamed); message 'x';
  end;

  TToggle = class(TButton)
    procedure Dispatch(var Msg); override;
    procedure DefaultHandler(var Msg); override;
  end;

  TStranger = class
    procedure DefaultHandler(var Msg); reintroduce; virtual;
  end;

procedure TWindow.Draw(var Msg: TNumbered); begin Write(' draw'); Inc(Msg.Count); end;
procedure TWindow.Quit(var Msg); begin Write(' quit'); end;
procedure TWindow.Open(var Msg: TNamed); begin Write(' open'); Inc(Msg.Count); end;
procedure TButton.Shine(var Msg: TNumbered); begin Write(' shine'); inherited; end;
procedure TButton.Click(var Msg: TNumbered); begin Write(' click'); inherited; end;
procedure TButton.Unfold(var Msg: TNamed); begin Write(' unfold'); inherited; end;
procedure TButton.Fold(var Msg: TNamed); begin Write(' fold'); inherited; end;
procedure TButton.DefaultHandler(var Msg); begin Write(' default'); inherited; end;
procedure TButton.DefaultHandlerStr(var Msg); begin Write(' no ', TNamed(Msg).Id); inherited DefaultHandlerStr(Msg); end;
procedure TToggle.Dispatch(var Msg); begin Write(' seen'); inherited Dispatch(Msg); end;
procedure TToggle.DefaultHandler(var Msg); begin Write(' toggle'); inherited; end;
procedure TStranger.DefaultHandler(var Msg); begin Write(' never'); end;

procedure Exercise(Kind: TClass);
const
  Numbers: array[0..3] of Cardinal = (Paint, Paint + 1, $FFFFFFFF, 99);
  Names: array[0..2] of string[4] = ('open', 'OPEN', 'x');
var
  Target: TObject;
  Numbered: TNumbered;
  Named: TNamed;
  I: Integer;
begin
  Target := Kind.Create;
  Write(Kind.ClassName, ':');
  Numbered.Count := 0;
  Named.Count := 0;
  for I := 0 to High(Numbers) do
  begin
    Numbered.Id := Numbers[I];
    Target.Dispatch(Numbered);
    Write(';');
  end;
  for I := 0 to High(Names) do
  begin
    Named.Id := Names[I];
    Target.DispatchStr(Named);
    Write(';');
  end;
  Target.DefaultHandler(Numbered);
  WriteLn(' ', Numbered.Count, ' ', Named.Count, ' ', Kind.StringMessageTable <> nil);
  Target.Free;
end;

begin
  Exercise(TWindow);
  Exercise(TButton);
  Exercise(TToggle);
  Exercise(TStranger);
  WriteLn(TButton.StringMessageTable^.Count, ' ', TWindow.StringMessageTable^.MsgStrTable[0].Name^);
end.
