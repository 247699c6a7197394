{ A module cannot look at its stack, so it knows only its innermost place. See docs/reference/places.md. }

var
  PlaceTable: record
    Count: LongWord;
    First: TPlace;
  end; external name 'machine.places';
  { The program sets it before each call that may end in an error. }
  CallPlace: CodePointer; external name 'machine.callPlace';

function OsCallers(Addresses: PCodePointer; Room: SizeInt): SizeInt;
begin
  Result := Ord((CallPlace <> nil) and (Room > 0));
  if Result > 0 then
    Addresses^ := CallPlace;
end;

function OsPlaceOf(Address: CodePointer; Level: SizeInt; Place: PPlace): Boolean;
var
  Offset: PtrUInt;
begin
  Offset := PtrUInt(Address) - PtrUInt(@PlaceTable.First);
  Result := (Level = 0) and (Offset < PlaceTable.Count * SizeOf(TPlace)) and (Offset mod SizeOf(TPlace) = 0);
  if Result then
    Place^ := PPlace(Address)^;
end;
