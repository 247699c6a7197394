{ Checking the whole command line against the options that a program knows. }

function TCustomApplication.CheckOptions(const Shorts: AnsiString; const Longs: array of AnsiString;
  Options, Others: TStrings; AllErrors: Boolean): AnsiString;
const
  Invalid = 'Invalid option at position %d: "%s"';
  NeedsValue = 'Option at position %d needs an argument : %s';
  TakesNoValue = 'Option at position %d does not allow an argument: %s';
var
  Position: LongInt;
  Errors: AnsiString;

  function GoesOn: Boolean;
  begin
    Result := AllErrors or (Errors = '');
  end;

  procedure Complain(const Template, Option: AnsiString);
  begin
    if Errors <> '' then
      Errors := Errors + LineEnding;
    Errors := Errors + Format(Template, [Position, Option]);
  end;

  procedure NoteValue(const Option, Value: AnsiString);
  begin
    if (Options <> nil) and GoesOn then
      Options.Add(Option + '=' + Value);
  end;

  function IsListed(const Entry: AnsiString): Boolean;
  var
    Long: AnsiString;
  begin
    for Long in Longs do
      if Folded(Long) = Folded(Entry) then
        Exit(True);
    Result := False;
  end;

  procedure CheckLong(Option: AnsiString);
  var
    Value: AnsiString;
    HasValue: Boolean;
  begin
    HasValue := SplitOffValue(Option, Value);
    if IsListed(Option) then
    begin
      if HasValue then
        Complain(TakesNoValue, Option);
    end
    else if IsListed(Option + ':') then
    begin
      if not HasValue then
        Complain(NeedsValue, Option);
    end
    else if not IsListed(Option + '::') then
      Complain(Invalid, Option);
    if HasValue then
      NoteValue(Option, Value);
  end;

  { Only the last letter can have a value, which is the next argument. }
  procedure CheckShorts(const Letters: AnsiString);
  var
    I, At: SizeInt;
    Next: AnsiString;
  begin
    Next := ParamStr(Position + 1);
    for I := 1 to Length(Letters) do
    begin
      if not GoesOn then
        Exit;
      At := Pos(Letters[I], Folded(Shorts));
      if (At = 0) or (Letters[I] = ':') then
        Complain(Invalid, Letters[I])
      else if Copy(Shorts, At + 1, 1) <> ':' then
        Continue
      else if (I = Length(Letters)) and (Next <> '') and not IsOption(Next) then
      begin
        NoteValue(Letters[I], Next);
        Inc(Position);
      end
      else if Copy(Shorts, At + 2, 1) <> ':' then
        Complain(NeedsValue, Letters[I]);
    end;
  end;

var
  Given: AnsiString;
begin
  Errors := '';
  Position := 1;
  while (Position <= ParamCount) and GoesOn do
  begin
    Given := ParamStr(Position);
    if not IsOption(Given) then
    begin
      if Others <> nil then
        Others.Add(Given);
    end
    else if Length(Given) = 1 then
      Complain(Invalid, Given)
    else if Given[2] = FOptionChar then
      CheckLong(Copy(Given, 3, Length(Given)))
    else
      CheckShorts(Folded(Copy(Given, 2, Length(Given))));
    Inc(Position);
  end;
  Result := Errors;
end;

function LinesOf(List: TStrings): TStringArray;
var
  I: LongInt;
begin
  Result := nil;
  if List <> nil then
    SetLength(Result, List.Count);
  for I := 0 to High(Result) do
    Result[I] := List[I];
end;

function TCustomApplication.CheckOptions(const Shorts: AnsiString; const Longs: TStrings; Options, Others: TStrings;
  AllErrors: Boolean): AnsiString;
begin
  Result := CheckOptions(Shorts, LinesOf(Longs), Options, Others, AllErrors);
end;

function TCustomApplication.CheckOptions(const Shorts: AnsiString; const Longs: array of AnsiString;
  AllErrors: Boolean): AnsiString;
begin
  Result := CheckOptions(Shorts, Longs, nil, nil, AllErrors);
end;

function TCustomApplication.CheckOptions(const Shorts: AnsiString; const Longs: TStrings; AllErrors: Boolean): AnsiString;
begin
  Result := CheckOptions(Shorts, Longs, nil, nil, AllErrors);
end;

function TCustomApplication.CheckOptions(const Shorts, Longs: AnsiString; AllErrors: Boolean): AnsiString;
begin
  Result := CheckOptions(Shorts, Longs.Split([' ', #9, #10, #13], TStringSplitOptions.ExcludeEmpty), AllErrors);
end;

procedure TCustomApplication.GetNonOptions(const Shorts: AnsiString; const Longs: array of AnsiString; Others: TStrings);
var
  Errors: AnsiString;
begin
  Errors := CheckOptions(Shorts, Longs, nil, Others, True);
  if Errors <> '' then
    raise EListError.Create(Errors);
end;

function TCustomApplication.GetNonOptions(const Shorts: AnsiString; const Longs: array of AnsiString): TStringArray;
var
  Others: TStringList;
begin
  Others := TStringList.Create;
  try
    GetNonOptions(Shorts, Longs, Others);
    Result := LinesOf(Others);
  finally
    Others.Free;
  end;
end;
