{ ScanDateTime, which reads a text by a pattern like FormatDateTime's. }

type
  TField = (YearField, MonthField, DayField, HourField, MinuteField, SecondField, MillisecondField);

  TScanner = record
    Source: string;
    Next: SizeInt;
    Settings: TFormatSettings;
    Values: array[TField] of LongInt;
    Found: set of TField;
    HalfOfDay: (EitherHalf, Morning, Afternoon);
    procedure Note(Field: TField; Value: LongInt);
    procedure Number(Field: TField; MostDigits: SizeInt; Letter: Char);
    procedure Year(Run: SizeInt; Letter: Char);
    procedure Expect(Wanted: Char; At: SizeInt);
    function Choice(const Names: array of string; At: SizeInt): LongInt;
    function Meridiem(const Pattern: string; At: SizeInt): SizeInt;
    function Quoted(const Pattern: string; At: SizeInt): SizeInt;
    procedure Scan(const Pattern: string; Depth: LongInt);
    function Moment: TDateTime;
  end;

procedure TScanner.Note(Field: TField; Value: LongInt);
begin
  Values[Field] := Value;
  Include(Found, Field);
end;

procedure TScanner.Number(Field: TField; MostDigits: SizeInt; Letter: Char);
var
  First: SizeInt;
begin
  First := Next;
  while (Next - First < MostDigits) and (Next <= Length(Source)) and (Source[Next] in ['0'..'9']) do
    Inc(Next);
  if Next = First then
    raise EConvertError.CreateFmt('Pattern mismatch char "%s" at position %d.', [Letter, Next]);
  Note(Field, StrToInt(Copy(Source, First, Next - First)));
end;

{ Two digits give the first such year that is not before the window. }
procedure TScanner.Year(Run: SizeInt; Letter: Char);
var
  Earliest: LongInt;
begin
  Number(YearField, EnsureRange(Run, 2, 4), Letter);
  if Run > 2 then
    Exit;
  Earliest := CurrentYear - Settings.TwoDigitYearCenturyWindow;
  Inc(Values[YearField], Earliest - Earliest mod YearsPerCentury);
  if (Settings.TwoDigitYearCenturyWindow > 0) and (Values[YearField] < Earliest) then
    Inc(Values[YearField], YearsPerCentury);
end;

procedure TScanner.Expect(Wanted: Char; At: SizeInt);
begin
  if Copy(Source, Next, 1) <> Wanted then
    raise EConvertError.CreateFmt('Mismatch char "%s" <> "%s" at pattern position %d, string position %d.',
      [Copy(Source, Next, 1), Wanted, At, Next]);
  Inc(Next);
end;

{ Which of the names comes next, from 1. One may start another, so the longest wins. }
function TScanner.Choice(const Names: array of string; At: SizeInt): LongInt;
var
  Index: LongInt;
begin
  Result := 0;
  for Index := 0 to High(Names) do
    if AnsiSameText(Names[Index], Copy(Source, Next, Length(Names[Index]))) and
      ((Result = 0) or (Length(Names[Index]) > Length(Names[Result - 1]))) then
      Result := Index + 1;
  if Result = 0 then
    raise EConvertError.CreateFmt('Can''t match any allowed value at pattern position %d, string position %d.',
      [At, Next]);
  Inc(Next, Length(Names[Result - 1]));
end;

{ This and the next give how much of the pattern they have used. }
function TScanner.Meridiem(const Pattern: string; At: SizeInt): SizeInt;

  function Says(const Form, AM, PM: string): Boolean;
  begin
    Result := SameText(Copy(Pattern, At, Length(Form)), Form);
    if not Result then
      Exit;
    HalfOfDay := Morning;
    if Choice([AM, PM], At) = 2 then
      HalfOfDay := Afternoon;
  end;

begin
  if Says('am/pm', 'am', 'pm') then
    Exit(5);
  if Says('ampm', Settings.TimeAMString, Settings.TimePMString) then
    Exit(4);
  if Says('a/p', 'a', 'p') then
    Exit(3);
  Expect(Pattern[At], At);
  Result := 1;
end;

function TScanner.Quoted(const Pattern: string; At: SizeInt): SizeInt;
begin
  Result := 1;
  while (At + Result <= Length(Pattern)) and (Pattern[At + Result] <> Pattern[At]) do
  begin
    Expect(Pattern[At + Result], At + Result);
    Inc(Result);
  end;
  Inc(Result);
end;

procedure TScanner.Scan(const Pattern: string; Depth: LongInt);
const
  { The formats in the settings may name each other. }
  MostDepth = 2;
var
  At, Run: SizeInt;
  Letter, Previous: Char;
begin
  if Depth > MostDepth then
    raise EConvertError.CreateFmt('The format "%s" is defined in terms of itself', [Pattern]);
  At := 1;
  Previous := ' ';
  while (At <= Length(Pattern)) and (Next <= Length(Source)) do
  begin
    Letter := UpCase(Pattern[At]);
    Run := 1;
    while (Letter in ['Y', 'M', 'D', 'H', 'N', 'S', 'Z', 'T']) and (UpCase(PChar(Pattern)[At + Run - 1]) = Letter) do
      Inc(Run);
    with Settings do
      case Letter of
        'Y': Year(Run, Pattern[At]);
        'M':
          if Previous = 'H' then
            Number(MinuteField, 2, Pattern[At])
          else if Run <= 2 then
            Number(MonthField, 2, Pattern[At])
          else if Run = 3 then
            Note(MonthField, Choice(ShortMonthNames, At))
          else
            Note(MonthField, Choice(LongMonthNames, At));
        'D':
          case Run of
            1, 2: Number(DayField, 2, Pattern[At]);
            3: Choice(ShortDayNames, At);
            4: Choice(LongDayNames, At);
          else
            Scan(BoolToStr(Run = 5, ShortDateFormat, LongDateFormat), Depth + 1);
          end;
        'H': Number(HourField, 2, Pattern[At]);
        'N': Number(MinuteField, 2, Pattern[At]);
        'S': Number(SecondField, 2, Pattern[At]);
        'Z': Number(MillisecondField, 3, Pattern[At]);
        'T': Scan(BoolToStr(Run = 1, ShortTimeFormat, LongTimeFormat), Depth + 1);
        'C':
        begin
          Scan(ShortDateFormat, Depth + 1);
          if Next <= Length(Source) then
            Scan(#9 + LongTimeFormat, Depth + 1);
        end;
        'A': Run := Meridiem(Pattern, At);
        '"', '''': Run := Quoted(Pattern, At);
        '/': Expect(DateSeparator, At);
        ':': Expect(TimeSeparator, At);
        '?': Inc(Next);
        #9:
          while Copy(Source, Next, 1) = ' ' do
            Inc(Next);
      else
        Expect(Pattern[At], At);
      end;
    if Letter <> ':' then
      Previous := Letter;
    Inc(At, Run);
  end;
  if (At <= Length(Pattern)) and not (Pattern[At] in ['"', #9]) then
    raise EConvertError.CreateFmt('Couldn''t match entire pattern string. Input too short at pattern position %d.',
      [At]);
end;

{ As in fpc, a date counts only if it is whole, and the fields of the time may overflow into the next. }
function TScanner.Moment: TDateTime;
var
  Hour: LongInt;
begin
  Result := 0;
  if [YearField, MonthField, DayField] <= Found then
    Result := EncodeDate(Values[YearField], Values[MonthField], Values[DayField]);
  Hour := Values[HourField];
  if (HalfOfDay <> EitherHalf) and (Hour <= 12) then
    Hour := Hour mod 12 + 12 * Ord(HalfOfDay = Afternoon);
  Result := IncMilliSecond(Result, Hour * MSecsPerHour + Values[MinuteField] * MSecsPerMin +
    Values[SecondField] * MSecsPerSec + Values[MillisecondField]);
end;

function ScanDateTime(const Pattern, S: string; const Settings: TFormatSettings; Start: LongInt = 1): TDateTime;
var
  Scanner: TScanner;
begin
  Scanner := Default(TScanner);
  Scanner.Source := S;
  Scanner.Next := Max(Start, 1);
  Scanner.Settings := Settings;
  Scanner.Scan(Pattern, 0);
  Result := Scanner.Moment;
end;

function ScanDateTime(const Pattern, S: string; Start: LongInt = 1): TDateTime;
begin
  Result := ScanDateTime(Pattern, S, DefaultFormatSettings, Start);
end;
