{ TStringHelper: strings from other values, and other values from strings. }

procedure CheckRange(Holds: Boolean);
begin
  if not Holds then
    raise ERangeError.Create('Range check error');
end;

{ Whether Count items from Start on are among Total. }
function AreWithin(Start, Count, Total: SizeInt): Boolean;
begin
  Result := (Start >= 0) and (Count >= 0) and (Count <= Total - Start);
end;

function TextOfConst(const Item: TVarRec): AnsiString;
begin
  case Item.VType of
    vtInteger, vtInt64: Result := Format('%d', Item);
    vtQWord: Result := IntToStr(Item.VQWord^);
    vtBoolean: Result := BoolToStr(Item.VBoolean, True);
    vtExtended: Result := FloatToStr(Item.VExtended^);
    vtCurrency: Result := CurrToStr(Item.VCurrency^);
    vtObject: Result := Item.VObject.ClassName;
    vtClass: Result := Item.VClass.ClassName;
    vtPointer, vtInterface: Result := 'Unknown type: ' + IntToStr(Item.VType);
  else
    Result := Format('%s', Item);
  end;
end;

class function TStringHelper.Create(C: Char; Count: SizeInt): AnsiString;
begin
  Result := StringOfChar(C, Count);
end;

class function TStringHelper.Create(const Characters: array of Char; Start, Count: SizeInt): AnsiString;
begin
  if Count = Whole then
    Count := System.Length(Characters);
  CheckRange(AreWithin(Start, Count, System.Length(Characters)));
  SetString(Result, PChar(@Characters) + Start, Count);
end;

class function TStringHelper.Copy(const S: AnsiString): AnsiString;
begin
  Result := S;
  UniqueString(Result);
end;

class function TStringHelper.Join(const Separator: AnsiString; const Values: array of AnsiString;
  Start, Count: SizeInt): AnsiString;
var
  Index: SizeInt;
  Joined: AnsiString;
begin
  CheckRange((Count >= 0) and ((Start = 0) or AreWithin(Start, 1, System.Length(Values))));
  if Count > System.Length(Values) - Start then
    Count := System.Length(Values) - Start;
  Joined := '';
  for Index := Start to Start + Count - 1 do
    if Index = Start then
      Joined := Values[Index]
    else
      Joined := Joined + Separator + Values[Index];
  Result := Joined;
end;

class function TStringHelper.Join(const Separator: AnsiString; const Values: array of const): AnsiString;
var
  Index: SizeInt;
  Texts: TStringArray;
begin
  SetLength(Texts, System.Length(Values));
  for Index := 0 to High(Values) do
    Texts[Index] := TextOfConst(Values[Index]);
  Result := Join(Separator, Texts);
end;

class function TStringHelper.Format(const Template: AnsiString; const Args: array of const): AnsiString;
begin
  Result := SysUtils.Format(Template, Args);
end;

function TStringHelper.Format(const Args: array of const): AnsiString;
begin
  Result := SysUtils.Format(Self, Args);
end;

class function TStringHelper.Parse(Value: Boolean): AnsiString;
begin
  Result := BoolToStr(Value);
end;

class function TStringHelper.Parse(Value: Extended): AnsiString;
begin
  Result := FloatToStr(Value);
end;

class function TStringHelper.Parse(Value: Int64): AnsiString;
begin
  Result := IntToStr(Value);
end;

class function TStringHelper.ToBoolean(const S: AnsiString): Boolean;
begin
  Result := StrToBool(S);
end;

function TStringHelper.ToBoolean: Boolean;
begin
  Result := StrToBool(Self);
end;

class function TStringHelper.ToInteger(const S: AnsiString): LongInt;
begin
  Result := StrToInt(S);
end;

function TStringHelper.ToInteger: LongInt;
begin
  Result := StrToInt(Self);
end;

class function TStringHelper.ToInt64(const S: AnsiString): Int64;
begin
  Result := StrToInt64(S);
end;

function TStringHelper.ToInt64: Int64;
begin
  Result := StrToInt64(Self);
end;

class function TStringHelper.ToSingle(const S: AnsiString): Single;
begin
  Result := StrToFloat(S);
end;

function TStringHelper.ToSingle: Single;
begin
  Result := StrToFloat(Self);
end;

class function TStringHelper.ToDouble(const S: AnsiString): Double;
begin
  Result := StrToFloat(S);
end;

function TStringHelper.ToDouble: Double;
begin
  Result := StrToFloat(Self);
end;

class function TStringHelper.ToExtended(const S: AnsiString): Extended;
begin
  Result := StrToFloat(S);
end;

function TStringHelper.ToExtended: Extended;
begin
  Result := StrToFloat(Self);
end;

procedure TStringHelper.CopyTo(Start: SizeInt; var Target: array of Char; TargetStart, Count: SizeInt);
begin
  CheckRange(AreWithin(Start, Count, Length) and AreWithin(TargetStart, Count, System.Length(Target)));
  Move(PChar(Self)[Start], PChar(@Target)[TargetStart], Count);
end;

function TStringHelper.ToCharArray(Start, Count: SizeInt): TCharArray;
begin
  Result := nil;
  SetLength(Result, Counted(Count));
  CopyTo(Start, Result, 0, Counted(Count));
end;
