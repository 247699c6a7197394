{ Managed strings of every width, as bytes. What is made from one string keeps its code page. }

procedure ReleaseStringBlock(Handle: Pointer); noinline;
begin
  if DropReference(Handle) then
    BlockFree(Handle - HeaderSize);
end;

procedure StringRelease(Handle: Pointer); inline;
begin
  if Handle <> nil then
    ReleaseStringBlock(Handle);
end;

procedure EndString(Handle: Pointer; Bytes: Int64); inline;
begin
  LengthOf(Handle)^ := Bytes;
  PLongWord(Handle + Bytes)^ := 0;
end;

{ Bytes is above 0. }
function NewStringBlock(Bytes: Int64; Tag: LongInt): Pointer; inline;
begin
  Result := NewBlock(Bytes, Tag);
  EndString(Result, Bytes);
end;

function StringNew(Bytes: Int64; Tag: LongInt): Pointer;
begin
  if Bytes <= 0 then
    Exit(nil);
  Result := NewStringBlock(Bytes, Tag);
end;

function StringFrom(Data: Pointer; Bytes: Int64; Tag: LongInt): Pointer;
begin
  Result := StringNew(Bytes, Tag);
  MoveBytes(Data, Result, Bytes);
end;

function StringPut(Cursor, Handle: Pointer): Pointer;
var
  Bytes: Int64;
begin
  Bytes := HandleLength(Handle);
  MoveBytes(Handle, Cursor, Bytes);
  Result := Cursor + Bytes;
end;

function StringResize(Owned: Pointer; Bytes: Int64; Tag: LongInt): Pointer;
var
  OldBytes: Int64;
begin
  OldBytes := HandleLength(Owned);
  if IsUnique(Owned) and (Bytes > 0) then
  begin
    Result := FitBlock(Owned, OldBytes, Bytes, Tag);
    EndString(Result, Bytes);
  end
  else
  begin
    Result := StringNew(Bytes, Tag);
    if (Owned <> nil) and (Result <> nil) then
    begin
      PageField(Result)^ := PageField(Owned)^;
      MoveBytes(Owned, Result, Smaller(OldBytes, Bytes));
    end;
    StringRelease(Owned);
  end;
end;

{ StringResize, for a length that does not shrink, with the usual case in line. }
function Extend(Owned: Pointer; Bytes: Int64; Tag: LongInt): Pointer; inline;
begin
  if IsUnique(Owned) and (Bytes <= CapacityOf(Owned)) then
  begin
    EndString(Owned, Bytes);
    Result := Owned;
  end
  else if (Owned = nil) and (Bytes > 0) then
    Result := NewStringBlock(Bytes, Tag)
  else
    Result := StringResize(Owned, Bytes, Tag);
end;

function StringAppend(Owned, Handle: Pointer; Tag: LongInt): Pointer;
var
  OldBytes, Added: Int64;
begin
  OldBytes := HandleLength(Owned);
  Added := HandleLength(Handle);
  Result := Extend(Owned, OldBytes + Added, Tag);
  if Handle = Owned then
    Handle := Result;
  MoveBytes(Handle, Result + OldBytes, Added);
end;

function AppendElementSlowly(Owned: Pointer; Element: LongWord; Tag: LongInt): Pointer; noinline;
var
  OldBytes: Int64;
begin
  OldBytes := HandleLength(Owned);
  Result := Extend(Owned, OldBytes + WidthOfTag(Tag), Tag);
  PLongWord(Result + OldBytes)^ := Element;
end;

{ The usual case makes no call, and so needs no frame. The upper bytes of a narrow element are zero, and fall on the
  terminator. }
function StringAppendElement(Owned: Pointer; Element: LongWord; Tag: LongInt): Pointer;
var
  OldBytes, Bytes: Int64;
