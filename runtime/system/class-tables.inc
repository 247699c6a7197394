{ The tables that the compiler lays out for classes and interfaces. A handle of an interface points at a word inside
  the instance, and that word at the interface's table. }

const
  ErrorAbstract = 211;
  ErrorInvalidCast = 219;
  { That of an interface that a property implements. }
  DelegatedOffset = 0;

type
  TCountMethod = function(Instance: Pointer): LongInt;

  PInterfaceTable = ^TInterfaceTable;
  TInterfaceTable = record
    Offset: SizeInt;
    Query: function(Instance, Guid: Pointer; out Handle: Pointer): HResult;
    Count: array[Retaining..Releasing] of TCountMethod;
  end;

  PDelegatedTable = ^TDelegatedTable;
  TDelegatedTable = record
    Offset: SizeInt;
    Find: function(Instance: Pointer; Counted: Boolean): Pointer;
  end;

  PImplemented = ^TImplemented;
  TImplemented = record
    Guid: PGuid;
    Offset: SizeInt;
    Table: PInterfaceTable;
  end;

  PClassTable = ^TClassTable;
  TClassTable = record
    Parent: PClassTable;
    Size: SizeInt;
    Name: PShortString;
    Fields: PDescriptor;
    { A count, and then that many TImplemented. }
    Interfaces: PSizeInt;
    Destroy: procedure(Instance: Pointer);
    NewInstance, FreeInstance, AfterConstruction, BeforeDestruction: CodePointer;
  end;

function TableOf(Instance: Pointer): PClassTable; inline;
begin
  Result := PPointer(Instance)^;
end;

function Implemented(Table: PClassTable; Index: SizeInt): PImplemented; inline;
begin
  Result := PImplemented(Table^.Interfaces + 1) + Index;
end;

function Descends(Table, Ancestor: PClassTable): Boolean;
begin
  while (Table <> nil) and (Table <> Ancestor) do
    Table := Table^.Parent;
  Result := Table <> nil;
end;

function ObjectIs(Instance, Table: Pointer): Boolean;
begin
  Result := (Instance <> nil) and Descends(TableOf(Instance), Table);
end;

function ObjectAs(Instance, Table: Pointer): Pointer;
begin
  Result := Instance;
  if (Instance <> nil) and not Descends(TableOf(Instance), Table) then
    RaiseError(ErrorInvalidCast);
end;

procedure AbstractError;
begin
  if not Assigned(AbstractErrorProc) then
    RaiseError(ErrorAbstract);
  AbstractErrorProc();
  RunError(ErrorAbstract);
end;
