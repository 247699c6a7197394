{ Moving records to and from typed and untyped files. Without Done to report to, a short transfer is an error. }

function ReadRecords(const F: FileRec; Buffer: Pointer; Count: Int64): Int64;
begin
  if not IsUsable(F, fmOutput) or (Count <= 0) then
    Exit(0);
  Result := OsRead(F.Handle, Buffer, Count * F.RecSize);
  if not Succeeded(Result) then
    Exit(0);
  Result := Result div F.RecSize;
end;

function WriteRecords(const F: FileRec; Buffer: Pointer; Count: Int64): Int64;
begin
  if not IsUsable(F, fmInput) then
    Exit(0);
  if F.Handle = StdOutputHandle then
    CatchUpOutput;
  Result := WriteFully(F.Handle, Buffer, Count * F.RecSize) div F.RecSize;
end;

procedure ReadTyped(var F: TypedFile; var Item);
begin
  if ReadRecords(FileRec(F), @Item, 1) < 1 then
    SetIoError(ErrorDiskRead);
end;

procedure WriteTyped(var F: TypedFile; const Item);
begin
  WriteRecords(FileRec(F), @Item, 1);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Int64);
begin
  Done := ReadRecords(FileRec(F), @Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64);
begin
  if ReadRecords(FileRec(F), @Buffer, Count) < Count then
    SetIoError(ErrorDiskRead);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: LongInt);
begin
  Done := ReadRecords(FileRec(F), @Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: LongWord);
begin
  Done := ReadRecords(FileRec(F), @Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: SmallInt);
begin
  Done := ReadRecords(FileRec(F), @Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Word);
begin
  Done := ReadRecords(FileRec(F), @Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64);
begin
  if WriteRecords(FileRec(F), @Buffer, Count) < Count then
    SetIoError(ErrorDiskWrite);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Int64);
begin
  Done := WriteRecords(FileRec(F), @Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: LongInt);
begin
  Done := WriteRecords(FileRec(F), @Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: LongWord);
begin
  Done := WriteRecords(FileRec(F), @Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: SmallInt);
begin
  Done := WriteRecords(FileRec(F), @Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Word);
begin
  Done := WriteRecords(FileRec(F), @Buffer, Count);
end;
