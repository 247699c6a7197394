{ When each management operator runs. A value is known by the number that Initialize gives it. }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}{$modeswitch arrayoperators}
type
  TLease = record
    Id: Integer;
    Note: string;
    class operator Initialize(var X: TLease);
    class operator Finalize(var X: TLease);
    class operator AddRef(var X: TLease);
    class operator Copy(constref From: TLease; var X: TLease);
    class operator +(const A, B: TLease): TLease;
  end;
  TPair = record
    Tag: Byte;
    Row: array[1..2] of TLease;
    Name: string;
    class operator Finalize(var X: TPair);
  end;
  TBase = class
    First: TLease;
  end;
  TDerived = class(TBase)
    Second: TLease;
  end;
  TWalker = record
    Left: Integer;
    function MoveNext: Boolean;
    function GetCurrent: TLease;
    function GetEnumerator: TWalker;
    property Current: TLease read GetCurrent;
  end;
var
  Count: Integer;
  Global: TLease;

class operator TLease.Initialize(var X: TLease);
begin
  Inc(Count);
  X.Id := Count;
  Write(' I', X.Id);
end;

class operator TLease.Finalize(var X: TLease);
begin
  Write(' F', X.Id, X.Note);
  { fpc does not flush what is written after the program's end. }
  Flush(Output);
end;

class operator TLease.AddRef(var X: TLease);
begin
  Write(' A', X.Id);
end;

class operator TLease.Copy(constref From: TLease; var X: TLease);
begin
  Write(' C', From.Id, '>', X.Id);
end;

class operator TLease.+(const A, B: TLease): TLease;
begin
  Write(' sum', Result.Id);
end;

class operator TPair.Finalize(var X: TPair);
begin
  Write(' pair', X.Tag, X.Name);
end;

function TWalker.MoveNext: Boolean;
begin
  Dec(Left);
  Result := Left >= 0;
end;

function TWalker.GetCurrent: TLease;
begin
  Write(' current', Result.Id);
end;

function TWalker.GetEnumerator: TWalker;
begin
  Result := Self;
end;

function Make(Fails: Boolean): TLease;
begin
  Write(' make', Result.Id);
  if Fails then
    raise TObject.Create;
end;

procedure Take(Given: TLease; const Seen: TLease; out Made: TLease);
var
  Unused: TLease;
begin
  Write(' take', Made.Id);
end;

procedure TakeAll(out Made: array of TLease; Given: array of TLease);
begin
  Write(' all');
end;

procedure Results;
var
  A, B: TLease;
begin
  A := Make(False);
  B := A + B;
  Global := Make(False);
  try
    Take(Make(True), A, Global);
  except
    Write(' raised');
  end;
end;

procedure Parameters;
var
  A, B: TLease;
  P: TPair;
begin
  P.Tag := 0;
  Take(A, A, B);
  TakeAll(P.Row, [A, B]);
end;

procedure Fields;
var
  P, Q: TPair;
  Heap: ^TLease;
  Instance: TDerived;
begin
  P.Tag := 7;
  P.Name := Copy('named', 1, 4);
  Q := P;
  New(Heap);
  Heap^ := Default(TLease);
  Dispose(Heap);
  Instance := TDerived.Create;
  Instance.First.Note := Copy('first', 1, 1);
  Instance.Free;
end;

procedure Arrays;
var
  A, B: array of TLease;
  X: TLease;
begin
  SetLength(A, 3);
  SetLength(A, 2);
  Insert(X, A, 1);
  B := A;
  Delete(A, 0, 1);
  B := nil;
  B := A + A;
  A := [X];
  Insert(A, B, 1);
  for X in A do
    Write(' item');
  A := nil;
end;

procedure Walk;
var
  Walker: TWalker;
  X: TLease;
begin
  Walker.Left := 2;
  for X in Walker do
    Write(' item', X.Id);
end;

type
  TQuiet = record
    Number: Integer;
    Digits: string;
    class operator Initialize(var X: TQuiet);
  end;

class operator TQuiet.Initialize(var X: TQuiet);
begin
  X.Number := 0;
end;

function Numbered(Number: Integer): TQuiet;
begin
  Result.Number := Number;
  Str(Number, Result.Digits);
end;

function Tenfold(const X: TQuiet): TQuiet;
begin
  Result.Number := 10 * X.Number;
end;

procedure Show(const A, B: TQuiet);
begin
  Write(' ', A.Number, ' ', B.Number);
end;

function Spelt(const X: TQuiet): string;
begin
  Result := X.Digits;
end;

procedure ShowTexts(const A, B: string);
begin
  Write(' ', A, ' ', B);
end;

{ No result may take the hidden variable of one that is still needed. }
procedure Nested;
begin
  Show(Tenfold(Numbered(1)), Tenfold(Numbered(2)));
  ShowTexts(Spelt(Numbered(1)), Numbered(2).Digits);
  Write(' ', Spelt(Numbered(3)) + Numbered(4).Digits);
end;

type
  TStep = procedure;

procedure Run(const Name: string; Step: TStep);
begin
  WriteLn;
  Write(Name, ':');
  Count := 1;
  Step;
end;

begin
  Write(' global', Global.Id);
  Run('results', @Results);
  Run('parameters', @Parameters);
  Run('fields', @Fields);
  Run('arrays', @Arrays);
  Run('walk', @Walk);
  Run('nested', @Nested);
  WriteLn;
end.
