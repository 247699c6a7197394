{ FormatFloat: a picture such as #,##0.00 or 0.0E+00, with up to three sections: positive;negative;zero. }

type
  TPicture = record
    { The picture without quotes or commas; Roles has a space for each character of it that is just text. }
    Chars, Roles: AnsiString;
    { Places for digits before and after the point, and how many of them are filled even with a zero. }
    Whole, Decimals, LeastWhole, LeastDecimals: LongInt;
    ExponentDigits: LongInt;
    IsScientific, IsGrouped, ShowsPlus: Boolean;
  end;

{ False if there are too few sections. }
function ReadPicture(const Format: AnsiString; Section: LongInt; out Picture: TPicture): Boolean;
var
  At: SizeInt;
  C, Quote, Role: Char;
  HasPoint: Boolean;
begin
  Picture := Default(TPicture);
  Quote := #0;
  HasPoint := False;
  At := 0;
  while At < Length(Format) do
  begin
    Inc(At);
    C := Format[At];
    Role := #0;
    if C = Quote then
      Quote := #0
    else if Quote <> #0 then
      Role := ' '
    else if C in ['"', ''''] then
      Quote := C
    else if C = ';' then
      Dec(Section)
    else if Section = 0 then
      with Picture do
        if C = ',' then
          IsGrouped := True
        else if (C in ['0', '#']) and not IsScientific then
        begin
          Role := '0';
          Inc(Whole, Ord(not HasPoint));
          Inc(Decimals, Ord(HasPoint));
          Inc(LeastWhole, Ord(not HasPoint and ((C = '0') or (LeastWhole > 0))));
          if C = '0' then
            LeastDecimals := Decimals;
        end
        else if C = '.' then
        begin
          if not HasPoint then
            Role := '.';
          HasPoint := True;
        end
        else if (C in ['E', 'e']) and (CharAt(Format, At + 1) in ['+', '-']) then
        begin
          Role := 'E';
          IsScientific := True;
          Inc(At);
          ShowsPlus := Format[At] = '+';
          while CharAt(Format, At + 1) = '0' do
          begin
            Inc(At);
            Inc(ExponentDigits);
          end;
        end
        else
          Role := ' ';
    if (Section = 0) and (Role <> #0) then
    begin
      Picture.Chars := Picture.Chars + C;
      Picture.Roles := Picture.Roles + Role;
    end;
  end;
  Result := Section <= 0;
end;

function FilledPicture(const Picture: TPicture; D: TDecimal; const Settings: TFormatSettings): AnsiString;
var
  { The next digit stands for ten to the Place - 1. }
  Place, Exponent, Kept, I: LongInt;

  function IsShown(Place: LongInt): Boolean;
  begin
    if Place > 0 then
      Result := (Place <= Picture.LeastWhole) or (Place <= D.Point)
    else
      Result := (-Place < Picture.LeastDecimals) or (D.Point - Place < D.Count);
  end;

  procedure PutDigitsDownTo(Last: LongInt);
  begin
    while Place >= Last do
    begin
      if IsShown(Place) then
      begin
        Result := Result + DigitsOf(D, D.Point - Place, 1);
        if Picture.IsGrouped and (Place > 1) and (Place mod 3 = 1) and (Settings.ThousandSeparator <> #0) then
          Result := Result + Settings.ThousandSeparator;
      end;
      Dec(Place);
    end;
  end;

begin
  Kept := Picture.Decimals + D.Point;
  if Picture.IsScientific then
    Kept := Picture.Decimals + Picture.Whole;
  if (Kept >= 0) and (Kept < D.Count) and (D.Digits[Kept] >= 5) then
    RoundUp(D, Kept)
  else if Kept < D.Count then
    D.Count := Kept * Ord(Kept > 0);
  DropTrailingZeros(D);
  Exponent := 0;
  if Picture.IsScientific then
  begin
    if D.Count > 0 then
      Exponent := D.Point - Picture.Whole;
    D.Point := Picture.Whole;
  end
  else if (D.Count = 0) and (D.Point > 0) then
    D.Point := 0;

  Result := '';
  { The first place takes any digits that have none. }
  Kept := Picture.Whole;
  Place := Kept;
  if D.Point > Place then
    Place := D.Point;
  for I := 1 to Length(Picture.Roles) do
    case Picture.Roles[I] of
      '0':
      begin
        PutDigitsDownTo(Kept);
        Dec(Kept);
      end;
      '.':
      begin
        if Picture.Decimals > 0 then
          PutDigitsDownTo(1);
        if (Picture.Decimals > 0) and IsShown(0) then
          Result := Result + Settings.DecimalSeparator;
      end;
      'E': Result := Result + Picture.Chars[I] +
        ExponentText(Exponent, Picture.ExponentDigits, BoolToStr(Picture.ShowsPlus, '+', ''));
    else
      Result := Result + Picture.Chars[I];
    end;
end;

function FormatFloat(const Format: AnsiString; X: Extended; const Settings: TFormatSettings): AnsiString;
const
  MostWholeDigits = 18;
var
  Picture: TPicture;
  D: TDecimal;
  Section: LongInt;
begin
  Section := Ord(X < 0) + 2 * Ord(X = 0);
  if SpecialText(X) <> '' then
    Exit(SpecialText(X));
  if not ReadPicture(Format, Section, Picture) then
  begin
    Section := 0;
    ReadPicture(Format, Section, Picture);
  end;
  ToDecimal(X, ExtendedPrecision, D);
  RoundTo(D, DoublePrecision);
  if (Picture.Chars = '') or (D.Point > MostWholeDigits) and not Picture.IsScientific then
    Exit(RealText(X, ExtendedPrecision, ffGeneral, 15, 0, Settings));
  Result := BoolToStr((X < 0) and (Section = 0), '-', '') + FilledPicture(Picture, D, Settings);
end;

function FormatFloat(const Format: AnsiString; X: Extended): AnsiString;
begin
  Result := FormatFloat(Format, X, DefaultFormatSettings);
end;
