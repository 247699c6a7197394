{ Integers, Booleans and members of enumerations as text. }

const
  ErrorInvalidEnum = 107;

type
  { The text is Chars from First to the end. }
  TNumeral = record
    First: LongInt;
    Chars: array[0..19] of Char;
  end;

  PEnumMember = ^TEnumMember;
  TEnumMember = packed record
    Value: LongInt;
    Name: ShortString;
  end;

procedure FormatUnsigned(Value: QWord; out Numeral: TNumeral);
var
  First: LongInt;
  Tens: QWord;
begin
  First := SizeOf(Numeral.Chars);
  repeat
    Dec(First);
    Tens := Value div 10;
    Numeral.Chars[First] := Chr(Ord('0') + Byte(Value - Tens * 10));
    Value := Tens;
  until Value = 0;
  Numeral.First := First;
end;

procedure FormatSigned(Value: Int64; out Numeral: TNumeral);
begin
  FormatUnsigned(QWord(Abs(Value)), Numeral);
  if Value < 0 then
  begin
    Dec(Numeral.First);
    Numeral.Chars[Numeral.First] := '-';
  end;
end;

function NumeralLength(const Numeral: TNumeral): LongInt; inline;
begin
  Result := SizeOf(Numeral.Chars) - Numeral.First;
end;

function BooleanName(Value: Boolean): PShortString;
const
  FalseName: string[5] = 'FALSE';
  TrueName: string[4] = 'TRUE';
begin
  if Value then
    Result := Pointer(@TrueName)
  else
    Result := Pointer(@FalseName);
end;

function FirstMember(Names: Pointer): PEnumMember;
begin
  Result := Names + SizeOf(LongInt);
end;

function NextMember(Member: PEnumMember): PEnumMember;
begin
  Result := Pointer(Member) + SizeOf(LongInt) + 1 + Length(Member^.Name);
end;

{ Nil if no member has that value. }
function FindMember(Names: Pointer; Value: Int64): PEnumMember;
var
  I: LongInt;
begin
  Result := FirstMember(Names);
  for I := 1 to PLongInt(Names)^ do
  begin
    if Result^.Value = Value then
      Exit;
    Result := NextMember(Result);
  end;
  Result := nil;
end;
