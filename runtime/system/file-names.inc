{ A file's name. Its Name field has room for 255 wide characters; a longer name is kept in that room as bytes. }

type
  { Ends in #0, unless it was too long. }
  TPath = array[0..SizeOf(FileRec.Name) - 1] of Char;

  { Where in the record the name lies as bytes, if Size is not 0. This is the start of _private. }
  PNameBytes = ^TNameBytes;
  TNameBytes = record
    Offset, Size: Word;
  end;

procedure StoreNameAsBytes(var F: FileRec; const Name: AnsiString; Offset, Size: LongInt);
begin
  PNameBytes(@F._private)^.Offset := Offset;
  PNameBytes(@F._private)^.Size := Size;
  MoveAndPad(Pointer(Name), Pointer(@F) + Offset, Length(Name), Size);
end;

procedure StoreName(var F: FileRec; const Name: AnsiString);
begin
  if Length(Name) > FileRecNameLength then
    StoreNameAsBytes(F, Name, Pointer(@F.Name) - Pointer(@F), SizeOf(F.Name))
  else
  begin
    PNameBytes(@F._private)^.Size := 0;
    FillBytes(@F.Name, SizeOf(F.Name), 0);
    Transcode(Pointer(Name), @F.Name, Length(Name), 1, SizeOf(WideChar));
  end;
end;

procedure AssignName(out F: FileRec; const Name: AnsiString);
begin
  FillBytes(@F, Pointer(@F.Name) - Pointer(@F), 0);
  F.Handle := UnusedHandle;
  F.Mode := fmClosed;
  StoreName(F, Name);
end;

{ False if the name is too long. }
function TryPathOf(constref F: FileRec; out Path: TPath): Boolean;
var
  Bytes: TNameBytes;
  Size: Int64;
begin
  Bytes := PNameBytes(@F._private)^;
  if Bytes.Size > 0 then
  begin
    MoveBytes(Pointer(@F) + Bytes.Offset, @Path, Bytes.Size);
    Exit(Path[Bytes.Size - 1] = #0);
  end;
  Size := (IndexWord(F.Name, Length(F.Name), 0) + 1) * SizeOf(WideChar);
  Result := (Size > 0) and (Transcode(@F.Name, nil, Size, SizeOf(WideChar), 1) <= SizeOf(Path));
  if Result then
    Transcode(@F.Name, @Path, Size, SizeOf(WideChar), 1);
end;
