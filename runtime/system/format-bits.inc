{ The low bits of an integer in base 16, 8 or 2. }

function DigitsInBase(Value: QWord; Digits: Byte; BitsPerDigit: LongInt): ShortString;
const
  Symbols: array[0..15] of Char = '0123456789ABCDEF';
var
  I: LongInt;
begin
  Result[0] := Chr(Digits);
  for I := Digits downto 1 do
  begin
    Result[I] := Symbols[Byte(Value) and ((1 shl BitsPerDigit) - 1)];
    Value := Value shr BitsPerDigit;
  end;
end;

function HexStr(Value: LongInt; Digits: Byte): ShortString;
begin
  Result := DigitsInBase(LongWord(Value), Digits, 4);
end;

function HexStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := DigitsInBase(QWord(Value), Digits, 4);
end;

function HexStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := DigitsInBase(Value, Digits, 4);
end;

function OctStr(Value: LongInt; Digits: Byte): ShortString;
begin
  Result := DigitsInBase(LongWord(Value), Digits, 3);
end;

function OctStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := DigitsInBase(QWord(Value), Digits, 3);
end;

function OctStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := DigitsInBase(Value, Digits, 3);
end;

function BinStr(Value: LongInt; Digits: Byte): ShortString;
begin
  Result := DigitsInBase(LongWord(Value), Digits, 1);
end;

function BinStr(Value: Int64; Digits: Byte): ShortString;
begin
  Result := DigitsInBase(QWord(Value), Digits, 1);
end;

function BinStr(Value: QWord; Digits: Byte): ShortString;
begin
  Result := DigitsInBase(Value, Digits, 1);
end;

function HexStr(Value: Pointer): ShortString;
begin
  Result := DigitsInBase(PtrUInt(Value), 2 * SizeOf(Pointer), 4);
end;
