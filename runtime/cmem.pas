{ In fpc this unit puts the C library's heap in the place of System's. Here the two are one, and these are its C names. }
unit CMem;
{$mode objfpc}

interface

const
  LibName = 'c';

function Malloc(Size: PtrUInt): Pointer; cdecl;
function CAlloc(ItemSize, Count: PtrUInt): Pointer; cdecl;
function ReAlloc(P: Pointer; Size: PtrUInt): Pointer; cdecl;
procedure Free(P: Pointer); cdecl;

implementation

function Malloc(Size: PtrUInt): Pointer; cdecl;
begin
  Result := GetMem(Size);
end;

function CAlloc(ItemSize, Count: PtrUInt): Pointer; cdecl;
begin
  if (Count <> 0) and (ItemSize > High(PtrUInt) div Count) then
    Exit(nil);
  Result := AllocMem(ItemSize * Count);
end;

function ReAlloc(P: Pointer; Size: PtrUInt): Pointer; cdecl;
begin
  Result := ReallocMem(P, Size);
end;

procedure Free(P: Pointer); cdecl;
begin
  FreeMem(P);
end;

end.
