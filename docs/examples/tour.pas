program Tour;
{$H+}
threadvar notes: LongInt;

procedure Note(var log: UnicodeString; letter: WideChar);
begin
  log := log + letter;
  notes := notes + Length(log);
end;

var log: UnicodeString; letter: Char;
begin
  for letter := 'a' to 'e' do Note(log, letter);
  WriteLn(log, ' ', notes);
end.
