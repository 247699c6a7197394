{ Format. A specifier is %[index:][-][width][.precision]letter, and a * takes a number from the arguments. }

{ These three give False if the argument is of the wrong kind for the letter. }
function IntegerArgument(const Arg: TVarRec; Letter: Char; Precision: LongInt; out Text: AnsiString): Boolean;
var
  Value: Int64;
begin
  Result := (Arg.VType = vtInteger) or (Arg.VType = vtInt64) or (Arg.VType = vtQWord);
  if not Result then
    Exit;
  if Arg.VType <> vtInteger then
    Value := Arg.VInt64^
  else if Letter = 'D' then
    Value := Arg.VInteger
  else
    Value := LongWord(Arg.VInteger);
  if Letter = 'X' then
    Text := ZeroPadded(IntToHex(Value, 1), Precision)
  else if (Letter = 'D') and (Value < 0) then
    Text := '-' + ZeroPadded(UIntToStr(QWord(-Value)), Precision)
  else
    Text := ZeroPadded(UIntToStr(QWord(Value)), Precision);
end;

function RealArgument(const Arg: TVarRec; Letter: Char; Precision: LongInt; const Settings: TFormatSettings;
  out Text: AnsiString): Boolean;
var
  Format: TFloatFormat;
  Digits: LongInt;
begin
  Format := TFloatFormat(Pos(Letter, 'GEFNM') - 1);
  Digits := Precision;
  if Format = ffExponent then
    Digits := 3;
  Result := True;
  case Arg.VType of
    vtExtended: Text := FloatToStrF(Arg.VExtended^, Format, Precision, Digits, Settings);
    vtCurrency: Text := FloatToStrF(Arg.VCurrency^, Format, Precision, Digits, Settings);
  else
    Result := False;
  end;
end;

function StringArgument(const Arg: TVarRec; Precision: LongInt; IsWide: Boolean; out Text: AnsiString): Boolean;
begin
  Result := True;
  case Arg.VType of
    vtChar: Text := Arg.VChar;
    vtString: Text := Arg.VString^;
    vtPChar: Text := Arg.VPChar;
    vtAnsiString: Text := InSystemPage(AnsiString(Arg.VAnsiString));
    vtVariant: Text := InSystemPage(VariantAsText(Arg.VVariant^));
    vtWideChar: Text := UnicodeString(Arg.VWideChar);
    vtPWideChar: Text := UnicodeString(Arg.VPWideChar);
    vtWideString, vtUnicodeString: Text := UnicodeString(Arg.VUnicodeString);
  else
    Result := False;
  end;
  if IsWide and (Arg.VType = vtAnsiString) then
    Text := Widened(Arg.VAnsiString);
  if IsWide and (Precision >= 0) then
    Text := Copy(UnicodeString(Text), 1, Precision)
  else if Precision >= 0 then
    Text := Copy(Text, 1, Precision);
end;

{ For wide text, the template and the result are UTF-8, and widths count what they are in UTF-16. }
function Formatted(const Template: AnsiString; const Args: array of const; const Settings: TFormatSettings;
  IsWide: Boolean): AnsiString;
const
  Absent = -1;
var
  At, Next: SizeInt;
  { As in fpc, a letter that means nothing repeats the item before it. }
  Previous: AnsiString;

  procedure BadSpecifier;
  begin
    raise EConvertError.Create('Invalid format specifier : "' + Template + '"');
  end;

  function Skipped(C: Char): Boolean;
  begin
    Result := CharAt(Template, At) = C;
    Inc(At, Ord(Result));
    if Result and (C <> '*') and (At > Length(Template)) then
      BadSpecifier;
  end;

  function Number: LongInt;
  begin
    if Skipped('*') then
    begin
      if (Next > High(Args)) or not (Byte(Args[Next].VType) in [vtInteger, vtInt64, vtQWord]) then
        BadSpecifier;
      Result := Args[Next].VInteger;
      if Args[Next].VType <> vtInteger then
        Result := Args[Next].VInt64^;
      Inc(Next);
      Exit;
    end;
    Result := Absent;
    while CharAt(Template, At) in ['0'..'9'] do
    begin
      if Result > MaxLongInt div 10 - 1 then
        BadSpecifier;
      Result := 10 * Result * Ord(Result > 0) + Ord(Template[At]) - Ord('0');
      Inc(At);
    end;
    if (Result <> Absent) and (At > Length(Template)) then
      BadSpecifier;
  end;

  function Converted(Letter: Char; Precision: LongInt): AnsiString;
  var
    Fits: Boolean;
  begin
    if Pos(Letter, 'DUXGEFNMSP') = 0 then
      Exit(BoolToStr(Letter = '%', '%', Previous));
    Fits := (Next >= 0) and (Next <= High(Args));
    if Fits then
      case Letter of
        'D', 'U', 'X': Fits := IntegerArgument(Args[Next], Letter, Precision, Result);
        'S': Fits := StringArgument(Args[Next], Precision, IsWide, Result);
        'P':
        begin
          Fits := Args[Next].VType = vtPointer;
          Result := HexStr(Args[Next].VPointer);
        end;
      else
        Fits := RealArgument(Args[Next], Letter, Precision, Settings, Result);
      end;
    if not Fits then
      raise EConvertError.Create('Invalid argument index in format "' + Template + '"');
    Inc(Next);
  end;

  function Item: AnsiString;
  var
    Width, Precision: LongInt;
    Size: SizeInt;
    ToLeft: Boolean;
  begin
    Width := Number;
    if Skipped(':') then
    begin
      Next := Width + Ord(Width = Absent);
      Width := Number;
    end;
    ToLeft := Skipped('-');
    if ToLeft and (Width = Absent) then
      Width := Number;
    Precision := Absent;
    if Skipped('.') then
      if CharAt(Template, At) in ['0'..'9', '*'] then
        Precision := Number
      else
        Precision := 0;
    Result := Converted(UpCase(CharAt(Template, At)), Precision);
    Inc(At);
    Size := Length(Result);
    if IsWide then
      Size := Length(UnicodeString(Result));
    if ToLeft and (Width <> Absent) then
      Result := Result + StringOfChar(' ', Abs(Width) - Size)
    else if Width <> Absent then
      Result := StringOfChar(' ', Abs(Width) - Size) + Result;
    Previous := Result;
  end;

var
  Percent: SizeInt;
begin
  Result := '';
  At := 1;
  Next := 0;
  repeat
    Percent := Pos('%', Template, At);
    if Percent = 0 then
      Break;
    Result := Result + Copy(Template, At, Percent - At);
    At := Percent + 1;
    Result := Result + Item;
  until False;
  Result := Result + Copy(Template, At, Length(Template));
end;

function Format(const Template: AnsiString; const Args: array of const; const Settings: TFormatSettings): AnsiString;
begin
  Result := Formatted(Template, Args, Settings, False);
end;

function Format(const Template: AnsiString; const Args: array of const): AnsiString;
begin
  Result := Format(Template, Args, DefaultFormatSettings);
end;

procedure FmtStr(var Target: AnsiString; const Template: AnsiString; const Args: array of const);
begin
  Target := Format(Template, Args);
end;
