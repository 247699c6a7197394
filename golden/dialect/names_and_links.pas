{ Routines found by their public names, a routine's own name, and names in the less usual places. }
{$mode objfpc}{$H+}{$goto on}
label
  First, Second, 01, 1;
type
  TSize = (Small = 2, Medium = 5, Large = Small + Medium);
  TLamp = object
    State: (Dark, Lit);
  end;
  IKnown = interface
    ['{00000007-0000-0000-0000-000000000000}']
  end;
  {$interfaces corba}
  INamed = interface
    ['by name']
  end;
  TPair = class
    constructor Create(A, B: Integer);
  end;
const
  Known = IKnown;
  Named: ShortString = INamed;

function Twice(var N: Integer; const Why: string): Integer; external name 'doubling';
procedure Greet; cdecl; external name 'Hello';

function Doubled(var N: Integer; const Why: string): Integer; [public, alias: 'doubling'];
begin
  N := 2 * N;
  Result := Length(Why);
end;

procedure Hello; cdecl; public;
begin
  WriteLn({$I %CURRENTROUTINE%}, ' from ', {$I %FILE%});
end;

constructor TPair.Create(A, B: Integer);
begin
  WriteLn({$I %CURRENTROUTINE%}, ' ', A + B);
end;

var
  N: Integer = 21;
  Lamp: TLamp;
  Zero: Byte absolute 0;
begin
First:
  WriteLn(Twice(N, 'why'));
  WriteLn(N);
  Greet;
Second:
  TPair.Create(1, 2).Free;
  goto 1;
01:
  WriteLn('skipped');
1:
  WriteLn(TGuid(Known).D1, ' ', Named);
  Lamp.State := Lit;
  WriteLn(Ord(Large), ' ', Lamp.State, ' ', @Zero = nil, ' ', @First <> @Second, ' ', SizeOf(ObjPas.Integer));
  WriteLn({$if declared(None) and (None = Byte(1))}'never'{$else}'stops'{$endif}, ' ', Length({$I %DATE%}), ' [', {$I %NOT_SET_ANYWHERE%}, ']');
end.
