{ THandleStream and TFileStream. A read or write that fails moves no bytes, and leaves its cause for GetLastOSError. }

constructor THandleStream.Create(OpenHandle: THandle);
begin
  FHandle := OpenHandle;
end;

function THandleStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Result := FileRead(FHandle, Buffer, Count);
  if Result < 0 then
    Result := 0;
end;

function THandleStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  Result := FileWrite(FHandle, Buffer, Count);
  if Result < 0 then
    Result := 0;
end;

function THandleStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Result := FileSeek(FHandle, Offset, Ord(Origin));
end;

procedure THandleStream.SetSize(NewSize: LongInt);
begin
  SetSize(Int64(NewSize));
end;

procedure THandleStream.SetSize(const NewSize: Int64);
begin
  Seek(NewSize, soBeginning);
  if not FileTruncate(FHandle, NewSize) then
    raise EInOutError.Create(SStreamSetSize);
end;

constructor TFileStream.Create(const Path: string; Mode: Word);
const
  AnyoneMayReadAndWrite = &666;
begin
  Create(Path, Mode, AnyoneMayReadAndWrite);
end;

constructor TFileStream.Create(const Path: string; Mode: Word; Rights: LongWord);
const
  IsFolderError = 21;
var
  IsNew: Boolean;
begin
  FFileName := Path;
  IsNew := Mode and fmCreate <> 0;
  if IsNew then
    { WASI has neither rights nor locks. }
    FHandle := FileCreate(Path {$ifdef LINUX}, Mode, Rights {$endif})
  else
    FHandle := FileOpen(Path, Mode);
  FIsOpen := FHandle <> feInvalidHandle;
  if FIsOpen then
    Exit;
  if IsNew then
    raise EFCreateError.CreateFmt(SFCreateErrorEx, [Path, SysErrorMessage(GetLastOSError)]);
  if DirectoryExists(Path) then
    SetOsError(IsFolderError);
  raise EFOpenError.CreateFmt(SFOpenErrorEx, [Path, SysErrorMessage(GetLastOSError)]);
end;

destructor TFileStream.Destroy;
begin
  if FIsOpen then
    FileClose(FHandle);
  inherited Destroy;
end;
