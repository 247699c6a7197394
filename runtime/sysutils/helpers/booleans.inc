{ The helper of the Boolean type THelped. }

{$ifdef Headings}
type
  THelper = type helper for THelped
    class function Size: LongInt; static;
    class function Parse(const S: AnsiString): Boolean; static;
    class function TryToParse(const S: AnsiString; out Value: Boolean): Boolean; static;
    class function ToString(Value: Boolean; Words: TUseBoolStrs = TUseBoolStrs.False): AnsiString; static; overload;
    function ToString(Words: TUseBoolStrs = TUseBoolStrs.False): AnsiString; overload;
    function ToInteger: LongInt;
  end;
{$else}

class function THelper.Size: LongInt;
begin
  Result := SizeOf(THelped);
end;

class function THelper.Parse(const S: AnsiString): Boolean;
begin
  Result := StrToBool(S);
end;

class function THelper.TryToParse(const S: AnsiString; out Value: Boolean): Boolean;
begin
  Result := TryStrToBool(S, Value);
end;

class function THelper.ToString(Value: Boolean; Words: TUseBoolStrs): AnsiString;
begin
  Result := BoolToStr(Value, Words = TUseBoolStrs.True);
end;

function THelper.ToString(Words: TUseBoolStrs): AnsiString;
begin
  Result := ToString(Self, Words);
end;

function THelper.ToInteger: LongInt;
begin
  Result := LongInt(Self);
end;

{$endif}
