{ What programs register with Classes: classes by name, names for integers, and ways to find a component. }

type
  TRegisteredClass = record
    Name: string;
    Registered: TPersistentClass;
  end;

  TIntegerNames = record
    IntegerType: Pointer;
    ToInt: TIdentToInt;
    ToIdent: TIntToIdent;
  end;

var
  RegisteredClasses: array of TRegisteredClass;
  IntegerNames: array of TIntegerNames;
  ComponentFinders: array of TFindGlobalComponent;
  RegistryLock: TRTLCriticalSection;

function GetClass(const Name: string): TPersistentClass;
var
  Index: LongInt;
begin
  Result := nil;
  EnterCriticalSection(RegistryLock);
  for Index := High(RegisteredClasses) downto 0 do
    if SameText(RegisteredClasses[Index].Name, Name) then
      Result := RegisteredClasses[Index].Registered;
  LeaveCriticalSection(RegistryLock);
end;

function FindClass(const Name: string): TPersistentClass;
begin
  Result := GetClass(Name);
  if Result = nil then
    raise EClassNotFound.CreateFmt(SClassNotFound, [Name]);
end;

procedure RegisterClassAlias(NewClass: TPersistentClass; const Alias: string);
var
  Entry: TRegisteredClass;
begin
  if GetClass(Alias) = NewClass then
    Exit;
  Entry.Name := Alias;
  Entry.Registered := NewClass;
  EnterCriticalSection(RegistryLock);
  Insert(Entry, RegisteredClasses, Length(RegisteredClasses));
  LeaveCriticalSection(RegistryLock);
end;

{ Its ancestors come with it. }
procedure RegisterClass(NewClass: TPersistentClass);
begin
  RegisterClassAlias(NewClass, NewClass.ClassName);
  if NewClass <> TPersistent then
    RegisterClass(TPersistentClass(NewClass.ClassParent));
end;

procedure RegisterClasses(NewClasses: array of TPersistentClass);
var
  Each: TPersistentClass;
begin
  for Each in NewClasses do
    RegisterClass(Each);
end;

procedure UnRegisterClass(OldClass: TPersistentClass);
var
  Index: LongInt;
begin
  EnterCriticalSection(RegistryLock);
  for Index := High(RegisteredClasses) downto 0 do
    if RegisteredClasses[Index].Registered = OldClass then
      Delete(RegisteredClasses, Index, 1);
  LeaveCriticalSection(RegistryLock);
end;

procedure UnRegisterClasses(OldClasses: array of TPersistentClass);
var
  Each: TPersistentClass;
begin
  for Each in OldClasses do
    UnRegisterClass(Each);
end;

procedure RegisterComponents(const Page: string; Offered: array of TComponentClass);
begin
  if Assigned(RegisterComponentsProc) then
    RegisterComponentsProc(Page, Offered);
end;

procedure RegisterNoIcon(Offered: array of TComponentClass);
begin
  if Assigned(RegisterNoIconProc) then
    RegisterNoIconProc(Offered);
end;

function IdentToInt(const Ident: string; out Int: LongInt; const Map: array of TIdentMapEntry): Boolean;
var
  Index: LongInt;
begin
  for Index := 0 to High(Map) do
    if SameText(Map[Index].Name, Ident) then
    begin
      Int := Map[Index].Value;
      Exit(True);
    end;
  Result := False;
end;

function IntToIdent(Int: LongInt; var Ident: string; const Map: array of TIdentMapEntry): Boolean;
var
  Index: LongInt;
begin
  for Index := 0 to High(Map) do
    if Map[Index].Value = Int then
    begin
      Ident := Map[Index].Name;
      Exit(True);
    end;
  Result := False;
end;

procedure RegisterIntegerConsts(IntegerType: Pointer; ToInt: TIdentToInt; ToIdent: TIntToIdent);
var
  Entry: TIntegerNames;
begin
  Entry.IntegerType := IntegerType;
  Entry.ToInt := ToInt;
  Entry.ToIdent := ToIdent;
  EnterCriticalSection(RegistryLock);
  Insert(Entry, IntegerNames, Length(IntegerNames));
  LeaveCriticalSection(RegistryLock);
end;

function NamesOfIntegers(IntegerType: Pointer): TIntegerNames;
var
  Index: LongInt;
begin
  Result := Default(TIntegerNames);
  EnterCriticalSection(RegistryLock);
  for Index := High(IntegerNames) downto 0 do
    if IntegerNames[Index].IntegerType = IntegerType then
      Result := IntegerNames[Index];
  LeaveCriticalSection(RegistryLock);
end;

function FindIdentToInt(IntegerType: Pointer): TIdentToInt;
begin
  Result := NamesOfIntegers(IntegerType).ToInt;
end;

function FindIntToIdent(IntegerType: Pointer): TIntToIdent;
begin
  Result := NamesOfIntegers(IntegerType).ToIdent;
end;

procedure UnregisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
var
  Index: LongInt;
begin
  for Index := High(ComponentFinders) downto 0 do
    if ComponentFinders[Index] = Finder then
      Delete(ComponentFinders, Index, 1);
end;

{ The latest is asked first. }
procedure RegisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
begin
  UnregisterFindGlobalComponentProc(Finder);
  Insert(Finder, ComponentFinders, 0);
end;

function FindGlobalComponent(const Name: string): TComponent;
var
  Finder: TFindGlobalComponent;
begin
  Result := nil;
  for Finder in ComponentFinders do
    if Result = nil then
      Result := Finder(Name);
end;
