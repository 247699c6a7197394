{ for-in over anything that gives an enumerator, which is disposed of however the loop ends. }
program Enumerators;
{$mode delphi}
type
  TCountdown = class
  private
    FLeft: Integer;
  public
    destructor Destroy; override;
    function MoveNext: Boolean;
    property Current: Integer read FLeft;
  end;
  TLaunch = class
    function GetEnumerator: TCountdown;
  end;
  TLetters = record
    Text: string;
    At: Integer;
    function GetEnumerator: TLetters;
    function MoveNext: Boolean;
    function GetCurrent: Char;
    property Current: Char read GetCurrent;
    class operator Implicit(const Given: string): TLetters;
    { Of two that differ only in their results, the first is called. }
    class operator LogicalOr(const A, B: TLetters): Boolean;
    class operator BitwiseOr(const A, B: TLetters): TLetters;
  end;

destructor TCountdown.Destroy;
begin
  WriteLn('stopped at ', FLeft);
end;

function TCountdown.MoveNext: Boolean;
begin
  Dec(FLeft);
  Result := FLeft > 0;
end;

function TLaunch.GetEnumerator: TCountdown;
begin
  Result := TCountdown.Create;
  Result.FLeft := 5;
end;

function TLetters.GetEnumerator: TLetters;
begin
  Result := Self;
end;

function TLetters.MoveNext: Boolean;
begin
  Inc(At);
  Result := At <= Length(Text);
end;

function TLetters.GetCurrent: Char;
begin
  Result := UpCase(Text[At]);
end;

class operator TLetters.Implicit(const Given: string): TLetters;
begin
  Result.Text := Given;
  Result.At := 0;
end;

class operator TLetters.BitwiseOr(const A, B: TLetters): TLetters;
begin
  Result := B;
end;

class operator TLetters.LogicalOr(const A, B: TLetters): Boolean;
begin
  Result := A.Text + B.Text <> '';
end;

function FirstOdd(Launch: TLaunch): Integer;
begin
  for Result in Launch do
    if Odd(Result) then
      Exit;
end;

var
  Launch: TLaunch;
  I: Integer;
  C: Char;
begin
  Launch := TLaunch.Create;
  for I in Launch do
  begin
    if I = 3 then
      Continue;
    if I = 1 then
      Break;
    Write(I, ' ');
  end;
  WriteLn(FirstOdd(Launch));
  for C in TLetters('go') do
    Write(C);
  WriteLn;
  WriteLn(TLetters('') or TLetters('go'));
  Launch.Free;
end.
