{ expect: oracle=spec }
{ Wherever a narrow literal is widened, its quoted bytes are read as UTF-8, and #n is the code unit n. }
{$mode objfpc}{$H+}
const
  Cafe = 'café';
  Menu = Cafe + #233 + 'ñ';
  Priced = 'é'#$20AC;
  Typed: UnicodeString = Cafe;
  Pointed: PWideChar = Cafe;
  Row: array[0..3] of WideChar = Cafe;

procedure Show(const U: UnicodeString = Cafe);
var
  C: WideChar;
begin
  for C in U do
    Write(HexStr(Ord(C), 4), ' ');
  WriteLn;
end;

function Count(const Chars: array of WideChar): SizeInt;
begin
  Result := Length(Chars);
end;

var
  U: UnicodeString;
  A: AnsiString;
  Chars: array[0..4] of WideChar;
begin
  Show;
  Show(Typed);
  Show(Pointed);
  Show(Row);
  Show(PWideChar('é'));
  Chars := 'né';
  Show(Chars);
  Show(Menu);
  Show(Priced);
  Show('é' + #$20AC + '😀');
  Show(#$C3#$A9'é');
  Show(AnsiString(#$C3#$A9));
  U := Cafe;
  Show(U + 'ñ');
  Insert('ß', U, 2);
  Show(U);
  WriteLn(Count(Cafe), ' ', Length(UnicodeString(Cafe)), ' ', Length(UString(Cafe)), ' ', Length(Menu), ' ', Pos('é', U));
  WriteLn(Typed = Cafe, ' ', 'café' = 'caf'#$00E9, ' ', 'é' < #$00EA, ' ', Typed = 'caf'#233);
  case Typed of
    'cafe': WriteLn('plain');
    'café': WriteLn('accented');
  end;
  { A byte that is not UTF-8 comes back too. }
  A := UnicodeString(AnsiString('a'#$FF));
  WriteLn(A = 'a'#$FF);
end.
