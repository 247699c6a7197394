{ The helper of the integer type THelped, whose bits are numbered by TBit. }

{$ifdef Headings}
type
  THelper = type helper for THelped
  public const
    MaxValue = High(THelped);
    MinValue = Low(THelped);
  public
    class function Size: LongInt; static;
    class function Parse(const S: AnsiString): THelped; static;
    class function TryParse(const S: AnsiString; out Value: THelped): Boolean; static;
    class function ToString(Value: THelped): AnsiString; static; overload;
    function ToString: AnsiString; overload;
    function ToBinString: AnsiString;
    function ToHexString(Digits: LongInt = 2 * SizeOf(THelped)): AnsiString;
    function ToBoolean: Boolean;
    function ToSingle: Single;
    function ToDouble: Double;
    function ToExtended: Extended;
    function SetBit(Index: TBit): THelped;
    function ClearBit(Index: TBit): THelped;
    function ToggleBit(Index: TBit): THelped;
    function TestBit(Index: TBit): Boolean;
  end;
{$else}

class function THelper.Size: LongInt;
begin
  Result := SizeOf(THelped);
end;

class function THelper.Parse(const S: AnsiString): THelped;
begin
  if SizeOf(THelped) <= SizeOf(LongInt) then
    Result := StrToInt(S)
  else if not TryParse(S, Result) then
    Result := StrToInt64(S);
end;

class function THelper.TryParse(const S: AnsiString; out Value: THelped): Boolean;
var
  Stop: LongInt;
begin
  Val(S, Value, Stop);
  Result := Stop = 0;
end;

class function THelper.ToString(Value: THelped): AnsiString;
begin
  Result := IntToStr(Value);
end;

function THelper.ToString: AnsiString;
begin
  Result := IntToStr(Self);
end;

function THelper.ToBinString: AnsiString;
begin
  Result := BinStr(Self, 8 * SizeOf(Self));
end;

function THelper.ToHexString(Digits: LongInt): AnsiString;
begin
  Result := IntToHex(Self, Digits);
end;

function THelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function THelper.ToSingle: Single;
begin
  Result := Self;
end;

function THelper.ToDouble: Double;
begin
  Result := Self;
end;

function THelper.ToExtended: Extended;
begin
  Result := Self;
end;

function THelper.SetBit(Index: TBit): THelped;
begin
  Self := Self or (QWord(1) shl Index);
  Result := Self;
end;

function THelper.ClearBit(Index: TBit): THelped;
begin
  Self := Self and not (QWord(1) shl Index);
  Result := Self;
end;

function THelper.ToggleBit(Index: TBit): THelped;
begin
  Self := Self xor (QWord(1) shl Index);
  Result := Self;
end;

function THelper.TestBit(Index: TBit): Boolean;
begin
  Result := Odd(Self shr Index);
end;

{$endif}
