program Forwarding;
{$H+}
procedure Shout(var s: string);
begin
  s := s + '!';
end;

procedure Relay(var s: string);
begin
  WriteLn(s, ' has length ', Length(s));
  s[1] := UpCase(s[1]);
  Shout(s);
end;

var greeting: string;
begin
  greeting := 'hello';
  Relay(greeting);
  WriteLn(greeting);
end.
