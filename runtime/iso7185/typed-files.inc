{ Typed files, which are read one item ahead. A file's own byte says whether Get has found no more. }

function ItemBuffer(var F: TypedFile): Pointer;
begin
  Result := Pointer(@F) + SizeOf(FileRec);
end;

function Eof(var F: TypedFile): Boolean;
begin
  Result := FileRec(F)._private[OwnByte] <> 0;
end;

procedure EnsureNamed(var F: TypedFile);
begin
  if FileRec(F).Mode = Unassigned then
    Assign(F, NewTemporaryName(@F, False));
end;

{ As in fpc, an empty file is error 100. }
procedure ResetItems(var F: TypedFile; Size: Int64);
const
  ReadOnly = 0;
var
  Usual: Byte;
begin
  EnsureNamed(F);
  Usual := FileMode;
  FileMode := ReadOnly;
  ResetTyped(F, Size);
  FileMode := Usual;
  FileRec(F)._private[OwnByte] := 0;
  ReadTyped(F, ItemBuffer(F)^);
end;

procedure RewriteItems(var F: TypedFile; Size: Int64);
begin
  EnsureNamed(F);
  RewriteTyped(F, Size);
end;

procedure Get(var F: TypedFile);
var
  Count: Int64;
begin
  BlockRead(F, ItemBuffer(F)^, 1, Count);
  FileRec(F)._private[OwnByte] := Ord(Count = 0);
end;

procedure Put(var F: TypedFile);
begin
  WriteTyped(F, ItemBuffer(F)^);
end;

procedure ReadItem(var F: TypedFile; var Item);
begin
  Move(ItemBuffer(F)^, Item, FileRec(F).RecSize);
  Get(F);
end;

procedure Seek(var F: TypedFile; Position: Int64);
begin
  System.Seek(F, Position);
  Get(F);
end;

function FilePos(var F: TypedFile): Int64;
begin
  Result := System.FilePos(F) - 1;
end;
