{ Any true value of a wide Boolean indexes the element for True. }
const
  Names: array[Boolean] of string[3] = ('no', 'yes');
var
  Wide: WordBool;
  Long: LongBool;
begin
  Wide := True;
  LongInt(Long) := 256;
  WriteLn(Names[Wide], ' ', Names[Long], ' ', Names[not Wide]);
end.
