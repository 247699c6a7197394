{ The clock, the time zone and waiting. }

{ Seconds east of Greenwich at a Unix time, by the transitions that the system's TZif file lists. }
function ZoneOffset(When: Int64): LongInt;
const
  { Where a header keeps each count. }
  Indicators = 20;
  Standards = 24;
  Leaps = 28;
  Times = 32;
  Kinds = 36;
  Letters = 40;
  HeaderBytes = 44;
var
  Zone: AnsiString;
  Start, Kind, I: Int64;

  function Number(At: Int64; Bytes: LongInt = 4): Int64;
  var
    I: LongInt;
  begin
    Result := ShortInt(Ord(CharAt(Zone, Start + At + 1)));
    for I := 2 to Bytes do
      Result := Result shl 8 + Ord(CharAt(Zone, Start + At + I));
  end;

begin
  Zone := ContentsOf('/etc/localtime');
  if Copy(Zone, 1, 4) <> 'TZif' then
    Exit(0);
  { Past the part with 32-bit times. }
  Start := 0;
  Start := HeaderBytes + 5 * Number(Times) + 6 * Number(Kinds) + Number(Letters) + 8 * Number(Leaps) +
    Number(Standards) + Number(Indicators);
  Kind := 0;
  for I := 0 to Number(Times) - 1 do
    if Number(HeaderBytes + 8 * I, 8) <= When then
      Kind := Byte(Number(HeaderBytes + 8 * Number(Times) + I, 1));
  Result := Number(HeaderBytes + 9 * Number(Times) + 6 * Kind);
end;

var
  IsOffsetKnown: Boolean;
  KnownOffset: LongInt;

{ As in fpc, the offset that holds when the program starts is used for every date. }
function LocalOffset: LongInt;
begin
  if not IsOffsetKnown then
    KnownOffset := ZoneOffset(OsClock div 1000000000);
  IsOffsetKnown := True;
  Result := KnownOffset;
end;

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
  Result := OsClock div 1000000;
end;

function GetTickCount: LongWord;
begin
  Result := LongWord(GetTickCount64);
end;

function Now: TDateTime;
begin
  Result := LocalTime(GetTickCount64);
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
var
  NeverWoken: LongInt;
begin
  NeverWoken := 0;
  OsWait(@NeverWoken, 0, Milliseconds);
end;
