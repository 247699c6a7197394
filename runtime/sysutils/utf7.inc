{ UTF-7, of RFC 2152. Most of ASCII stands for itself; a run of other code units is '+', their bits in base 64, and '-'. }

const
  Base64Digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

{ -1 for what is no digit. }
function Base64Value(Code: Word): LongInt;
begin
  if Code > 127 then
    Exit(-1);
  Result := Pos(Chr(Code), AnsiString(Base64Digits)) - 1;
end;

function StandsForItself(Code: Word): Boolean;
begin
  Result := (Code <= 127) and (Chr(Code) in [#9, #10, #13, ' ', ''''..')', ','..':', '?', 'A'..'Z', 'a'..'z']);
end;

function Utf7Encoded(Chars: PWord; Count: SizeInt): AnsiString;
var
  Past: PWord;
  Bits, Held: LongInt;
begin
  Result := '';
  Past := Chars + Count;
  while Chars < Past do
    if StandsForItself(Chars^) or (Chars^ = Ord('+')) then
    begin
      Result := Result + Chr(Chars^);
      if Chars^ = Ord('+') then
        Result := Result + '-';
      Inc(Chars);
    end
    else
    begin
      Result := Result + '+';
      Bits := 0;
      Held := 0;
      repeat
        if (Held < 6) and (Chars < Past) and not StandsForItself(Chars^) then
        begin
          Bits := (Bits and 63) shl 16 or Chars^;
          Inc(Held, 16);
          Inc(Chars);
        end;
        if Held <= 0 then
          Break;
        { Zeros fill the last digit. }
        Result := Result + Base64Digits[1 + (Bits shl 6 shr Held) and 63];
        Dec(Held, 6);
      until False;
      if (Chars = Past) or (Chars^ = Ord('-')) or (Base64Value(Chars^) >= 0) then
        Result := Result + '-';
    end;
end;

function Utf7Decoded(Bytes: PByte; Count: SizeInt): UnicodeString;
var
  At, First: SizeInt;
  Bits, Held: LongInt;
begin
  Result := '';
  At := 0;
  while At < Count do
  begin
    Inc(At);
    First := At;
    Bits := 0;
    Held := 0;
    if Bytes[First - 1] = Ord('+') then
    begin
      while (At < Count) and (Base64Value(Bytes[At]) >= 0) do
      begin
        Bits := Word(Bits) shl 6 or Base64Value(Bytes[At]);
        Inc(Held, 6);
        Inc(At);
        if Held >= 16 then
        begin
          Dec(Held, 16);
          Result := Result + UnicodeChar(Word(Bits shr Held));
        end;
      end;
    end;
    if At = First then
      Result := Result + UnicodeChar(Bytes[First - 1]);
    if (Bytes[First - 1] = Ord('+')) and (At < Count) and (Bytes[At] = Ord('-')) then
      Inc(At);
  end;
end;
