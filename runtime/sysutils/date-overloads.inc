{ The routines of overloads.inc on dates and times. }

function ForDates(const Format: AnsiString; Separator: Char): TFormatSettings;
begin
  Result := DefaultFormatSettings;
  Result.ShortDateFormat := Format;
  if Separator <> #0 then
    Result.DateSeparator := Separator;
end;

function ForTimes(Separator: Char): TFormatSettings;
begin
  Result := DefaultFormatSettings;
  if Separator <> #0 then
    Result.TimeSeparator := Separator;
end;

procedure DateTimeToString(out Text: AnsiString; const Format: AnsiString; Moment: TDateTime;
  const Settings: TFormatSettings);
begin
  Text := FormatDateTime(Format, Moment, Settings);
end;

procedure DateTimeToString(out Text: AnsiString; const Format: AnsiString; Moment: TDateTime;
  Options: TFormatDateTimeOptions);
begin
  Text := FormatDateTime(Format, Moment, Options);
end;

procedure DateTimeToString(out Text: AnsiString; const Format: AnsiString; Moment: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions);
begin
  Text := FormatDateTime(Format, Moment, Settings, Options);
end;

function DateTimeToStr(Moment: TDateTime; const Settings: TFormatSettings; EvenMidnight: Boolean): AnsiString;
begin
  Result := FormatDateTime(BoolToStr(EvenMidnight, 'f', 'c'), Moment, Settings);
end;

function DateTimeToStr(Moment: TDateTime; EvenMidnight: Boolean): AnsiString;
begin
  Result := DateTimeToStr(Moment, DefaultFormatSettings, EvenMidnight);
end;

function TryStrToDate(const S: AnsiString; out Value: TDateTime; const Format: AnsiString; Separator: Char): Boolean;
begin
  Result := TryStrToDate(S, Value, ForDates(Format, Separator));
end;

function TryStrToDate(const S: AnsiString; out Value: TDateTime; Separator: Char): Boolean;
begin
  Result := TryStrToDate(S, Value, ShortDateFormat, Separator);
end;

function StrToDate(const S, Format: AnsiString; Separator: Char): TDateTime;
begin
  Result := StrToDate(S, ForDates(Format, Separator));
end;

function StrToDate(const S: AnsiString; Separator: Char): TDateTime;
begin
  Result := StrToDate(S, ShortDateFormat, Separator);
end;

function StrToDate(P: PChar; Count: LongInt; const Format: AnsiString; Separator: Char): TDateTime;
var
  S: AnsiString;
begin
  SetString(S, P, Count);
  Result := StrToDate(S, Format, Separator);
end;

function StrToDateDef(const S: AnsiString; Default: TDateTime; Separator: Char): TDateTime;
begin
  if not TryStrToDate(S, Result, Separator) then
    Result := Default;
end;

function TryStrToTime(const S: AnsiString; out Value: TDateTime; Separator: Char): Boolean;
begin
  Result := TryStrToTime(S, Value, ForTimes(Separator));
end;

function StrToTime(const S: AnsiString; Separator: Char): TDateTime;
begin
  Result := StrToTime(S, ForTimes(Separator));
end;

function StrToTime(P: PChar; Count: LongInt; Separator: Char): TDateTime;
var
  S: AnsiString;
begin
  SetString(S, P, Count);
  Result := StrToTime(S, Separator);
end;

function StrToTimeDef(const S: AnsiString; Default: TDateTime; Separator: Char): TDateTime;
begin
  if not TryStrToTime(S, Result, Separator) then
    Result := Default;
end;

function StrToDateTimeDef(const S: AnsiString; Default: TDateTime; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToDateTime(S, Result, Settings) then
    Result := Default;
end;
