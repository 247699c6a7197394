{ FormatDateTime. A run of one letter is a field, and its length picks the style. }

function FormatDateTime(const Format: AnsiString; Moment: TDateTime; const Settings: TFormatSettings;
  Options: TFormatDateTimeOptions): AnsiString;
const
  { The formats in the settings may name each other. }
  MostDepth = 2;
var
  Parts: TSystemTime;

  function Digits(Value, Run: LongInt): AnsiString;
  begin
    Result := ZeroPadded(IntToStr(Value), 1 + Ord(Run > 1));
  end;

  function Total(Seconds: LongInt): AnsiString;
  begin
    Result := IntToStr(Trunc(Abs(Moment) * MSecsPerDay + 0.5) div (Seconds * MSecsPerSec));
  end;

  function Filled(const Picture: AnsiString; Depth: LongInt; IsTime: Boolean): AnsiString;
  var
    Upper, Field: AnsiString;
    At, Run: SizeInt;
    Letter, Previous: Char;
    Hour: LongInt;
    InBrackets: Boolean;

    function Nested(IsShort: Boolean; const Short, Long: AnsiString; IsTime: Boolean): AnsiString;
    begin
      Result := Filled(BoolToStr(IsShort, Short, Long), Depth + 1, IsTime);
    end;

    function Meridiem: AnsiString;
    begin
      Run := 5 - 2 * Ord(Copy(Upper, At, 3) = 'A/P');
      if Copy(Upper, At, 4) = 'AMPM' then
      begin
        Run := 4;
        Exit(BoolToStr(Parts.Hour < 12, Settings.TimeAMString, Settings.TimePMString));
      end;
      if (Run = 5) and (Copy(Upper, At, 5) <> 'AM/PM') then
        raise EConvertError.Create('Illegal character in format string');
      Result := Copy(Picture, At + Ord(Parts.Hour >= 12) * (Run div 2 + 1), Run div 2);
    end;

  begin
    Result := '';
    if Depth > MostDepth then
      Exit;
    Upper := UpperCase(Picture);
    Hour := Parts.Hour;
    if Pos('AM/PM', Upper) + Pos('A/P', Upper) + Pos('AMPM', Upper) > 0 then
      Hour := (Hour + 11) mod 12 + 1;
    Previous := ' ';
    InBrackets := False;
    At := 1;
    while At <= Length(Picture) do
    begin
      Letter := Upper[At];
      Run := 1;
      while (Letter in ['A'..'Z']) and (CharAt(Upper, At + Run) = Letter) do
        Inc(Run);
      if (Letter in ['[', ']']) and (fdoInterval in Options) then
      begin
        InBrackets := Letter = '[';
        Field := '';
      end
      else if InBrackets and (Letter in ['H', 'M', 'N', 'S']) then
        case Letter of
          'H': Field := Total(SecsPerHour);
          'S': Field := Total(1);
        else
          Field := Total(SecsPerMin);
        end
      else
        with Settings do
          case Letter of
            '"', '''':
            begin
              Run := Pos(Letter, Picture + Letter, At + 1) - At + 1;
              Field := Copy(Picture, At + 1, Run - 2);
            end;
            '/': Field := BoolToStr(DateSeparator = #0, '', DateSeparator);
            ':': Field := BoolToStr(TimeSeparator = #0, '', TimeSeparator);
            'A': Field := Meridiem;
            'Y': Field := RightStr(ZeroPadded(IntToStr(Parts.Year), 4), 2 + 2 * Ord(Run > 2));
            'M':
              if IsTime or (Previous = 'H') then
                Field := Digits(Parts.Minute, Run)
              else if (Run <= 2) or (Parts.Month = 0) then
                Field := Digits(Parts.Month, Run)
              else
                Field := BoolToStr(Run = 3, ShortMonthNames[Parts.Month], LongMonthNames[Parts.Month]);
            'D':
              if Run <= 2 then
                Field := Digits(Parts.Day, Run)
              else if Run <= 4 then
                Field := BoolToStr(Run = 3, ShortDayNames[Parts.DayOfWeek + 1], LongDayNames[Parts.DayOfWeek + 1])
              else
                Field := Nested(Run = 5, ShortDateFormat, LongDateFormat, False);
            'H': Field := Digits(Hour, Run);
            'N': Field := Digits(Parts.Minute, Run);
            'S': Field := Digits(Parts.Second, Run);
            'Z': Field := ZeroPadded(IntToStr(Parts.MilliSecond), 3 * Ord(Run > 1));
            'T': Field := Nested(Run = 1, ShortTimeFormat, LongTimeFormat, True);
            'C', 'F':
            begin
              Field := Filled(ShortDateFormat, Depth + 1, False);
              if (Letter = 'F') or (Parts.Hour + Parts.Minute + Parts.Second > 0) then
                Field := Field + ' ' + Filled(LongTimeFormat, Depth + 1, True);
            end;
          else
            Field := Copy(Upper, At, Run);
          end;
      if Letter in [' ', 'C', 'D', 'F', 'H', 'M', 'N', 'S', 'T', 'Y', 'Z'] then
        Previous := Letter;
      Result := Result + Field;
      Inc(At, Run);
    end;
  end;

begin
  DateTimeToSystemTime(Moment, Parts);
  Result := Filled(BoolToStr(Format = '', 'c', Format), 0, False);
end;

function FormatDateTime(const Format: AnsiString; Moment: TDateTime; const Settings: TFormatSettings): AnsiString;
begin
  Result := FormatDateTime(Format, Moment, Settings, []);
end;

function FormatDateTime(const Format: AnsiString; Moment: TDateTime; Options: TFormatDateTimeOptions): AnsiString;
begin
  Result := FormatDateTime(Format, Moment, DefaultFormatSettings, Options);
end;

function FormatDateTime(const Format: AnsiString; Moment: TDateTime): AnsiString;
begin
  Result := FormatDateTime(Format, Moment, DefaultFormatSettings);
end;

procedure DateTimeToString(out Text: AnsiString; const Format: AnsiString; Moment: TDateTime);
begin
  Text := FormatDateTime(Format, Moment);
end;

function DateToStr(Moment: TDateTime): AnsiString;
begin
  Result := FormatDateTime('ddddd', Moment);
end;

function DateToStr(Moment: TDateTime; const Settings: TFormatSettings): AnsiString;
begin
  Result := FormatDateTime('ddddd', Moment, Settings);
end;

function TimeToStr(Moment: TDateTime): AnsiString;
begin
  Result := FormatDateTime('tt', Moment);
end;

function TimeToStr(Moment: TDateTime; const Settings: TFormatSettings): AnsiString;
begin
  Result := FormatDateTime('tt', Moment, Settings);
end;

function DateTimeToStr(Moment: TDateTime): AnsiString;
begin
  Result := FormatDateTime('c', Moment);
end;

function DateTimeToStr(Moment: TDateTime; const Settings: TFormatSettings): AnsiString;
begin
  Result := FormatDateTime('c', Moment, Settings);
end;
