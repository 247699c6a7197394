{ Text as an integer or a member of an enumeration. }

function ScanBase(var Scan: TScan): LongInt;
begin
  if Accept(Scan, '%') then
    Exit(2);
  if Accept(Scan, '&') then
    Exit(8);
  if (Scan.At + 1 < Scan.Count) and (CharAt(Scan) = '0') and (UpCase(Scan.Chars[Scan.At + 1]) = 'X') then
    Inc(Scan.At);
  if Accept(Scan, '$') or Accept(Scan, 'X') then
    Exit(16);
  Result := 10;
end;

function IsDecimalText(const S: AnsiString): Boolean;
var
  Scan: TScan;
  Code: Int64;
begin
  if not StartScan(Scan, Pointer(S), Length(S), Code) then
    Exit(True);
  while Accept(Scan, #9) or Accept(Scan, ' ') do;
  ScanSign(Scan);
  Result := ScanBase(Scan) = 10;
end;

{ Digits, up to the end or a #0. }
function ScanNatural(var Scan: TScan; Base: LongInt; Limit: QWord; out Value: QWord): Boolean;
var
  Digit: QWord;
begin
  Value := 0;
  while CharAt(Scan) <> #0 do
  begin
    Digit := QWord(DigitAt(Scan));
    { The first test of Value spares most numbers the division. }
    if (Digit >= QWord(Base)) or ((Value shr 56 <> 0) and (Value > (Limit - Digit) div QWord(Base))) then
      Exit(False);
    Value := Value * QWord(Base) + Digit;
    Inc(Scan.At);
  end;
  Result := True;
end;

{ Only decimal numbers must fit a signed type: the other bases give a pattern of Size bytes. }
function IntegerFromText(Chars: PChar; Count: SizeInt; Signed: Boolean; Size: LongInt; out Code: Int64): Int64;
var
  Scan: TScan;
  Negative, IsEmpty: Boolean;
  Base, Unused: LongInt;
  Limit, Magnitude: QWord;
begin
  Result := 0;
  if not StartScan(Scan, Chars, Count, Code) then
    Exit;
  while Accept(Scan, #9) or Accept(Scan, ' ') do;
  Negative := ScanSign(Scan);
  Base := ScanBase(Scan);
  IsEmpty := CharAt(Scan) = #0;
  while (Scan.At + 1 < Scan.Count) and Accept(Scan, '0') do;
  Limit := High(QWord);
  if Signed and (Base = 10) then
    Limit := QWord(High(Int64)) + QWord(Ord(Negative));
  if IsEmpty or (Negative and not Signed) or not ScanNatural(Scan, Base, Limit, Magnitude) then
  begin
    Code := Scan.At + 1;
    Exit;
  end;
  Result := Int64(Magnitude);
  Unused := 64 - 8 * Size;
  if Negative then
    Result := -Result
  else if Signed and (Base <> 10) and (Unused > 0) and (Magnitude shr (8 * Size) = 0) then
    Result := SarInt64(Result shl Unused, Unused);
end;

function EnumFromText(Chars: PChar; Count: SizeInt; Names: Pointer; out Code: Int64): Int64;
var
  Scan: TScan;
  Member: PEnumMember;
  I: LongInt;
begin
  Result := 0;
  if not StartScan(Scan, Chars, Count, Code) then
    Exit;
  Member := FirstMember(Names);
  for I := 1 to PLongInt(Names)^ do
  begin
    if RestIs(Scan, Member^.Name) then
    begin
      Code := 0;
      Exit(Member^.Value);
    end;
    Code := Larger(Code, Scan.At + Matching(Scan, Member^.Name) + 1);
    Member := NextMember(Member);
  end;
end;

function ParseSigned(const S: AnsiString; Size: LongInt; out Code: Int64): Int64;
begin
  Result := IntegerFromText(Pointer(S), Length(S), True, Size, Code);
end;

function ParseUnsigned(const S: AnsiString; Size: LongInt; out Code: Int64): QWord;
begin
  Result := QWord(IntegerFromText(Pointer(S), Length(S), False, Size, Code));
end;

function ParseEnum(const S: AnsiString; Names: Pointer; out Code: Int64): Int64;
begin
  Result := EnumFromText(Pointer(S), Length(S), Names, Code);
end;
