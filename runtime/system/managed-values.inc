{ The handles inside records and static arrays, found through the descriptors that the compiler lays out. }

type
  PDescriptor = ^TDescriptor;
  { Its entries follow it. }
  TDescriptor = record
    Size, Entries: LongInt;
  end;

  PEntry = ^TEntry;
  TEntry = record
    Offset, Times, Stride, Kind: LongInt;
    { From this entry to the descriptor of the array's element, or of the part; or to an operator's address. }
    Link: LongInt;
  end;

  { In the order of the entries for AddRef, Finalize and Initialize. }
  THandleAction = (Retaining, Releasing, Clearing);

procedure VisitValue(Address: Pointer; Descriptor: PDescriptor; Action: THandleAction); forward;

procedure VisitEntry(Cell: PPointer; Entry: PEntry; Action: THandleAction); inline;
begin
  if Entry^.Kind = PartEntry then
    VisitValue(Cell, Pointer(Entry) + Entry^.Link, Action)
  else if Entry^.Kind >= AddRefEntry then
  begin
    if Entry^.Kind - AddRefEntry = Ord(Action) then
      RunOperator(Cell, PPointer(Pointer(Entry) + Entry^.Link)^, Action <> Retaining);
  end
  else if Action = Retaining then
    if Entry^.Kind = InterfaceEntry then
      InterfaceRetain(Cell^)
    else
      Retain(Cell^)
  else
  begin
    if Action = Releasing then
      if Entry^.Kind = StringEntry then
        StringRelease(Cell^)
      else if Entry^.Kind = InterfaceEntry then
        InterfaceRelease(Cell^)
      else
        ArrayRelease(Cell^, Pointer(Entry) + Entry^.Link);
    Cell^ := nil;
  end;
end;

procedure VisitValue(Address: Pointer; Descriptor: PDescriptor; Action: THandleAction);
var
  Entry: PEntry;
  Cell: PPointer;
  I, J: SizeInt;
begin
  Entry := Pointer(Descriptor) + SizeOf(TDescriptor);
  for I := 1 to Descriptor^.Entries do
  begin
    for J := 0 to Entry^.Times - 1 do
    begin
      Cell := Address + Entry^.Offset + J * Entry^.Stride;
      { Many of the handles in what is released were never set. }
      if (Action = Clearing) or not (Entry^.Kind in [StringEntry, ArrayEntry]) or (Cell^ <> nil) then
        VisitEntry(Cell, Entry, Action);
    end;
    Inc(Entry);
  end;
end;

procedure VisitValues(First: Pointer; Count: Int64; Descriptor: PDescriptor; Action: THandleAction);
var
  I: Int64;
begin
  if Descriptor^.Entries > 0 then
    for I := 0 to Count - 1 do
      VisitValue(First + I * Descriptor^.Size, Descriptor, Action);
end;

procedure RetainValue(Address, Descriptor: Pointer);
begin
  VisitValue(Address, Descriptor, Retaining);
end;

procedure ReleaseValue(Address, Descriptor: Pointer);
begin
  VisitValue(Address, Descriptor, Releasing);
end;

procedure ClearValue(Address, Descriptor: Pointer);
begin
  VisitValue(Address, Descriptor, Clearing);
end;
