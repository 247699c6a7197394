{ Time zones, and other ways to count time. An offset is in minutes east of Greenwich. }

const
  ModifiedJulianStart = 2400000.5;
  { From 1904 to 1970. }
  MacSecondsBeforeUnix = 2082844800;
  FirstDosYear = 1980;

function UniversalTimeToLocal(Moment: TDateTime; Offset: LongInt): TDateTime;
begin
  Result := IncMinute(Moment, Offset);
end;

function UniversalTimeToLocal(Moment: TDateTime): TDateTime;
begin
  Result := UniversalTimeToLocal(Moment, -GetLocalTimeOffset);
end;

function LocalTimeToUniversal(Moment: TDateTime; Offset: LongInt): TDateTime;
begin
  Result := IncMinute(Moment, -Offset);
end;

function LocalTimeToUniversal(Moment: TDateTime): TDateTime;
begin
  Result := LocalTimeToUniversal(Moment, -GetLocalTimeOffset);
end;

function DateTimeToJulianDate(Moment: TDateTime): Double;
begin
  Result := OnTimeline(Moment) - JulianEpoch;
end;

function TryJulianDateToDateTime(Julian: Double; out Moment: TDateTime): Boolean;
begin
  Result := (Julian + JulianEpoch >= Int(MinDateTime)) and (Julian + JulianEpoch <= MaxDateTime);
  if Result then
    Moment := OffTimeline(Julian + JulianEpoch);
end;

function JulianDateToDateTime(Julian: Double): TDateTime;
begin
  if not TryJulianDateToDateTime(Julian, Result) then
    raise EConvertError.CreateFmt('%f Julian cannot be represented as a DateTime', [Julian]);
end;

function DateTimeToModifiedJulianDate(Moment: TDateTime): Double;
begin
  Result := DateTimeToJulianDate(Moment) - ModifiedJulianStart;
end;

function TryModifiedJulianDateToDateTime(Julian: Double; out Moment: TDateTime): Boolean;
begin
  Result := TryJulianDateToDateTime(Julian + ModifiedJulianStart, Moment);
end;

function ModifiedJulianDateToDateTime(Julian: Double): TDateTime;
begin
  Result := JulianDateToDateTime(Julian + ModifiedJulianStart);
end;

function DateTimeToUnix(Moment: TDateTime; IsUtc: Boolean = True): Int64;
begin
  if not IsUtc then
    Moment := LocalTimeToUniversal(Moment);
  Result := Int64(DayNumber(Moment) - UnixDateDelta) * SecsPerDay + SecondOfTheDay(Moment);
end;

function UnixToDateTime(Seconds: Int64; GivesUtc: Boolean = True): TDateTime;
begin
  Result := IncSecond(UnixEpoch, Seconds);
  if not GivesUtc then
    Result := UniversalTimeToLocal(Result);
end;

function UnixTimeStampToMac(Seconds: Int64): Int64;
begin
  Result := Seconds + MacSecondsBeforeUnix;
end;

function MacTimeStampToUnix(Seconds: Int64): Int64;
begin
  Result := Seconds - MacSecondsBeforeUnix;
end;

function DateTimeToMac(Moment: TDateTime): Int64;
begin
  Result := UnixTimeStampToMac(DateTimeToUnix(Moment));
end;

function MacToDateTime(Seconds: Int64): TDateTime;
begin
  Result := UnixToDateTime(MacTimeStampToUnix(Seconds));
end;

function DateTimeToDosDateTime(Moment: TDateTime): LongInt;
begin
  with PartsOf(Moment) do
    Result := (Year - FirstDosYear) shl 25 or Month shl 21 or Day shl 16 or Hour shl 11 or Minute shl 5 or Second div 2;
end;

function DosDateTimeToDateTime(Bits: LongInt): TDateTime;
begin
  Result := EncodeDateTime(Bits shr 25 and 127 + FirstDosYear, Bits shr 21 and 15, Bits shr 16 and 31,
    Bits shr 11 and 31, Bits shr 5 and 63, Bits and 31 * 2, 0);
end;
