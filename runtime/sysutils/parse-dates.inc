{ Dates from text. The numbers come in the order of ShortDateFormat. }

type
  TDateField = record
    Value: LongInt;
    Digits: SizeInt;
  end;
  TDateFields = array of TDateField;

{ One to three numbers, with a Separator after each but perhaps the last; else nothing. Spaces are skipped anywhere. }
function DateFields(const S: AnsiString; Separator: Char): TDateFields;
var
  Rest, Digits: AnsiString;
  Value: Int64;
  C: Char;
begin
  Result := nil;
  Rest := TrimRight(S);
  while Rest <> '' do
  begin
    Digits := Copy(Rest, 1, Pos(Separator, Rest + Separator) - 1);
    Delete(Rest, 1, Length(Digits) + 1);
    Digits := StringReplace(Digits, ' ', '', [rfReplaceAll]);
    for C in Digits do
      if not (C in ['0'..'9']) then
        Exit(nil);
    if (Length(Result) = 3) or not TryStrToInt64(Digits, Value) then
      Exit(nil);
    SetLength(Result, Length(Result) + 1);
    Result[High(Result)].Value := LongInt(Value);
    Result[High(Result)].Digits := Length(Digits);
  end;
end;

{ The letters D, M and Y, in the order in which the format first has them. }
function FieldOrder(const Format: AnsiString): AnsiString;
var
  C: Char;
begin
  Result := '';
  for C in UpperCase(Format) do
    if (C in ['D', 'M', 'Y']) and (Pos(C, Result) = 0) then
      Result := Result + C;
end;

function FullYear(const Field: TDateField; Window: Word): LongInt;
var
  Earliest: LongInt;
begin
  Result := Field.Value;
  if Field.Digits > 2 then
    Exit;
  Earliest := CurrentYear - Window;
  Inc(Result, Earliest div 100 * 100);
  if (Window > 0) and (Result < Earliest) then
    Inc(Result, 100);
end;

type
  TDateReading = (DateRead, NotADate, NoSuchDate);

{ What is left out is this year's, or this month's. }
function ReadDate(const S: AnsiString; const Settings: TFormatSettings; out Date: TDateTime): TDateReading;
var
  Fields: TDateFields;
  Order: AnsiString;
  Today: TSystemTime;
  Year, Month, Day: LongWord;
begin
  Fields := DateFields(S, Settings.DateSeparator);
  Order := FieldOrder(Settings.ShortDateFormat);
  if (Fields = nil) or (Length(Fields) > Length(Order)) then
    Exit(NotADate);
  if Length(Fields) = 3 then
  begin
    Year := FullYear(Fields[Pos('Y', Order) - 1], Settings.TwoDigitYearCenturyWindow);
    Month := Fields[Pos('M', Order) - 1].Value;
    Day := Fields[Pos('D', Order) - 1].Value;
  end
  else
  begin
    GetLocalTime(Today);
    Year := Today.Year;
    Month := Today.Month;
    Day := Fields[0].Value;
    if Length(Fields) = 2 then
    begin
      Month := Fields[Ord(Pos('D', Order) < Pos('M', Order))].Value;
      Day := Fields[Ord(Pos('D', Order) >= Pos('M', Order))].Value;
    end;
  end;
  Result := NoSuchDate;
  if (Year or Month or Day <= High(Word)) and TryEncodeDate(Year, Month, Day, Date) then
    Result := DateRead;
end;

function TryStrToDate(const S: AnsiString; out Value: TDateTime; const Settings: TFormatSettings): Boolean;
begin
  Result := ReadDate(S, Settings, Value) = DateRead;
end;

function StrToDate(const S: AnsiString; const Settings: TFormatSettings): TDateTime;
begin
  case ReadDate(S, Settings, Result) of
    NotADate: CannotConvert(TrimRight(S), 'is not a valid date format');
    NoSuchDate: raise EConvertError.Create('Invalid date');
  end;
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
