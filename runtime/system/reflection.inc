{ What TObject finds in the tables that are kept beside the classes' own. Only these routines point to the directories,
  so a program that calls none of them links none of it. }

type
  TDirectoryEntry = record
    Table: PClassTable;
    Value: Pointer;
  end;
  PDirectoryEntry = ^TDirectoryEntry;

  { Its entries follow it, and then a pointer to each further directory. }
  TDirectory = record
    Count, FurtherCount: SizeInt;
  end;
  PDirectory = ^TDirectory;

  TMessageMethod = procedure(Instance: Pointer; var Message);

  TNumberedMethod = record
    Key: SizeInt;
    Code: TMessageMethod;
  end;

  PNumberedMethods = ^TNumberedMethods;
  TNumberedMethods = record
    Count: SizeInt;
    Rows: array[0..0] of TNumberedMethod;
  end;

  PMethodNames = ^TMethodNames;
  TMethodNames = packed record
    Count: LongInt;
    Rows: array[0..0] of TMsgStrTable;
  end;

  PPublishedField = ^TPublishedField;
  TPublishedField = packed record
    Offset: SizeInt;
    ClassNumber: Word;
    Name: ShortString;
  end;

  PPublishedFields = ^TPublishedFields;
  TPublishedFields = packed record
    Count: Word;
    Classes: Pointer;
    First: TPublishedField;
  end;

  { The keys of the overrides, in the order that the compiler knows. }
  TDispatching = (dmDispatch, dmDispatchStr, dmDefaultHandler, dmDefaultHandlerStr, dmSafeCallException);

var
  { Empty. A program with something to list defines the same symbol, and the linker prefers that. }
  ClassDirectory, MethodDirectory, FieldDirectory, MessageDirectory, StringMessageDirectory,
    OverrideDirectory: TDirectory;
  { Every class is in the class directory, so it is long. An entry never changes, so threads may share these. }
  RecentClasses: array[0..250] of PDirectoryEntry;

function EntryIn(Directory: PDirectory; Table: PClassTable): PDirectoryEntry;
var
  Further: ^PDirectory;
  I: SizeInt;
begin
  Result := PDirectoryEntry(Directory + 1);
  for I := 1 to Directory^.Count do
  begin
    if Result^.Table = Table then
      Exit;
    Inc(Result);
  end;
  Further := Pointer(Result);
  for I := 0 to Directory^.FurtherCount - 1 do
  begin
    Result := EntryIn(Further[I], Table);
    if Result <> nil then
      Exit;
  end;
  Result := nil;
end;

{ What the class has of its own, or nil. }
function SideTable(var Directory: TDirectory; Table: PClassTable): Pointer;
begin
  Result := EntryIn(@Directory, Table);
  if Result <> nil then
    Result := PDirectoryEntry(Result)^.Value;
end;

