{ The streams over a block of memory or an array of bytes. }

function TCustomMemoryStream.GetSize: Int64;
begin
  Result := FSize;
end;

function TCustomMemoryStream.GetPosition: Int64;
begin
  Result := FPosition;
end;

procedure TCustomMemoryStream.SetPointer(Block: Pointer; NewSize: PtrInt);
begin
  FMemory := Block;
  FSize := NewSize;
end;

function TCustomMemoryStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  if (Count <= 0) or (FPosition < 0) or (FPosition >= FSize) then
    Exit(0);
  Result := Least(Count, FSize - FPosition);
  Move(PByte(FMemory)[FPosition], Buffer, Result);
  Inc(FPosition, Result);
end;

function TCustomMemoryStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  case Origin of
    soBeginning: FPosition := Offset;
    soCurrent: Inc(FPosition, Offset);
    soEnd: FPosition := FSize + Offset;
  end;
  Result := FPosition;
end;

procedure TCustomMemoryStream.SaveToStream(Stream: TStream);
begin
  WriteBlock(Stream, FMemory, FSize);
end;

procedure TCustomMemoryStream.SaveToFile(const Path: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(Path, fmCreate);
  try
    SaveToStream(Stream);
  finally
    Stream.Free;
  end;
end;

const
  PageSize = 4096;

function AsCapacity(Size: Int64): PtrInt;
begin
  if (Size < 0) or (Size > High(PtrInt) - PageSize) then
    raise EStreamError.Create(SMemoryStreamError);
  Result := Size;
end;

{ Whole pages, and at least a quarter more than before, so that appending takes linear time. }
function RoundedCapacity(Wanted, Old: PtrInt): PtrInt;
begin
  if Wanted <= 0 then
    Exit(0);
  if (Wanted > Old) and (Wanted - Old < Old div 4) then
    Wanted := AsCapacity(Int64(Old) + Old div 4);
  Result := (Wanted + PageSize - 1) and not (PageSize - 1);
end;

function TMemoryStream.Realloc(var NewCapacity: PtrInt): Pointer;
begin
  NewCapacity := RoundedCapacity(NewCapacity, FCapacity);
  Result := FMemory;
  if NewCapacity <> FCapacity then
    ReallocMem(Result, NewCapacity);
  if (Result = nil) and (NewCapacity > 0) then
    raise EStreamError.Create(SMemoryStreamError);
  if NewCapacity > FCapacity then
    FillChar(PByte(Result)[FCapacity], NewCapacity - FCapacity, 0);
end;

procedure TMemoryStream.SetCapacity(NewCapacity: PtrInt);
begin
  FMemory := Realloc(NewCapacity);
  FCapacity := NewCapacity;
  FSize := Least(FSize, FCapacity);
end;

destructor TMemoryStream.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TMemoryStream.Clear;
begin
  FSize := 0;
  FPosition := 0;
  SetCapacity(0);
end;

procedure TMemoryStream.SetSize(const NewSize: Int64);
begin
  SetCapacity(AsCapacity(NewSize));
  FSize := NewSize;
  FPosition := Least(FPosition, FSize);
end;

function TMemoryStream.Write(const Buffer; Count: LongInt): LongInt;
var
  Stop: Int64;
begin
  if (Count <= 0) or (FPosition < 0) then
    Exit(0);
  Stop := AsCapacity(FPosition + Count);
  if Stop > FCapacity then
    SetCapacity(Stop);
  Move(Buffer, PByte(FMemory)[FPosition], Count);
  FPosition := Stop;
  if Stop > FSize then
    FSize := Stop;
  Result := Count;
end;

procedure TMemoryStream.LoadFromStream(Stream: TStream);
begin
  Stream.Position := 0;
  SetSize(Stream.Size);
  ReadBlock(Stream, FMemory, FSize);
end;

procedure TMemoryStream.LoadFromFile(const Path: string);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(Path, fmOpenRead or fmShareDenyWrite);
  try
    LoadFromStream(Stream);
  finally
    Stream.Free;
  end;
end;

{ The stream shares the array until it is resized. }
constructor TBytesStream.Create(const Initial: TBytes);
begin
  FBytes := Initial;
  FCapacity := Length(FBytes);
  SetPointer(Pointer(FBytes), FCapacity);
end;

function TBytesStream.Realloc(var NewCapacity: PtrInt): Pointer;
begin
  NewCapacity := RoundedCapacity(NewCapacity, FCapacity);
  if NewCapacity <> FCapacity then
    SetLength(FBytes, NewCapacity);
  Result := Pointer(FBytes);
end;
