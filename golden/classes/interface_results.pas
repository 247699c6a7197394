{ How long a function's interface lives, and what happens when its destructor raises. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  INamed = interface ['{5B1C0E52-7A34-4D6F-9C21-3E8A7F60D4B9}']
    function Name: string;
  end;
  TNamed = class(TInterfacedObject, INamed)
    Text: string;
    function Name: string;
    destructor Destroy; override;
  end;
var
  Global: INamed;

function TNamed.Name: string;
begin
  Result := Text + ' ';
end;

destructor TNamed.Destroy;
begin
  Write('~', Text, ' ');
  if ExceptObject <> nil then Write('(unwinding) ');
  if Text = 'bad' then Abort;
end;

function Instance(const Text: string): TNamed;
begin
  Result := TNamed.Create;
  Result.Text := Text;
end;

function Make(const Text: string): INamed;
begin
  Result := Instance(Text);
end;

procedure Show(const It: INamed); begin Write(It.Name) end;
procedure ShowAll(const All: array of INamed); begin Show(All[0]) end;
procedure Both(const A, B: INamed); begin end;

procedure Dropped; begin Make('a'); Write('end ') end;
procedure Passed; begin Show(Make('a')); Write('next '); Show(Make('b')); Write('end ') end;
procedure Pair; begin Both(Make('a'), Make('b')); Write('end ') end;
procedure ToGlobal; begin Global := Make('a'); Global := nil; Write('end ') end;
procedure Cast; begin Show(Instance('a') as INamed); Show(Make('b')); Write('end ') end;

procedure ToLocal;
var
  It: INamed;
begin
  It := Make('a');
  It := nil;
  Write('end ');
end;

procedure Lent;
var
  Mine: TNamed;
begin
  Mine := Instance('a');
  ShowAll([Mine]);
  Write('end ');
  Mine.Free;
end;

procedure Unwound;
var
  It: INamed;
begin
  It := Make('a');
  Abort;
end;

function RaisesOnExit: INamed;
var
  First, Second: INamed;
begin
  First := Make('a');
  Second := Make('bad');
  Result := Make('result');
end;

procedure Caller; begin RaisesOnExit; Write('end ') end;

procedure RaisesInArray;
var
  All: array of INamed;
begin
  SetLength(All, 2);
  All[0] := Instance('a');
  All[1] := Instance('bad');
  Write('end ');
end;

const
  Cases: array[1..10] of procedure = (
    @Dropped, @Passed, @Pair, @ToGlobal, @Cast, @ToLocal, @Lent, @Unwound, @Caller, @RaisesInArray);
var
  I: Integer;
begin
  for I := 1 to High(Cases) do
    try
      Cases[I]();
      WriteLn;
    except
      on E: Exception do WriteLn(E.ClassName);
    end;
end.
