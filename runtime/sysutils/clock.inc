{ The clock, the time zone and waiting. }

function GetLocalTimeOffset: LongInt;
begin
  Result := -LocalOffset div SecsPerMin;
end;

function LocalTime(UnixMilliseconds: Int64): TDateTime;
begin
  Result := UnixDateDelta + (UnixMilliseconds + LocalOffset * MSecsPerSec) / Double(MSecsPerDay);
end;

function FileDateToDateTime(Seconds: Int64): TDateTime;
begin
  Result := LocalTime(Seconds * MSecsPerSec);
end;

function DateTimeToFileDate(Moment: TDateTime): LongInt;
begin
  Result := Round((Moment - UnixDateDelta) * MSecsPerDay) div MSecsPerSec - LocalOffset;
end;

function GetTickCount64: QWord;
begin
  Result := OsSteadyClock div 1000000;
end;

function GetTickCount: LongWord;
begin
  Result := LongWord(GetTickCount64);
end;

function Now: TDateTime;
begin
  Result := LocalTime(OsClock div 1000000);
end;

function Date: TDateTime;
begin
  Result := Int(Now);
end;

function Time: TDateTime;
begin
  Result := Frac(Now);
end;

procedure GetLocalTime(out Parts: TSystemTime);
begin
  DateTimeToSystemTime(Now, Parts);
end;

function CurrentYear: Word;
var
  Month, Day: Word;
begin
  DecodeDate(Now, Result, Month, Day);
end;

procedure Sleep(Milliseconds: LongWord);
begin
  SleepFor(Milliseconds);
end;
