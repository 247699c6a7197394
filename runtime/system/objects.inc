{ TObject, and the steps around constructors and destructors. }

constructor TObject.Create;
begin
end;

destructor TObject.Destroy;
begin
end;

procedure TObject.Free;
begin
  if Self <> nil then
    Destroy;
end;

class function TObject.NewInstance: TObject;
begin
  Result := InitInstance(HeapAllocate(InstanceSize));
end;

procedure TObject.FreeInstance;
begin
  CleanupInstance;
  HeapFree(Pointer(Self));
end;

class function TObject.InitInstance(Instance: Pointer): TObject;
var
  I: SizeInt;
begin
  FillBytes(Instance, InstanceSize, 0);
  PPointer(Instance)^ := Pointer(Self);
  for I := 0 to TableOf(Instance)^.Interfaces^ - 1 do
    with Implemented(TableOf(Instance), I)^ do
      PPointer(Instance + Offset)^ := Table;
  Result := TObject(Instance);
end;

procedure TObject.CleanupInstance;
begin
  ReleaseValue(Pointer(Self), TableOf(Pointer(Self))^.Fields);
end;

procedure TObject.AfterConstruction;
begin
end;

procedure TObject.BeforeDestruction;
begin
end;

class function TObject.ClassType: TClass;
begin
  Result := Self;
end;

class function TObject.ClassParent: TClass;
begin
  Result := TClass(Pointer(PClassTable(Pointer(Self))^.Parent));
end;

class function TObject.ClassName: ShortString;
begin
  { Only the characters that the name has are there to be read. }
  ShortAssign(Result, 255, PClassTable(Pointer(Self))^.Name^);
end;

class function TObject.ClassNameIs(const Name: AnsiString): Boolean;
begin
  Result := UpCase(Name) = UpCase(ClassName);
end;

class function TObject.InstanceSize: SizeInt;
begin
  Result := PClassTable(Pointer(Self))^.Size;
end;

class function TObject.InheritsFrom(Ancestor: TClass): Boolean;
begin
  Result := Descends(Pointer(Self), Pointer(Ancestor));
end;

function TObject.GetInterface(const Guid: TGuid; out Handle): Boolean;
begin
  Pointer(Handle) := OwnInterface(Pointer(Self), @Guid);
  Result := Pointer(Handle) <> nil;
end;

function TObject.Equals(Other: TObject): Boolean;
begin
  Result := Other = Self;
end;

function TObject.GetHashCode: PtrInt;
begin
  Result := PtrInt(Pointer(Self));
end;

function TObject.ToString: AnsiString;
begin
  Result := ClassName;
end;

procedure ObjectConstructed(Instance: Pointer);
begin
  try
    TObject(Instance).AfterConstruction;
  except
    ObjectDestroying(Instance);
    raise;
  end;
end;

{ BeforeDestruction is not due if the constructor raised, and has been called if AfterConstruction did. }
procedure ObjectAbandoned(Instance: Pointer);
begin
  TableOf(Instance)^.Destroy(Instance);
  ObjectDestroyed(Instance);
end;

procedure ObjectDestroying(Instance: Pointer);
begin
  TObject(Instance).BeforeDestruction;
end;

procedure ObjectDestroyed(Instance: Pointer);
begin
  TObject(Instance).FreeInstance;
end;
