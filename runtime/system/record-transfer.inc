{ Moving records to and from typed and untyped files. Without Done to report to, a short transfer is an error. }

function ReadRecords(const F: TFile; Buffer: Pointer; Count: Int64): Int64;
begin
  if not IsUsable(F, Writing) or (Count <= 0) then
    Exit(0);
  Result := OsRead(F.Handle, Buffer, Count * F.RecordSize);
  if not Succeeded(Result) then
    Exit(0);
  Result := Result div F.RecordSize;
end;

function WriteRecords(const F: TFile; Buffer: Pointer; Count: Int64): Int64;
begin
  if not IsUsable(F, Reading) then
    Exit(0);
  Result := WriteFully(F.Handle, Buffer, Count * F.RecordSize) div F.RecordSize;
end;

procedure ReadTyped(var F: TypedFile; var Item);
begin
  if ReadRecords(PFile(@F)^, @Item, 1) < 1 then
    SetIoError(ErrorDiskRead);
end;

procedure WriteTyped(var F: TypedFile; const Item);
begin
  WriteRecords(PFile(@F)^, @Item, 1);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Int64);
begin
  Done := ReadRecords(PFile(@F)^, @Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64);
begin
  if ReadRecords(PFile(@F)^, @Buffer, Count) < Count then
    SetIoError(ErrorDiskRead);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: LongInt);
begin
  Done := ReadRecords(PFile(@F)^, @Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: LongWord);
begin
  Done := ReadRecords(PFile(@F)^, @Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: SmallInt);
begin
  Done := ReadRecords(PFile(@F)^, @Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; out Done: Word);
begin
  Done := ReadRecords(PFile(@F)^, @Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64);
begin
  if WriteRecords(PFile(@F)^, @Buffer, Count) < Count then
    SetIoError(ErrorDiskWrite);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Int64);
begin
  Done := WriteRecords(PFile(@F)^, @Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: LongInt);
begin
  Done := WriteRecords(PFile(@F)^, @Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: LongWord);
begin
  Done := WriteRecords(PFile(@F)^, @Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: SmallInt);
begin
  Done := WriteRecords(PFile(@F)^, @Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; out Done: Word);
begin
  Done := WriteRecords(PFile(@F)^, @Buffer, Count);
end;
