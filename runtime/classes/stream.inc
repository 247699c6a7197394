{ TStream: what any stream can do, given Read, Write and either Seek. }

const
  { The most that is asked of a stream at once, where the caller names no count. }
  ChunkSize = 128 * 1024;

function Least(A, B: Int64): Int64; inline;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Narrowed(Value: Int64): LongInt;
begin
  Result := LongInt(Value);
  if Result <> Value then
    raise ERangeError.Create(SRangeError);
end;

procedure TStream.ReadNotImplemented;
begin
  raise EStreamError.CreateFmt(SStreamNoReading, [ClassName]);
end;

procedure TStream.WriteNotImplemented;
begin
  raise EStreamError.CreateFmt(SStreamNoWriting, [ClassName]);
end;

procedure TStream.InvalidSeek;
begin
  raise EStreamError.CreateFmt(SStreamInvalidSeek, [ClassName]);
end;

function TStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Result := 0;
  ReadNotImplemented;
end;

function TStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  Result := 0;
  WriteNotImplemented;
end;

{ Each Seek calls the other, so a descendant overrides one of them. }
function TStream.Seek(Offset: LongInt; Origin: Word): LongInt;
type
  TLongSeek = function(const Offset: Int64; Origin: TSeekOrigin): Int64 of object;
var
  Overriding, Own: TLongSeek;
  OwnClass: TClass;
begin
  Overriding := @Self.Seek;
  { An instance starts with its class, which is all that finding a method looks at. }
  OwnClass := TStream;
  Own := @TStream(@OwnClass).Seek;
  if TMethod(Overriding).Code = TMethod(Own).Code then
    raise EStreamError.CreateFmt(SSeekNotImplemented, [ClassName]);
  Result := Overriding(Offset, TSeekOrigin(Origin));
end;

function TStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Result := Seek(Narrowed(Offset), Word(Ord(Origin)));
end;

function TStream.GetPosition: Int64;
begin
  Result := Seek(0, soCurrent);
end;

procedure TStream.SetPosition(const NewPosition: Int64);
begin
  Seek(NewPosition, soBeginning);
end;

function TStream.GetSize: Int64;
var
  Current: Int64;
begin
  Current := Seek(0, soCurrent);
  Result := Seek(0, soEnd);
  Seek(Current, soBeginning);
end;

procedure TStream.SetSize64(const NewSize: Int64);
begin
  SetSize(NewSize);
end;

{ Unless a descendant says otherwise, a stream keeps its size. }
procedure TStream.SetSize(NewSize: LongInt);
begin
end;

procedure TStream.SetSize(const NewSize: Int64);
begin
  SetSize(Narrowed(NewSize));
end;

procedure TStream.DiscardLarge(Count: Int64; const MaxBufferSize: LongInt);
var
  Chunk: TBytes;
begin
  if Count <= 0 then
    Exit;
  SetLength(Chunk, Least(Count, MaxBufferSize));
  repeat
    ReadBuffer(Pointer(Chunk)^, Least(Count, MaxBufferSize));
    Dec(Count, MaxBufferSize);
  until Count <= 0;
end;

procedure TStream.Discard(const Count: Int64);
begin
  DiscardLarge(Count, ChunkSize);
end;

{ For a stream that can move only by reading. }
procedure TStream.FakeSeekForward(Offset: Int64; const Origin: TSeekOrigin; const Current: Int64);
begin
  if Origin = soBeginning then
    Dec(Offset, Current);
  if (Offset < 0) or (Origin = soEnd) then
    InvalidSeek;
  Discard(Offset);
end;

procedure TStream.ReadBuffer(var Buffer; Count: LongInt);
var
  Done, Got: LongInt;
begin
  Done := 0;
  repeat
    Got := Read(PByte(@Buffer)[Done], Count - Done);
    Inc(Done, Got);
  until (Done >= Count) or (Got <= 0);
  if Done < Count then
    raise EReadError.Create(SReadError);
