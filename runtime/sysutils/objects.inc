{ Freeing objects, and asking them for interfaces. }

procedure FreeAndNil(var Instance);
var
  Doomed: TObject;
begin
  Doomed := TObject(Instance);
  TObject(Instance) := nil;
  Doomed.Free;
end;

function Supports(const Instance: TObject; const Guid: TGuid; out Handle): Boolean;
begin
  Pointer(Handle) := OfferedInterface(Pointer(Instance), @Guid);
  Result := Pointer(Handle) <> nil;
end;

function Supports(const Instance: IUnknown; const Guid: TGuid; out Handle): Boolean;
begin
  Pointer(Handle) := nil;
  Result := (Instance <> nil) and (Instance.QueryInterface(Guid, Handle) = S_OK);
end;

function Supports(const Instance: TObject; const Guid: TGuid): Boolean;
begin
  Result := ObjectOffersInterface(Pointer(Instance), @Guid);
end;

function Supports(const Instance: IUnknown; const Guid: TGuid): Boolean;
begin
  Result := InterfaceIsInterface(Pointer(Instance), @Guid);
end;

function Supports(const Instance: IUnknown; Wanted: TClass; out Found): Boolean;
begin
  Pointer(Found) := QueriedInstance(Pointer(Instance));
  Result := TObject(Found) is Wanted;
end;

function Supports(const Instance: IUnknown; Wanted: TClass): Boolean;
begin
  Result := Instance is Wanted;
end;

{ An instance starts with its table, which is all that the search reads. }
function Supports(Candidate: TClass; const Guid: TGuid): Boolean;
var
  Table: Pointer;
begin
  Table := Pointer(Candidate);
  Result := (Table <> nil) and ObjectIsInterface(@Table, @Guid);
end;

function Supports(const Instance: TObject; const Name: ShortString; out Handle): Boolean;
begin
  Result := (Instance <> nil) and Instance.GetInterface(Name, Handle);
end;

function Supports(const Instance: TObject; const Name: ShortString): Boolean;
begin
  Result := (Instance <> nil) and Supports(Instance.ClassType, Name);
end;

function Supports(Candidate: TClass; const Name: ShortString): Boolean;
begin
  Result := Supports(Candidate, GuidNamed(Pointer(Candidate), Name));
end;