{ Finds the next class that has a side table, from Table up, and leaves Table at that class's parent. }
function NextSideTable(var Directory: TDirectory; var Table: PClassTable; out Found): Boolean;
begin
  Pointer(Found) := nil;
  while (Table <> nil) and (Pointer(Found) = nil) do
  begin
    Pointer(Found) := SideTable(Directory, Table);
    Table := Table^.Parent;
  end;
  Result := Pointer(Found) <> nil;
end;

class function TObject.ClassInfo: Pointer;
var
  Recent: ^PDirectoryEntry;
  Entry: PDirectoryEntry;
begin
  Recent := @RecentClasses[PtrUInt(Pointer(Self)) mod Length(RecentClasses)];
  Entry := Recent^;
  if (Entry = nil) or (Entry^.Table <> Pointer(Self)) then
  begin
    Entry := EntryIn(@ClassDirectory, Pointer(Self));
    { The library asks this of a collection's owner even where the program describes no class. }
    if Entry = nil then
      Exit(nil);
    Recent^ := Entry;
  end;
  { A description starts with a pointer to its information. }
  Result := PPointer(Entry^.Value)^;
end;

class function TObject.UnitName: AnsiString;
var
  Name: PByte;
begin
  { After the kind and the class's name come its table, its parent and its number of properties. }
  Name := ClassInfo + SizeOf(TTypeKind);
  Result := PShortString(Name + 1 + Name^ + 2 * SizeOf(Pointer) + SizeOf(SmallInt))^;
end;

class function TObject.QualifiedClassName: AnsiString;
begin
  Result := UnitName + '.' + ClassName;
end;

function IsSameName(const A, B: ShortString): Boolean;
var
  I: SizeInt;
begin
  Result := Length(A) = Length(B);
  if Result then
    for I := 1 to Length(A) do
      if UpCase(A[I]) <> UpCase(B[I]) then
        Exit(False);
end;

class function TObject.MethodAddress(const Name: ShortString): CodePointer;
var
  Table: PClassTable;
  Methods: PMethodNames;
  I: SizeInt;
begin
  Table := Pointer(Self);
  while NextSideTable(MethodDirectory, Table, Methods) do
    for I := 0 to Methods^.Count - 1 do
      if IsSameName(PMsgStrTable(@Methods^.Rows)[I].Name^, Name) then
        Exit(PMsgStrTable(@Methods^.Rows)[I].Method);
  Result := nil;
end;

class function TObject.MethodName(Address: CodePointer): ShortString;
var
  Table: PClassTable;
  Methods: PMethodNames;
  I: SizeInt;
begin
  Result := '';
  Table := Pointer(Self);
  while NextSideTable(MethodDirectory, Table, Methods) do
    for I := 0 to Methods^.Count - 1 do
      if PMsgStrTable(@Methods^.Rows)[I].Method = Address then
      begin
        ShortAssign(Result, 255, PMsgStrTable(@Methods^.Rows)[I].Name^);
        Exit;
      end;
end;

function TObject.FieldAddress(const Name: ShortString): Pointer;
var
  Table: PClassTable;
  Fields: PPublishedFields;
  Field: PPublishedField;
  I: SizeInt;
begin
  Table := TableOf(Pointer(Self));
  while NextSideTable(FieldDirectory, Table, Fields) do
  begin
    Field := @Fields^.First;
    for I := 1 to Fields^.Count do
    begin
      if IsSameName(Field^.Name, Name) then
        Exit(Pointer(Self) + Field^.Offset);
      Field := Pointer(@Field^.Name) + 1 + Length(Field^.Name);
    end;
  end;
  Result := nil;
end;

function ClassOfPublishedField(Holder: TClass; const NameOfClass: AnsiString): TClass;
var
  Table: PClassTable;
  Fields: PPublishedFields;
  I: SizeInt;
begin
  Table := Pointer(Holder);
  while NextSideTable(FieldDirectory, Table, Fields) do
    { Their count comes before the pointers to the classes. }
    for I := 0 to PWord(Fields^.Classes)^ - 1 do
    begin
      Result := PClass(PPointer(Fields^.Classes + SizeOf(Word))[I])^;
      if Result.ClassNameIs(NameOfClass) then
        Exit;
    end;
  Result := nil;
end;

class function TObject.StringMessageTable: PStringMessageTable;
begin
  Result := SideTable(StringMessageDirectory, Pointer(Self));
end;

{ The code of the nearest method with this key, or nil. }
function FindNumbered(var Directory: TDirectory; Key: LongInt; Instance: Pointer): Pointer;
var
  Table: PClassTable;
  Methods: PNumberedMethods;
  Row: ^TNumberedMethod;
  I: SizeInt;
begin
  Table := TableOf(Instance);
  while NextSideTable(Directory, Table, Methods) do
  begin
    Row := @Methods^.Rows;
    for I := 0 to Methods^.Count - 1 do
      if Row[I].Key = Key then
        Exit(Pointer(Row[I].Code));
  end;
  Result := nil;
end;

function CallNumbered(var Directory: TDirectory; Key: LongInt; Instance: Pointer; var Message): Boolean;
var
  Code: Pointer;
begin
  Code := FindNumbered(Directory, Key, Instance);
  Result := Code <> nil;
  if Result then
    TMessageMethod(Code)(Instance, Message);
end;

{ Stored programs know the slots of TObject's descendants, so TObject can gain none. Each of the five methods below
  looks for an override itself, and `inherited` calls the routine that says what it does otherwise. }

procedure InheritedDefaultHandler(Instance: Pointer; var Message);
begin
end;

procedure InheritedDefaultHandlerStr(Instance: Pointer; var Message);
begin
end;

procedure InheritedDispatch(Instance: Pointer; var Message);
begin
  if not CallNumbered(MessageDirectory, LongInt(Message), Instance, Message) then
    TObject(Instance).DefaultHandler(Message);
end;

procedure InheritedDispatchStr(Instance: Pointer; var Message);
var
  Table: PClassTable;
  Methods: PStringMessageTable;
  Row: PMsgStrTable;
  I: SizeInt;
begin
  Table := TableOf(Instance);
  while NextSideTable(StringMessageDirectory, Table, Methods) do
  begin
    Row := @Methods^.MsgStrTable;
    for I := 0 to Methods^.Count - 1 do
      if Row[I].Name^ = PShortString(@Message)^ then
      begin
        TMessageMethod(Row[I].Method)(Instance, Message);
        Exit;
      end;
  end;
  TObject(Instance).DefaultHandlerStr(Message);
end;

function InheritedSafeCallException(Instance: Pointer; Raised: TObject; Address: Pointer): HResult;
begin
  Result := E_Unexpected;
end;

function TObject.SafeCallException(Raised: TObject; Address: Pointer): HResult;
type
  TOverride = function(Instance: Pointer; Raised: TObject; Address: Pointer): HResult;
var
  Code: Pointer;
begin
  Code := FindNumbered(OverrideDirectory, Ord(dmSafeCallException), Pointer(Self));
  if Code = nil then
    Code := @InheritedSafeCallException;
  Result := TOverride(Code)(Pointer(Self), Raised, Address);
end;

procedure SafecallError(Instance: Pointer);
const
  ErrorSafecall = 229;
begin
  if (Instance = nil) or (TObject(Instance).SafeCallException(ExceptObject, ExceptAddr) < 0) then
    RaiseError(ErrorSafecall);
end;

procedure TObject.Dispatch(var Message);
begin
  if not CallNumbered(OverrideDirectory, Ord(dmDispatch), Pointer(Self), Message) then
    InheritedDispatch(Pointer(Self), Message);
end;

procedure TObject.DispatchStr(var Message);
begin
  if not CallNumbered(OverrideDirectory, Ord(dmDispatchStr), Pointer(Self), Message) then
    InheritedDispatchStr(Pointer(Self), Message);
end;

procedure TObject.DefaultHandler(var Message);
begin
  CallNumbered(OverrideDirectory, Ord(dmDefaultHandler), Pointer(Self), Message);
end;

procedure TObject.DefaultHandlerStr(var Message);
begin
  CallNumbered(OverrideDirectory, Ord(dmDefaultHandlerStr), Pointer(Self), Message);
end;

function TVmt.vTypeInfo: Pointer;
begin
  Result := TClass(Pointer(@Self)).ClassInfo;
end;

function TVmt.vMethodTable: Pointer;
begin
  Result := SideTable(MethodDirectory, Pointer(@Self));
end;

function TVmt.vFieldTable: Pointer;
begin
  Result := SideTable(FieldDirectory, Pointer(@Self));
end;

function TVmt.vMsgStrPtr: PStringMessageTable;
begin
  Result := SideTable(StringMessageDirectory, Pointer(@Self));
end;
