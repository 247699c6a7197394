{ What Str and WriteStr give. }

function Padded(Chars: Pointer; Count, Width: LongInt): AnsiString;
begin
  Result := StringOfChar(' ', Larger(Count, Width));
  MoveBytes(Chars, Pointer(Result) + Length(Result) - Count, Count);
end;

function PaddedText(const S: AnsiString; Width: LongInt): AnsiString;
begin
  Result := Padded(Pointer(S), Length(S), Width);
end;

function SignedText(Value: Int64; Width: LongInt): AnsiString;
var
  Numeral: TNumeral;
begin
  FormatSigned(Value, Numeral);
  Result := Padded(@Numeral.Chars[Numeral.First], NumeralLength(Numeral), Width);
end;

function UnsignedText(Value: QWord; Width: LongInt): AnsiString;
var
  Numeral: TNumeral;
begin
  FormatUnsigned(Value, Numeral);
  Result := Padded(@Numeral.Chars[Numeral.First], NumeralLength(Numeral), Width);
end;

function RealText(Value: Extended; RealType: TRealType; Width, Decimals: LongInt): AnsiString;
var
  S: ShortString;
begin
  FormatReal(Value, RealType, Width, Decimals, S);
  Result := Padded(CharsOf(S), Length(S), Smaller(Width, MaxRealText));
end;

function SingleText(Value: Single; Width, Decimals: LongInt): AnsiString;
begin
  Result := RealText(Value, SingleType, Width, Decimals);
end;

function DoubleText(Value: Double; Width, Decimals: LongInt): AnsiString;
begin
  Result := RealText(Value, DoubleType, Width, Decimals);
end;

function ExtendedText(Value: Extended; Width, Decimals: LongInt): AnsiString;
begin
  Result := RealText(Value, ExtendedType, Width, Decimals);
end;

function BooleanText(Value: Boolean; Width: LongInt): AnsiString;
begin
  Result := Padded(CharsOf(BooleanName(Value)^), Length(BooleanName(Value)^), Width);
end;

function EnumText(Value: Int64; Names: Pointer; Width: LongInt): AnsiString;
var
  Member: PEnumMember;
begin
  Member := FindMember(Names, Value);
  if Member = nil then
    RaiseError(ErrorInvalidEnum);
  Result := StringOfChar(' ', Larger(Length(Member^.Name), Width));
  MoveBytes(CharsOf(Member^.Name), Pointer(Result), Length(Member^.Name));
end;
