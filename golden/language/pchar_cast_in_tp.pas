{ In mode tp a cast of a PChar to a long string converts nothing: the pointer is the string's handle. }
{$mode tp}
var
  Narrow: AnsiString;
  Wide: UnicodeString;
  Start: PChar;
begin
  Narrow := 'ab'#0'c';
  Wide := Narrow;
  Start := PChar(Narrow);
  WriteLn(Length(AnsiString(Start)), ' ', AnsiString(PChar(Narrow)) = Narrow, ' ', Length(UnicodeString(PWideChar(Wide))));
end.
