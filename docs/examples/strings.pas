program Resize;
{$H+}
function Last(var w: UnicodeString): WideChar;
begin
  SetLength(w, 3);
  Last := w[Length(w)];
end;
var text: UnicodeString;
begin
  text := 'hello';
  WriteLn(Last(text));
end.
