{ The helper of the real type THelped, which System's record TParts takes apart. }

{$ifdef Headings}
type
  THelper = type helper for THelped
  private
    function GetByte(Index: LongWord): Byte;
    procedure SetByte(Index: LongWord; Value: Byte);
    function GetWord(Index: LongWord): Word;
    procedure SetWord(Index: LongWord; Value: Word);
    function GetSign: Boolean;
    procedure SetSign(Value: Boolean);
    function GetExp: QWord;
    procedure SetExp(Value: QWord);
    function GetFrac: QWord;
    procedure SetFrac(Value: QWord);
  public const
    Epsilon: THelped = LeastReal;
    MaxValue: THelped = GreatestReal;
    MinValue: THelped = -GreatestReal;
    PositiveInfinity: THelped = 1 / 0;
    NegativeInfinity: THelped = -1 / 0;
    NaN: THelped = 0 / 0;
  public
    class function Size: LongInt; static;
    class function Parse(const S: AnsiString): THelped; static; overload;
    class function Parse(const S: AnsiString; const Settings: TFormatSettings): THelped; static; overload;
    class function TryParse(const S: AnsiString; out Value: THelped): Boolean; static; overload;
    class function TryParse(const S: AnsiString; out Value: THelped;
      const Settings: TFormatSettings): Boolean; static; overload;
    class function ToString(Value: THelped): AnsiString; static; overload;
    class function ToString(Value: THelped; const Settings: TFormatSettings): AnsiString; static; overload;
    class function ToString(Value: THelped; Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
      static; overload;
    class function ToString(Value: THelped; Format: TFloatFormat; Precision, Digits: LongInt;
      const Settings: TFormatSettings): AnsiString; static; overload;
    function ToString: AnsiString; overload;
    function ToString(const Settings: TFormatSettings): AnsiString; overload;
    function ToString(Format: TFloatFormat; Precision, Digits: LongInt): AnsiString; overload;
    function ToString(Format: TFloatFormat; Precision, Digits: LongInt;
      const Settings: TFormatSettings): AnsiString; overload;
    function SpecialType: TFloatSpecial;
    class function IsNan(Value: THelped): Boolean; static; overload;
    function IsNan: Boolean; overload;
    class function IsInfinity(Value: THelped): Boolean; static; overload;
    function IsInfinity: Boolean; overload;
    class function IsNegativeInfinity(Value: THelped): Boolean; static; overload;
    function IsNegativeInfinity: Boolean; overload;
    class function IsPositiveInfinity(Value: THelped): Boolean; static; overload;
    function IsPositiveInfinity: Boolean; overload;
    function Exponent: LongInt;
    function Fraction: Extended;
    function Mantissa: QWord;
    procedure BuildUp(Negative: Boolean; Digits: QWord; Power: LongInt);
    property Bytes[Index: LongWord]: Byte read GetByte write SetByte;
    property Words[Index: LongWord]: Word read GetWord write SetWord;
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
  end;
{$else}

function THelper.GetByte(Index: LongWord): Byte;
begin
  Result := TParts(Self).Bytes[Index];
end;

procedure THelper.SetByte(Index: LongWord; Value: Byte);
begin
  TParts(Self).Bytes[Index] := Value;
end;

function THelper.GetWord(Index: LongWord): Word;
begin
  Result := TParts(Self).Words[Index];
end;

procedure THelper.SetWord(Index: LongWord; Value: Word);
begin
  TParts(Self).Words[Index] := Value;
end;

function THelper.GetSign: Boolean;
begin
  Result := TParts(Self).Sign;
end;

procedure THelper.SetSign(Value: Boolean);
begin
  TParts(Self).Sign := Value;
end;

function THelper.GetExp: QWord;
begin
  Result := TParts(Self).Exp;
end;

procedure THelper.SetExp(Value: QWord);
begin
  TParts(Self).Exp := Value;
end;

function THelper.GetFrac: QWord;
begin
  Result := TParts(Self).Frac;
end;

procedure THelper.SetFrac(Value: QWord);
begin
  TParts(Self).Frac := Value;
end;

class function THelper.Size: LongInt;
begin
  Result := SizeOf(THelped);
end;

class function THelper.Parse(const S: AnsiString): THelped;
begin
  Result := StrToFloat(S);
end;

class function THelper.Parse(const S: AnsiString; const Settings: TFormatSettings): THelped;
begin
  Result := StrToFloat(S, Settings);
end;

class function THelper.TryParse(const S: AnsiString; out Value: THelped): Boolean;
begin
  Result := TryStrToFloat(S, Value);
end;

class function THelper.TryParse(const S: AnsiString; out Value: THelped;
  const Settings: TFormatSettings): Boolean;
begin
  Result := TryStrToFloat(S, Value, Settings);
end;

class function THelper.ToString(Value: THelped): AnsiString;
begin
  Result := FloatToStr(Value);
end;

class function THelper.ToString(Value: THelped; const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStr(Value, Settings);
end;

class function THelper.ToString(Value: THelped; Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits);
end;

class function THelper.ToString(Value: THelped; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, Settings);
end;

function THelper.ToString: AnsiString;
begin
  Result := FloatToStr(Self);
end;

function THelper.ToString(const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStr(Self, Settings);
end;

function THelper.ToString(Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
begin
  Result := FloatToStrF(Self, Format, Precision, Digits);
end;

function THelper.ToString(Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStrF(Self, Format, Precision, Digits, Settings);
end;

function THelper.SpecialType: TFloatSpecial;
begin
  Result := TParts(Self).SpecialType;
end;

class function THelper.IsNan(Value: THelped): Boolean;
begin
  Result := Value.IsNan;
end;

function THelper.IsNan: Boolean;
begin
  Result := SpecialType = fsNaN;
end;

class function THelper.IsInfinity(Value: THelped): Boolean;
begin
  Result := Value.IsInfinity;
end;

function THelper.IsInfinity: Boolean;
begin
  Result := SpecialType in [fsInf, fsNInf];
end;

class function THelper.IsNegativeInfinity(Value: THelped): Boolean;
begin
  Result := Value.IsNegativeInfinity;
end;

function THelper.IsNegativeInfinity: Boolean;
begin
  Result := SpecialType = fsNInf;
end;

class function THelper.IsPositiveInfinity(Value: THelped): Boolean;
begin
  Result := Value.IsPositiveInfinity;
end;

function THelper.IsPositiveInfinity: Boolean;
begin
  Result := SpecialType = fsInf;
end;

function THelper.Exponent: LongInt;
begin
  Result := TParts(Self).Exponent;
end;

function THelper.Fraction: Extended;
begin
  Result := TParts(Self).Fraction;
end;

function THelper.Mantissa: QWord;
begin
  Result := TParts(Self).Mantissa(True);
end;

procedure THelper.BuildUp(Negative: Boolean; Digits: QWord; Power: LongInt);
begin
  TParts(Self).BuildUp(Negative, Digits, Power);
end;

{$endif}
