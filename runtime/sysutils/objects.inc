{ Freeing objects, asking for interfaces, and GUIDs. }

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
  IUnknown(Handle) := nil;
  Result := (Instance <> nil) and Instance.GetInterface(Guid, Handle);
end;

function Supports(const Instance: IUnknown; const Guid: TGuid; out Handle): Boolean;
begin
  IUnknown(Handle) := nil;
  Result := (Instance <> nil) and (Instance.QueryInterface(Guid, Handle) = S_OK);
end;

function Supports(const Instance: TObject; const Guid: TGuid): Boolean;
begin
  Result := ObjectIsInterface(Pointer(Instance), @Guid);
end;

function Supports(const Instance: IUnknown; const Guid: TGuid): Boolean;
begin
  Result := InterfaceIsInterface(Pointer(Instance), @Guid);
end;

function IsEqualGUID(const A, B: TGuid): Boolean;
begin
  Result := CompareMem(@A, @B, SizeOf(TGuid));
end;

function GUIDToString(const Guid: TGuid): AnsiString;
begin
  with Guid do
    Result := '{' + IntToHex(D1) + '-' + IntToHex(D2) + '-' + IntToHex(D3) + '-' +
      IntToHex(SwapEndian(PWord(@D4[0])^)) + '-' + HexStr(SwapEndian(PQWord(@D4[0])^), 12) + '}';
end;