end;

procedure TStream.WriteBuffer(const Buffer; Count: LongInt);
var
  Done, Taken: LongInt;
begin
  Done := 0;
  repeat
    Taken := Write(PByte(@Buffer)[Done], Count - Done);
    Inc(Done, Taken);
  until (Done >= Count) or (Taken <= 0);
  if Done < Count then
    raise EWriteError.Create(SWriteError);
end;

{ A count of 0 stands for the whole of Source. A short read is not its end: a pipe gives what it has. }
function TStream.CopyFrom(Source: TStream; Count: Int64): Int64;
var
  Chunk: Pointer;
  Got: LongInt;
begin
  Result := 0;
  if Count < 0 then
    Exit;
  if Count = 0 then
    Source.Position := 0;
  Chunk := GetMem(ChunkSize);
  try
    repeat
      Got := Least(Count - Result, ChunkSize);
      if Count = 0 then
        Got := Source.Read(Chunk^, ChunkSize)
      else
        Source.ReadBuffer(Chunk^, Got);
      if Got <= 0 then
        Exit;
      WriteBuffer(Chunk^, Got);
      Inc(Result, Got);
    until Result = Count;
  finally
    FreeMem(Chunk);
  end;
end;

{ These two move blocks of any size, where a stream's own methods count in 32 bits. }

procedure ReadBlock(Stream: TStream; Block: PByte; Size: Int64);
begin
  while Size > 0 do
  begin
    Stream.ReadBuffer(Block^, Least(Size, MaxLongInt));
    Inc(Block, Least(Size, MaxLongInt));
    Dec(Size, MaxLongInt);
  end;
end;

procedure WriteBlock(Stream: TStream; Block: PByte; Size: Int64);
begin
  while Size > 0 do
  begin
    Stream.WriteBuffer(Block^, Least(Size, MaxLongInt));
    Inc(Block, Least(Size, MaxLongInt));
    Dec(Size, MaxLongInt);
  end;
end;

procedure WriteBytes(Stream: TStream; const Bytes: TBytes);
begin
  WriteBlock(Stream, PByte(Bytes), Length(Bytes));
end;

{ What is left of a stream, which need not know its size. }
function RestOf(Stream: TStream): TBytes;
var
  Done: SizeInt;
  Got: LongInt;
begin
  Result := nil;
  Done := 0;
  repeat
    if Done = Length(Result) then
      SetLength(Result, 2 * Done + 1024);
    Got := Stream.Read(Result[Done], Least(Length(Result) - Done, MaxLongInt));
    if Got > 0 then
      Inc(Done, Got);
  until Got <= 0;
  SetLength(Result, Done);
end;

{ The string grows as its bytes arrive, so a damaged length ends in EReadError and takes no memory. }
function ReadText(Stream: TStream; Count: SizeInt): RawByteString;
var
  Done: SizeInt;
begin
  Result := '';
  while Length(Result) < Count do
  begin
    Done := Length(Result);
    SetLength(Result, Least(Count, 2 * Int64(Done) + ChunkSize));
    ReadBlock(Stream, PByte(Result) + Done, Length(Result) - Done);
  end;
end;

function TStream.ReadByte: Byte;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadWord: Word;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadDWord: LongWord;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadQWord: QWord;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadAnsiString: string;
begin
  Result := ReadText(Self, LongInt(ReadDWord));
end;

procedure TStream.WriteByte(Value: Byte);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteWord(Value: Word);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteDWord(Value: LongWord);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteQWord(Value: QWord);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteAnsiString(const S: string);
begin
  WriteDWord(Narrowed(Length(S)));
  WriteBuffer(PChar(S)^, Length(S));
end;

constructor TOwnerStream.Create(Wrapped: TStream);
begin
  FSource := Wrapped;
end;

destructor TOwnerStream.Destroy;
begin
  if FOwner then
    FreeAndNil(FSource);
  inherited Destroy;
end;