begin
  OldBytes := HandleLength(Owned);
  Bytes := OldBytes + WidthOfTag(Tag);
  if (Owned = nil) or (CountOf(Owned)^ <> 1) or (Bytes > CapacityOf(Owned)) then
    Exit(AppendElementSlowly(Owned, Element, Tag));
  EndString(Owned, Bytes);
  PLongWord(Owned + OldBytes)^ := Element;
  Result := Owned;
end;

function PrivateCopy(Owned: Pointer; Tag: LongInt): Pointer; noinline;
begin
  Result := StringFrom(Owned, HandleLength(Owned), Tag);
  PageField(Result)^ := PageField(Owned)^;
  ReleaseStringBlock(Owned);
end;

function StringUnshare(Owned: Pointer; Tag: LongInt): Pointer; inline;
begin
  Result := Owned;
  if (Owned <> nil) and (CountOf(Owned)^ <> 1) then
    Result := PrivateCopy(Owned, Tag);
end;

function StringInsert(Owned, Source: Pointer; Index: Int64; Tag: LongInt): Pointer;
var
  OldBytes, Added, At: Int64;
begin
  OldBytes := HandleLength(Owned);
  Added := HandleLength(Source);
  if Added = 0 then
    Exit(Owned);
  { A second reference keeps a string that is inserted into itself as it was. }
  if Source = Owned then
    RetainBlock(Source);
  At := Smaller(Larger(Index, WidthOfTag(Tag)) - WidthOfTag(Tag), OldBytes);
  Result := Extend(Owned, OldBytes + Added, Tag);
  MoveBytes(Result + At, Result + At + Added, OldBytes - At);
  MoveBytes(Source, Result + At, Added);
  if Owned = nil then
    PageField(Result)^ := PageField(Source)^;
  if Source = Owned then
    ReleaseStringBlock(Source);
end;

function StringDelete(Owned: Pointer; Index, Count: Int64; Tag: LongInt): Pointer;
var
  OldBytes, At: Int64;
begin
  OldBytes := HandleLength(Owned);
  if (Index <= 0) or (Index > OldBytes) or (Count <= 0) then
    Exit(Owned);
  At := Index - WidthOfTag(Tag);
  Count := Smaller(Count, OldBytes - At);
  Result := StringUnshare(Owned, Tag);
  MoveBytes(Result + At + Count, Result + At, OldBytes - At - Count);
  Result := StringResize(Result, OldBytes - Count, Tag);
end;

function StringCopy(Handle: Pointer; Index, Count: Int64; Tag: LongInt): Pointer;
var
  At: Int64;
begin
  At := Larger(Index, WidthOfTag(Tag)) - WidthOfTag(Tag);
  Count := Smaller(Count, HandleLength(Handle) - At);
  if Count <= 0 then
    Exit(nil);
  Result := NewStringBlock(Count, Tag);
  PageField(Result)^ := PageField(Handle)^;
  MoveBytes(Handle + At, Result, Count);
end;

function StringEquals(A, B: Pointer): Boolean;
var
  Bytes: Int64;
begin
  Bytes := HandleLength(A);
  Result := (Bytes = HandleLength(B)) and ((A = B) or SameBytes(A, B, Bytes));
end;

function StringOrder(A, B: Pointer; Width: LongInt): LongInt;
begin
  Result := OrderRuns(A, B, HandleLength(A), HandleLength(B), Width);
end;

function StringRefCount(S: AnyString): SizeInt;
begin
  if HandleLength(S) = 0 then
    Result := 0
  else
    Result := CountOf(S)^;
end;

function StringElementSize(S: AnyString): Word;
begin
  if HandleLength(S) = 0 then
    Result := 1
  else
    Result := WidthOfTag(TagOf(S));
end;

{ Never cached: a write through a PChar could not keep a cache true. }
function StringIsAscii(S: AnyString): Boolean;
var
  Width: LongInt;
  I: Int64;
begin
  Width := StringElementSize(S);
  for I := 0 to HandleLength(S) div Width - 1 do
    if ElementAt(S + I * Width, Width) > 127 then
      Exit(False);
  Result := True;
end;
