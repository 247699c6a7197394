{ Dates and times from text. A date's numbers come in the order of ShortDateFormat. }

type
  TNumbers = record
    Count: LongInt;
    Values, Lengths: array[0..3] of LongInt;
  end;

{ False unless S is from one to Most numbers with a Separator between each two. }
function ReadNumbers(const S: AnsiString; Separator: Char; Most: LongInt; out Numbers: TNumbers): Boolean;
var
  C: Char;
begin
  Numbers := Default(TNumbers);
  with Numbers do
    for C in S + Separator do
      if Count = Most then
        Exit(False)
      else if (C in ['0'..'9']) and (Lengths[Count] < 4) then
      begin
        Values[Count] := 10 * Values[Count] + Ord(C) - Ord('0');
        Inc(Lengths[Count]);
      end
      else if (C = Separator) and (Lengths[Count] > 0) then
        Inc(Count)
      else if C <> ' ' then
        Exit(False);
  Result := Numbers.Count > 0;
end;

{ What is left out is this year's, or this month's. }
function EncodeNumbers(const Numbers: TNumbers; const Settings: TFormatSettings; out Date: TDateTime): Boolean;
var
  Order: AnsiString;
  Year, Month, Day, Earliest: Word;
  C: Char;
begin
  Order := '';
  for C in UpperCase(Settings.ShortDateFormat) + 'DMY' do
    if (Pos(C, Copy('DMY', 1, Numbers.Count)) > 0) and (Pos(C, Order) = 0) then
      Order := Order + C;
  if Numbers.Count < 3 then
    DecodeDate(Now, Year, Month, Day)
  else
  begin
    Year := Numbers.Values[Pos('Y', Order) - 1];
    if (Year < 100) and (Numbers.Lengths[Pos('Y', Order) - 1] <= 2) then
    begin
      Earliest := CurrentYear - Settings.TwoDigitYearCenturyWindow;
      Inc(Year, Earliest div 100 * 100);
      if (Settings.TwoDigitYearCenturyWindow > 0) and (Year < Earliest) then
        Inc(Year, 100);
    end;
  end;
  if Numbers.Count > 1 then
    Month := Numbers.Values[Pos('M', Order) - 1];
  Result := TryEncodeDate(Year, Month, Numbers.Values[Pos('D', Order) - 1], Date);
end;

function TryStrToDate(const S: AnsiString; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
var
  Numbers: TNumbers;
begin
  Result := ReadNumbers(S, Settings.DateSeparator, 3, Numbers) and EncodeNumbers(Numbers, Settings, Value);
end;

function TryStrToTime(const S: AnsiString; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
var
  Rest: AnsiString;
  Numbers: TNumbers;
  IsMorning, IsAfternoon: Boolean;

  function CutOff(const Ending: AnsiString): Boolean;
  begin
    Result := (Ending <> '') and SameText(RightStr(Rest, Length(Ending)), Ending);
    if Result then
      SetLength(Rest, Length(Rest) - Length(Ending));
  end;

begin
  Rest := StringReplace(Trim(S), Settings.DecimalSeparator, Settings.TimeSeparator, []);
  IsMorning := CutOff(Settings.TimeAMString) or CutOff('AM');
  IsAfternoon := not IsMorning and (CutOff(Settings.TimePMString) or CutOff('PM'));
  Result := ReadNumbers(Rest, Settings.TimeSeparator, 4, Numbers) and
    ((Numbers.Count = 4) = (Pos(Settings.DecimalSeparator, S) > LastDelimiter(Settings.TimeSeparator, S))) and
    ((Numbers.Count = 4) or (Pos(Settings.DecimalSeparator, S) = 0));
  with Numbers do
  begin
    if IsMorning or IsAfternoon then
    begin
      Result := Result and (Values[0] >= 1) and (Values[0] <= 12);
      Values[0] := Values[0] mod 12 + 12 * Ord(IsAfternoon);
    end;
    Result := Result and TryEncodeTime(Values[0], Values[1], Values[2], Values[3], Value);
  end;
end;

function TryStrToDateTime(const S: AnsiString; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
var
  Whole: AnsiString;
  Gap: SizeInt;
  Time: TDateTime;
begin
  Whole := Trim(S);
  Gap := Pos(' ', Whole + ' ');
  if Pos(Settings.TimeSeparator, Copy(Whole, 1, Gap)) > 0 then
    Exit(TryStrToTime(Whole, Value, Settings));
  Time := 0;
  Result := TryStrToDate(Copy(Whole, 1, Gap - 1), Value, Settings) and
    ((Gap > Length(Whole)) or TryStrToTime(Copy(Whole, Gap, Length(Whole)), Time, Settings));
  if Result then
    Value := ComposeDateTime(Value, Time);
end;

function StrToDate(const S: AnsiString; const Settings: TFormatSettings): TDateTime;
var
  Numbers: TNumbers;
begin
  if not ReadNumbers(S, Settings.DateSeparator, 3, Numbers) then
    CannotConvert(S, 'is not a valid date format');
  if not EncodeNumbers(Numbers, Settings, Result) then
    raise EConvertError.Create('Invalid date');
end;

function StrToTime(const S: AnsiString; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToTime(S, Result, Settings) then
    CannotConvert(S, 'is not a valid time');
end;

function StrToDateTime(const S: AnsiString; const Settings: TFormatSettings): TDateTime;
var
  Gap: SizeInt;
begin
  if TryStrToDateTime(S, Result, Settings) then
    Exit;
  { One of these raises. }
  Gap := Pos(' ', Trim(S) + ' ');
  if Pos(Settings.TimeSeparator, Copy(Trim(S), 1, Gap)) > 0 then
    StrToTime(S, Settings);
  StrToDate(Copy(Trim(S), 1, Gap - 1), Settings);
  StrToTime(Copy(Trim(S), Gap + 1, Length(S)), Settings);
end;

{ The same with the default settings. }

function TryStrToDate(const S: AnsiString; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDate(S, Value, DefaultFormatSettings);
end;

function StrToDate(const S: AnsiString): TDateTime;
begin
  Result := StrToDate(S, DefaultFormatSettings);
end;

function StrToDateDef(const S: AnsiString; Default: TDateTime): TDateTime;
begin
  if not TryStrToDate(S, Result) then
    Result := Default;
end;

function TryStrToTime(const S: AnsiString; out Value: TDateTime): Boolean;
begin
  Result := TryStrToTime(S, Value, DefaultFormatSettings);
end;

function StrToTime(const S: AnsiString): TDateTime;
begin
  Result := StrToTime(S, DefaultFormatSettings);
end;

function StrToTimeDef(const S: AnsiString; Default: TDateTime): TDateTime;
begin
  if not TryStrToTime(S, Result) then
    Result := Default;
end;

function TryStrToDateTime(const S: AnsiString; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDateTime(S, Value, DefaultFormatSettings);
end;

function StrToDateTime(const S: AnsiString): TDateTime;
begin
  Result := StrToDateTime(S, DefaultFormatSettings);
end;

function StrToDateTimeDef(const S: AnsiString; Default: TDateTime): TDateTime;
begin
  if not TryStrToDateTime(S, Result) then
    Result := Default;
end;
