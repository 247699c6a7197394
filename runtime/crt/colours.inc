{ TextAttr, which reaches the terminal with the next character. }

procedure TextColor(Colour: Byte);
begin
  TextAttr := TextAttr and $70 or Colour and White or Blink * Ord(Colour > White);
end;

procedure TextBackground(Colour: Byte);
begin
  TextAttr := TextAttr and not $70 or (Colour and 7) shl 4;
end;

{ As in fpc, these two also make text on a background blink. }
procedure HighVideo;
begin
  TextColor(TextAttr or DarkGray);
end;

procedure LowVideo;
begin
  TextColor(TextAttr and not (DarkGray or Blink));
end;

procedure NormVideo;
begin
  TextAttr := LightGray;
end;
