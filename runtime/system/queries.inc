{ What `is`, `as` and Supports ask of a QueryInterface, which a class may have written for itself. }

const
  UnknownGuid: TGuid = '{00000000-0000-0000-C000-000000000046}';
  { The answer to this one is not an interface but the instance, uncounted. }
  InstanceGuid: TGuid = '{D91C9AF4-3C93-420F-A303-BF5BA82BFD23}';
  CorbaMark = '<corba/>';

{ The GUID that the compiler gives a CORBA interface of this name: the mark, and then an FNV-1a hash. }
function CorbaGuid(const Name: ShortString): TGuid;
var
  Hash: QWord;
  C: Char;
begin
  Hash := QWord($CBF29CE484222325);
  for C in Name do
    Hash := (Hash xor Ord(C)) * $100000001B3;
  Move(CorbaMark, Result, Length(CorbaMark));
  Move(Hash, Result.D4, SizeOf(Hash));
end;

function ParseGuid(const S: AnsiString; out Guid: TGuid): Boolean;
const
  Shape = '{........-....-....-....-............}';
var
  I: SizeInt;

  function Hexadecimal(const Digits: AnsiString): QWord;
  var
    Code: Word;
  begin
    Val('$' + Digits, Result, Code);
  end;

begin
  Result := Length(S) = Length(Shape);
  for I := 1 to Length(S) do
    Result := Result and ((Shape[I] = '.') and (UpCase(S[I]) in ['0'..'9', 'A'..'F']) or
      (Shape[I] <> '.') and (S[I] = Shape[I]));
  if not Result then
    Exit;
  Guid.D1 := Hexadecimal(Copy(S, 2, 8));
  Guid.D2 := Hexadecimal(Copy(S, 11, 4));
  Guid.D3 := Hexadecimal(Copy(S, 16, 4));
  PQWord(@Guid.D4[0])^ := SwapEndian(Hexadecimal(Copy(S, 21, 4) + Copy(S, 26, 12)));
end;

{ An instance starts with its table, which is all that the search reads. }
function GuidNamed(Table: Pointer; const Name: ShortString): TGuid;
begin
  if not (ParseGuid(Name, Result) and (Table <> nil) and ObjectIsInterface(@Table, @Result)) then
    Result := CorbaGuid(Name);
end;

function IsCorba(Guid: Pointer): Boolean;
begin
  Result := CompareByte(Guid^, CorbaMark, Length(CorbaMark)) = 0;
end;

{ What the class's table has, with a count if its kind takes one; or nil. }
function OwnInterface(Instance, Guid: Pointer): Pointer;
begin
  if CompareByte(Guid^, InstanceGuid, SizeOf(TGuid)) = 0 then
    Exit(Instance);
  Result := FindInterface(Instance, Guid, not IsCorba(Guid));
end;

function AskedInterface(Instance, Guid: Pointer): Pointer;
var
  Entry: PImplemented;
  Unknown: Pointer;
begin
  Entry := EntryFor(TableOf(Instance), @UnknownGuid);
  if Entry = nil then
    Exit(nil);
  if Entry^.Offset <> DelegatedOffset then
    Exit(QueriedInterface(Instance + Entry^.Offset, Guid));
  { A getter may make the interface, which then lives only while it is counted. }
  Unknown := FindInterface(Instance, @UnknownGuid, True);
  Result := QueriedInterface(Unknown, Guid);
  InterfaceRelease(Unknown);
  CheckReleases;
end;

{ Only a class that lists IUnknown is asked; what it denies is still sought in its table. }
function OfferedInterface(Instance, Guid: Pointer): Pointer;
begin
  Result := nil;
  if (Instance <> nil) and not IsCorba(Guid) then
    Result := AskedInterface(Instance, Guid);
  if Result = nil then
    Result := OwnInterface(Instance, Guid);
end;

function ObjectOffersInterface(Instance, Guid: Pointer): Boolean;
var
  Handle: Pointer;
begin
  Handle := OfferedInterface(Instance, Guid);
  Result := Handle <> nil;
  if not IsCorba(Guid) then
    InterfaceRelease(Handle);
end;

function QueriedInstance(Handle: Pointer): Pointer;
begin
  Result := QueriedInterface(Handle, @InstanceGuid);
end;

function InterfaceAsInstance(Handle: Pointer): Pointer;
begin
  Result := InterfaceAsInterface(Handle, @InstanceGuid);
end;
