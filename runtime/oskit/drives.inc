{ Drives, and the room on them. }

{ When the numbers run out, they are used again. }
function AddDrive(var Drives: TDrives; const Path: AnsiString): Byte;
begin
  Result := Low(Drives.Added) + Drives.Count mod Length(Drives.Added);
  Inc(Drives.Count);
  ReallocMem(Pointer(Drives.Added[Result]), Length(Path) + 1);
  Move(PChar(Path)^, Drives.Added[Result]^, Length(Path) + 1);
end;

function DriveSpace(const Drives: TDrives; Drive: Byte; OnlyFree: Boolean): Int64;
const
  Fixed: array[0..3] of PChar = ('.', '/fd0/.', '/fd1/.', '/.');
var
  Path: PChar;
  Facts: record
    Kind, BlockSize, Blocks, Free, Available: Int64;
    Rest: array[1..10] of Int64;
  end;
begin
  Path := nil;
  if Drive <= High(Fixed) then
    Path := Fixed[Drive]
  else if Drive <= High(Drives.Added) then
    Path := Drives.Added[Drive];
  if (Path = nil) or (Checked(Syscall(SysFileSystem, PtrInt(Path), PtrInt(@Facts))) < 0) then
    Result := -1
  else if OnlyFree then
    Result := Facts.Available * Facts.BlockSize
  else
    Result := Facts.Blocks * Facts.BlockSize;
end;
