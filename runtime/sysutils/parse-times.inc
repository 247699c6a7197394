{ Times from text, alone or after a date. }

{ Hours, and then perhaps minutes, seconds and milliseconds. AM or PM may come first or last. }
function TryStrToTime(const S: AnsiString; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
const
  LastField = 3;
var
  At: SizeInt;
  Fields: array[0..LastField] of LongInt;
  Count: LongInt;
  IsMorning, IsAfternoon: Boolean;

  { Passes over the text, if it comes next, and any spaces after it. }
  function Accept(const Text: AnsiString): Boolean;
  begin
    Result := (Text <> '') and SameText(Copy(S, At, Length(Text)), Text);
    if Result then
      Inc(At, Length(Text));
    while CharAt(S, At) = ' ' do
      Inc(At);
  end;

  procedure AcceptMeridiem;
  begin
    IsMorning := Accept(Settings.TimeAMString) or Accept('AM');
    IsAfternoon := not IsMorning and (Accept(Settings.TimePMString) or Accept('PM'));
  end;

  function AcceptField: Boolean;
  begin
    Result := CharAt(S, At) in ['0'..'9'];
    while Result and (CharAt(S, At) in ['0'..'9']) do
    begin
      Fields[Count] := 10 * Fields[Count] + Ord(S[At]) - Ord('0');
      Result := Fields[Count] < MSecsPerSec;
      Inc(At);
    end;
    Inc(Count);
    Accept('');
  end;

  function AcceptSeparator: Boolean;
  begin
    if Count < LastField then
      Result := Accept(Settings.TimeSeparator)
    else
      Result := (Count = LastField) and Accept(Settings.DecimalSeparator);
  end;

begin
  FillChar(Fields, SizeOf(Fields), 0);
  Count := 0;
  At := 1;
  Accept('');
  AcceptMeridiem;
  repeat
    if not AcceptField then
      Exit(False);
  until not AcceptSeparator;
  if not (IsMorning or IsAfternoon) then
    AcceptMeridiem;
  Result := At > Length(S);
  if IsMorning or IsAfternoon then
  begin
    Result := Result and (Fields[0] >= 1) and (Fields[0] <= 12);
    Fields[0] := Fields[0] mod 12 + 12 * Ord(IsAfternoon);
  end;
  Result := Result and TryEncodeTime(Fields[0], Fields[1], Fields[2], Fields[3], Value);
end;

function StrToTime(const S: AnsiString; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToTime(S, Result, Settings) then
    CannotConvert(S, 'is not a valid time');
end;

{ As in fpc, this one finds the time by its separator, while StrToDateTime cuts at the first blank. }
function TryStrToDateTime(const S: AnsiString; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
var
  Gap: SizeInt;
  Time: TDateTime;
begin
  Gap := Pos(Settings.TimeSeparator, S);
  if Gap = 0 then
    Exit(TryStrToDate(S, Value, Settings));
  Gap := LastDelimiter(' ', Copy(S, 1, Gap));
  if Gap = 0 then
    Exit(TryStrToTime(S, Value, Settings));
  Result := TryStrToDate(Copy(S, 1, Gap), Value, Settings) and TryStrToTime(Copy(S, Gap, Length(S)), Time, Settings);
  if Result then
    Value := ComposeDateTime(Value, Time);
end;

function StrToDateTime(const S: AnsiString; const Settings: TFormatSettings): TDateTime;
var
  Whole: AnsiString;
  Gap: SizeInt;
  Time: TDateTime;
begin
  Whole := Trim(S);
  Gap := 1;
  while CharAt(Whole, Gap) > ' ' do
    Inc(Gap);
  if Gap <= Length(Whole) then
  begin
    Time := StrToTime(TrimLeft(Copy(Whole, Gap, Length(Whole))), Settings);
    Result := ComposeDateTime(StrToDate(Copy(Whole, 1, Gap - 1), Settings), Time);
  end
  else if Pos(Settings.TimeSeparator, Whole) > 0 then
    Result := StrToTime(Whole, Settings)
  else
    Result := StrToDate(Whole, Settings);
end;

{ The same with the default settings. }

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
