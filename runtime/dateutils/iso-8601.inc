{ Dates and times in the forms of ISO 8601 that fpc knows. }

type
  { By the letters that stand for their digits in a shape. }
  TFields = array['a'..'z'] of Word;

{ In a shape, a letter stands for a digit and ? for anything. }
function HasShape(const S: string; const Shapes: array of string; out Fields: TFields): Boolean;
var
  Shape: string;
  At: SizeInt;
begin
  for Shape in Shapes do
  begin
    Fields := Default(TFields);
    Result := Length(S) = Length(Shape);
    for At := 1 to Length(Shape) * Ord(Result) do
      if (Shape[At] in ['a'..'z']) and (S[At] in ['0'..'9']) then
        Fields[Shape[At]] := 10 * Fields[Shape[At]] + Ord(S[At]) - Ord('0')
      else if (Shape[At] in ['a'..'z']) or not (Shape[At] in ['?', S[At]]) then
        Result := False;
    if Result then
      Exit;
  end;
end;

{ Unlike the offsets of UniversalTimeToLocal, this one is in minutes west. }
function TryISOTZStrToTZOffset(const Zone: string; out Offset: LongInt): Boolean;
var
  Fields: TFields;
begin
  Offset := 0;
  if (Zone = '') or (Zone = 'Z') then
    Exit(True);
  Result := (Zone[1] in ['+', '-']) and HasShape(Zone, ['?hh', '?hhnn', '?hh:nn'], Fields);
  if Result then
    Offset := (Fields['h'] * MinsPerHour + Fields['n']) * IfThen(Zone[1] = '+', -1, 1);
end;

function TryTimeAndZone(const S: string; out Time: TDateTime; out Offset: LongInt): Boolean;
var
  Fields: TFields;
  Count: SizeInt;
begin
  Count := 0;
  while (Count < Length(S)) and not (S[Count + 1] in ['Z', '+', '-']) do
    Inc(Count);
  Time := 0;
  Result := TryISOTZStrToTZOffset(Copy(S, Count + 1), Offset) and
    HasShape(Copy(S, 1, Count), ['hh', 'hhnn', 'hh:nn', 'hhnnss', 'hh:nn:ss', 'hhnnss.zzz', 'hh:nn:ss.zzz'], Fields) and
    TryEncodeTime(Fields['h'], Fields['n'], Fields['s'], Fields['z'], Time);
end;

function TryMomentAndZone(const S: string; out Moment: TDateTime; out Offset: LongInt): Boolean;
var
  Divider: SizeInt;
  Date, Time: TDateTime;
begin
  Divider := Pos('T', S);
  if Divider = 0 then
    Divider := Pos(' ', S);
  Moment := 0;
  Result := TryISOStrToDate(Copy(S, 1, Divider - 1), Date) and TryTimeAndZone(Copy(S, Divider + 1), Time, Offset);
  if Result then
    Moment := ComposeDateTime(Date, Time);
end;

function TryISOStrToDate(const S: string; out Date: TDateTime): Boolean;
var
  Fields: TFields;
begin
  Date := 0;
  Result := HasShape(S, ['yyyymmdd', 'yyyy?mm?dd'], Fields) and
    TryEncodeDate(Fields['y'], Fields['m'], Fields['d'], Date);
end;

{ This and the next take no notice of the zone. }
function TryISOStrToTime(const S: string; out Time: TDateTime): Boolean;
var
  Offset: LongInt;
begin
  Result := TryTimeAndZone(S, Time, Offset);
end;

function TryISOStrToDateTime(const S: string; out Moment: TDateTime): Boolean;
var
  Offset: LongInt;
begin
  Result := TryMomentAndZone(S, Moment, Offset);
end;

function TryISO8601ToDate(const S: string; out Moment: TDateTime; GivesUtc: Boolean = True): Boolean;
var
  Offset: LongInt;
begin
  Result := TryMomentAndZone(S, Moment, Offset);
  if Result then
    Moment := IncMinute(Moment, Offset - IfThen(GivesUtc, 0, GetLocalTimeOffset));
end;

function ISO8601ToDate(const S: string; GivesUtc: Boolean = True): TDateTime;
begin
  if not TryISO8601ToDate(S, Result, GivesUtc) then
    RefuseMoment(S);
end;

function ISO8601ToDateDef(const S: string; Default: TDateTime; GivesUtc: Boolean = True): TDateTime;
begin
  if not TryISO8601ToDate(S, Result, GivesUtc) then
    Result := Default;
end;

function ISO8601ToDateDef(const S: string; GivesUtc: Boolean; Default: TDateTime): TDateTime;
begin
  Result := ISO8601ToDateDef(S, Default, GivesUtc);
end;

function DateToISO8601(Moment: TDateTime; IsUtc: Boolean = True): string;
var
  East: LongInt;
begin
  Result := FormatDateTime('yyyy-mm-dd"T"hh":"nn":"ss.zzz', Moment);
  East := IfThen(IsUtc, 0, -GetLocalTimeOffset);
  if East = 0 then
    Exit(Result + 'Z');
  Result := Result + BoolToStr(East > 0, '+', '-') +
    Format('%.2d:%.2d', [Abs(East) div MinsPerHour, Abs(East) mod MinsPerHour]);
end;
