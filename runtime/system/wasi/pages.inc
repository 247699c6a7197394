{ Pages for the heap, from a memory that grows but never shrinks. Runs that are given back are merged and used again. }

const
  PageSize = 4096;
  WasmPageSize = 65536;

type
  PFreeRun = ^TFreeRun;
  TFreeRun = record
    Next: PFreeRun;
    Size: Int64;
  end;

var
  HeapStart: Byte; external name 'machine.heapStart';
  { In the order of their addresses. None ends at PagesTop. }
  FreeRuns: PFreeRun;
  { Pages are in use or in a free run up to the first, may hold old bytes up to the second, and exist up to the third. }
  PagesTop, DirtyTop, MemoryTop: Pointer;

procedure StartPages;
begin
  PagesTop := @HeapStart;
  DirtyTop := PagesTop;
  MemoryTop := PagesTop;
end;

function GrowBy(Size: Int64): Boolean;
var
  Count: Int64;
begin
  Count := (Size + WasmPageSize - 1) div WasmPageSize;
  Result := GrowMemory(Count) >= 0;
  if Result then
    MemoryTop := MemoryTop + Count * WasmPageSize;
end;

function TakeFromTop(Size: Int64): Pointer;
var
  Lacking: Int64;
begin
  Lacking := Size - (MemoryTop - PagesTop);
  { Growing is slow, and pages cost nothing until they are touched. }
  if (Lacking > 0) and not GrowBy(Larger(Lacking, (MemoryTop - Pointer(@HeapStart)) div 2)) and not GrowBy(Lacking) then
    Exit(nil);
  Result := PagesTop;
  PagesTop := PagesTop + Size;
  BulkFill(Result, 0, Smaller(Size, DirtyTop - Result));
  if PagesTop > DirtyTop then
    DirtyTop := PagesTop;
end;

function TakeFromRun(var Run: PFreeRun; Size: Int64): Pointer;
var
  Rest: PFreeRun;
begin
  Result := Run;
  Rest := Run^.Next;
  if Run^.Size > Size then
  begin
    Rest := Result + Size;
    Rest^.Next := Run^.Next;
    Rest^.Size := Run^.Size - Size;
  end;
  Run := Rest;
  BulkFill(Result, 0, Size);
end;

{ Zeroed pages, or nil. }
function MapPages(Size: Int64): Pointer;
var
  Link: ^PFreeRun;
begin
  Link := @FreeRuns;
  while (Link^ <> nil) and (Link^^.Size < Size) do
    Link := @Link^^.Next;
  if Link^ = nil then
    Result := TakeFromTop(Size)
  else
    Result := TakeFromRun(Link^, Size);
end;

{ All pages are of one size here. }
function MapHugePages(Size: Int64): Pointer; inline;
begin
  Result := MapPages(Size);
end;

procedure UnmapPages(Pages: Pointer; Size: Int64);
var
  Link: ^PFreeRun;
begin
  Link := @FreeRuns;
  while (Link^ <> nil) and (Pointer(Link^) + Link^^.Size < Pages) do
    Link := @Link^^.Next;
  { Takes in the run that ends here and the one that follows, if there are such. }
  while (Link^ <> nil) and (Pointer(Link^) <= Pages + Size) do
  begin
    if Pointer(Link^) < Pages then
      Pages := Link^;
    Inc(Size, Link^^.Size);
    Link^ := Link^^.Next;
  end;
  if Pages + Size = PagesTop then
    PagesTop := Pages
  else
  begin
    PFreeRun(Pages)^.Next := Link^;
    PFreeRun(Pages)^.Size := Size;
    Link^ := Pages;
  end;
end;

{ Whether the pages that start at Start were free, and are now taken. }
function Claim(Start: Pointer; Size: Int64): Boolean;
var
  Link: ^PFreeRun;
begin
  if Start = PagesTop then
    Exit(TakeFromTop(Size) <> nil);
  Link := @FreeRuns;
  while (Link^ <> nil) and (Pointer(Link^) <> Start) do
    Link := @Link^^.Next;
  Result := (Link^ <> nil) and (Link^^.Size >= Size);
  if Result then
    TakeFromRun(Link^, Size);
end;

function RemapPages(Pages: Pointer; Size, NewSize: Int64): Pointer;
begin
  Result := Pages;
  if NewSize < Size then
    UnmapPages(Pages + NewSize, Size - NewSize)
  else if (NewSize > Size) and not Claim(Pages + Size, NewSize - Size) then
  begin
    Result := MapPages(NewSize);
    if Result = nil then
      Exit;
    BulkCopy(Result, Pages, Size);
    UnmapPages(Pages, Size);
  end;
end;
