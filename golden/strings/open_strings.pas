{ An open string has its argument's capacity, however it is stored in. ReadStr reads as Read does. }
{$mode objfpc}{$P+}
type
  TFive = string[5];

procedure Show(const S: OpenString);
begin
  Write(High(S), ' ', SizeOf(S), ' [', S, '] ');
end;

procedure Renew(out S: ShortString);
begin
  S := 'a text that is new';
end;

procedure ByValue(S: OpenString);
begin
  S := S + ' and its copy';
  WriteLn(High(S), ' ', S);
end;

procedure Overfill(var S: OpenString);
const
  Names: array[1..2] of ShortString = ('the first name', 'the second name');

  procedure Append(C: Char);
  begin
    S := S + C + C + C;
  end;

begin
  SetLength(S, 2);
  Insert('0123456789', S, 2);
  Show(S);
  Str(123456789, S);
  Show(S);
  WriteStr(S, 'ab', 1);
  Append('!');
  Show(S);
  SetString(S, 'some characters', 12);
  Show(S);
  for S in Names do
    Write(S, '/');
  Renew(S);
  ByValue(S);
end;

procedure Parse(const Line: AnsiString; var Name: OpenString);
var
  Number: LongInt;
  Next: Char;
begin
  ReadStr(Line, Number, Name, Next);
  WriteLn(Number, ' [', Name, '] ', Ord(Next));
end;

var
  Guarded: record
    Short: TFive;
    Guard: array[1..4] of Char;
  end;
  Long: string[14];
  FromZero: array[0..4] of Char;
  FromOne: array[1..4] of Char;
  Wide: WideChar;
  Line: AnsiString;
  Count: Byte;
  Share: Double;
begin
  Guarded.Short := 'ab';
  Guarded.Guard := 'safe';
  Long := 'cd';
  Overfill(Guarded.Short);
  Overfill(Long);
  Parse('12 lighthouse', Guarded.Short);
  Parse('-3 tower'#10'more', Long);
  WriteLn(Guarded.Guard);

  Line := '7 2.5 and the rest';
  ReadStr(Line, Count, Share, Line);
  WriteLn(Count, Share:4:1, Line);
  ReadStr('abcdefghijk', FromZero, FromOne, Wide);
  WriteLn(FromZero, ' ', FromOne, ' ', Ord(Wide));
  ReadStr('x', FromOne, Wide);
  WriteLn(Ord(FromOne[2]), FromOne[3], ' ', Ord(Wide));
  {$I-}
  ReadStr('seven', Count);
  WriteLn(IOResult);
end.
