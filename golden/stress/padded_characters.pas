{ Assigning a short text to a huge character array fills the rest with zeros, which the executable does not hold. }
type
  THuge = array[1..50000000] of Char;
var
  Huge: ^THuge;
begin
  New(Huge);
  FillChar(Huge^, SizeOf(THuge), '?');
  Huge^ := 'ab';
  WriteLn(Huge^[1], Huge^[2], Ord(Huge^[3]), Ord(Huge^[High(THuge)]));
  Dispose(Huge);
end.
