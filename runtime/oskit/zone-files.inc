{ The system's time zone. Offsets are in seconds east of Greenwich, at a Unix time. }

{$ifdef CPUWASM32}
function ZoneOffset(When: Int64): LongInt;
begin
  Result := 0;
  if OsTimeZone <> nil then
    Result := OffsetByRule(OsTimeZone, When);
end;
{$else}
{ #0 outside the text, so that a file which is cut short does no harm. }
function CharAt(const Text: AnsiString; At: Int64): Char;
begin
  Result := #0;
  if (At >= 1) and (At <= Length(Text)) then
    Result := Text[At];
end;

{ Empty if the file cannot be read. }
function TextOfFile(const Path: AnsiString): AnsiString;
var
  Handle: LongInt;
begin
  Result := '';
  Handle := OsOpen(PChar(Path), 0);
  if Handle < 0 then
    Exit;
  Result := ContentsOf(Handle);
  OsClose(Handle);
end;

{ A TZif file lists transitions, and ends with a rule for all time after the last. A slim one lists few. }
function OffsetByFile(const Zone: AnsiString; When: Int64): LongInt;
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
  { The part that is being read, and the size of a time in it. }
  Start: Int64;
  TimeBytes: LongInt;
  Passed, Kind, Footer: Int64;

  function Number(At: Int64; Bytes: LongInt = 4): Int64;
  var
    I: LongInt;
  begin
    Result := ShortInt(Ord(CharAt(Zone, Start + At + 1)));
    for I := 2 to Bytes do
      Result := Result shl 8 + Ord(CharAt(Zone, Start + At + I));
  end;

  function EndOfPart: Int64;
  begin
    Result := Start + HeaderBytes + (TimeBytes + 1) * Number(Times) + 6 * Number(Kinds) + Number(Letters) +
      (TimeBytes + 4) * Number(Leaps) + Number(Standards) + Number(Indicators);
  end;

begin
  if Copy(Zone, 1, 4) <> 'TZif' then
    Exit(0);
  Start := 0;
  TimeBytes := 4;
  { From version 2 on, it is all there again with wider times. }
  if CharAt(Zone, 5) <> #0 then
  begin
    Start := EndOfPart;
    TimeBytes := 8;
  end;
  Passed := 0;
  while (Passed < Number(Times)) and (Number(HeaderBytes + TimeBytes * Passed, TimeBytes) <= When) do
    Inc(Passed);
  Footer := EndOfPart + 1;
  if (Passed = Number(Times)) and (CharAt(Zone, Footer) = #10) and (CharAt(Zone, Footer + 1) > #10) then
    Exit(OffsetByRule(PChar(Zone) + Footer, When));
  Kind := 0;
  if Passed > 0 then
    Kind := Byte(Number(HeaderBytes + TimeBytes * Number(Times) + Passed - 1, 1));
  Result := Number(HeaderBytes + (TimeBytes + 1) * Number(Times) + 6 * Kind);
end;

function ZoneFileIn(const Folder, Name: AnsiString): AnsiString;
begin
  if Name[1] = '/' then
    Result := Name
  else if Folder = '' then
    Result := '/usr/share/zoneinfo/' + Name
  else
    Result := AsFolder(Folder) + Name;
end;

{ As in fpc, TZ counts only if it starts with a colon. }
function ZoneOffset(When: Int64): LongInt;
var
  Chosen, Path: AnsiString;
  At: SizeInt;
begin
  Chosen := OsTimeZone;
  At := 1;
  Path := TakePart(TextOfFile('/etc/timezone'), At, ' '#9#10#13);
  if (Length(Chosen) > 1) and (Chosen[1] = ':') then
    Path := ZoneFileIn(ValueOfVariable('TZDIR'), Copy(Chosen, 2, Length(Chosen)))
  else if (Path <> '') and (OsStatus(PChar(ZoneFileIn('', Path)), nil) = IsFile) then
    Path := ZoneFileIn('', Path)
  else
    Path := '/etc/localtime';
  Result := OffsetByFile(TextOfFile(Path), When);
end;
{$endif}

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
