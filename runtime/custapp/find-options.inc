{ Looking for one option. As in fpc, -name finds the long option too, and --s the short one. }

function TCustomApplication.IsOption(const Argument: AnsiString): Boolean;
begin
  Result := (Argument <> '') and (Argument[1] = FOptionChar);
end;

function TCustomApplication.Folded(const Option: AnsiString): AnsiString;
begin
  if FCaseSensitiveOptions then
    Result := Option
  else
    Result := LowerCase(Option);
end;

function TCustomApplication.FindOptionIndex(const Option: AnsiString; var IsLong: Boolean; StartAt: LongInt): LongInt;
var
  Index: LongInt;
  Given, Value: AnsiString;
begin
  if StartAt = -1 then
    StartAt := ParamCount;
  for Index := StartAt downto 1 do
  begin
    Given := Params[Index];
    if not IsOption(Given) or (Length(Given) = 1) then
      Continue;
    IsLong := Given[2] = FOptionChar;
    Delete(Given, 1, 1 + Ord(IsLong));
    if IsLong then
      SplitOffValue(Given, Value);
    if Folded(Given) = Folded(Option) then
      Exit(Index);
  end;
  Result := -1;
end;

function TCustomApplication.GetOptionAtIndex(Index: LongInt; IsLong: Boolean): AnsiString;
var
  Given: AnsiString;
begin
  Result := '';
  if Index = -1 then
    Exit;
  Given := Params[Index];
  if IsLong then
    SplitOffValue(Given, Result)
  else if (Index < ParamCount) and not IsOption(Params[Index + 1]) then
    Result := Params[Index + 1];
end;

function TCustomApplication.HasOption(const Option: AnsiString): Boolean;
var
  IsLong: Boolean;
begin
  Result := FindOptionIndex(Option, IsLong) <> -1;
end;

function TCustomApplication.HasOption(const Short: Char; const Long: AnsiString): Boolean;
begin
  Result := HasOption(Short) or HasOption(Long);
end;

function TCustomApplication.GetOptionValue(const Option: AnsiString): AnsiString;
var
  Index: LongInt;
  IsLong: Boolean;
begin
  IsLong := False;
  Index := FindOptionIndex(Option, IsLong);
  Result := GetOptionAtIndex(Index, IsLong);
end;

function TCustomApplication.GetOptionValue(const Short: Char; const Long: AnsiString): AnsiString;
begin
  if HasOption(Short) then
    Result := GetOptionValue(Short)
  else
    Result := GetOptionValue(Long);
end;

{ Those of the short option, and then those of the long one, each from the last to the first. }
function TCustomApplication.GetOptionValues(const Short: Char; const Long: AnsiString): TStringArray;

  procedure Gather(const Option: AnsiString; AsLong: Boolean);
  var
    Index: LongInt;
    IsLong: Boolean;
  begin
    Index := FindOptionIndex(Option, IsLong);
    while Index <> -1 do
    begin
      System.Insert(GetOptionAtIndex(Index, AsLong), Result, Length(Result));
      Index := FindOptionIndex(Option, IsLong, Index - 1);
    end;
  end;

begin
  Result := nil;
  Gather(Short, False);
  Gather(Long, True);
end;
