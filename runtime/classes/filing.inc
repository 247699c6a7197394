{ What streams, components and lists of strings do with readers and writers. }

function TStream.ReadComponent(Instance: TComponent): TComponent;
var
  Reader: TReader;
begin
  Reader := TReader.Create(Self, PageSize);
  try
    Result := Reader.ReadRootComponent(Instance);
  finally
    Reader.Free;
  end;
end;

procedure TStream.WriteDescendent(Instance, Ancestor: TComponent);
var
  Writer: TWriter;
begin
  Writer := TWriter.Create(Self, PageSize);
  try
    Writer.WriteDescendent(Instance, Ancestor);
    Writer.FlushBuffer;
  finally
    Writer.Free;
  end;
end;

procedure TStream.WriteComponent(Instance: TComponent);
begin
  WriteDescendent(Instance, nil);
end;

{ A resource of 16-bit Windows: its kind, its name, flags, and the size of what follows. }

const
  RawDataResource = #$FF#$0A#$00;
  ResourceFlags = $1030;

procedure TStream.WriteResourceHeader(const Name: string; var FixupInfo: LongInt);
var
  Start: string;
begin
  Start := RawDataResource + Name + #0;
  WriteBuffer(Pointer(Start)^, Length(Start));
  WriteWord(ResourceFlags);
  WriteDWord(0);
  FixupInfo := Narrowed(Position);
end;

procedure TStream.FixupResourceHeader(FixupInfo: LongInt);
var
  Stop: Int64;
begin
  Stop := Position;
  Position := FixupInfo - SizeOf(LongWord);
  WriteDWord(Stop - FixupInfo);
  Position := Stop;
end;

procedure TStream.ReadResHeader;
begin
  if CompareStr(ReadText(Self, Length(RawDataResource)), RawDataResource) <> 0 then
    raise EInvalidImage.Create(SInvalidImage);
  while ReadByte <> 0 do;
  if ReadWord <> ResourceFlags then
    raise EInvalidImage.Create(SInvalidImage);
  ReadDWord;
end;

function TStream.ReadComponentRes(Instance: TComponent): TComponent;
begin
  ReadResHeader;
  Result := ReadComponent(Instance);
end;

procedure TStream.WriteDescendentRes(const Name: string; Instance, Ancestor: TComponent);
var
  FixupInfo: LongInt;
begin
  WriteResourceHeader(Name, FixupInfo);
  WriteDescendent(Instance, Ancestor);
  FixupResourceHeader(FixupInfo);
end;

procedure TStream.WriteComponentRes(const Name: string; Instance: TComponent);
begin
  WriteDescendentRes(Name, Instance, nil);
end;

function ReadComponentResFile(const Path: string; Instance: TComponent): TComponent;
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(Path, fmOpenRead or fmShareDenyWrite);
  try
    Result := Stream.ReadComponentRes(Instance);
  finally
    Stream.Free;
  end;
end;

procedure WriteComponentResFile(const Path: string; Instance: TComponent);
var
  Stream: TStream;
begin
  Stream := TFileStream.Create(Path, fmCreate);
  try
    Stream.WriteComponentRes(Instance.ClassName, Instance);
  finally
    Stream.Free;
  end;
end;

procedure TComponent.ReadState(Reader: TReader);
begin
  Reader.ReadData(Self);
end;

procedure TComponent.WriteState(Writer: TWriter);
begin
  Writer.WriteContents(Self);
end;

{ The halves of DesignInfo are where a designer shows the component. }
procedure TComponent.DefineProperties(Filer: TFiler);
var
  Usual: LongRec;
begin
  Usual := Default(LongRec);
  if Filer.Ancestor is TComponent then
    Usual := LongRec(TComponent(Filer.Ancestor).FDesignInfo);
  Filer.DefineProperty('Left', @ReadLeft, @WriteLeft, LongRec(FDesignInfo).Lo <> Usual.Lo);
  Filer.DefineProperty('Top', @ReadTop, @WriteTop, LongRec(FDesignInfo).Hi <> Usual.Hi);
end;

procedure TComponent.ReadLeft(Reader: TReader);
begin
  LongRec(FDesignInfo).Lo := Reader.ReadInteger;
end;

procedure TComponent.ReadTop(Reader: TReader);
begin
  LongRec(FDesignInfo).Hi := Reader.ReadInteger;
end;

procedure TComponent.WriteLeft(Writer: TWriter);
begin
  Writer.WriteInteger(LongRec(FDesignInfo).Lo);
end;

procedure TComponent.WriteTop(Writer: TWriter);
begin
  Writer.WriteInteger(LongRec(FDesignInfo).Hi);
end;

procedure TStrings.DefineProperties(Filer: TFiler);
var
  HasData: Boolean;
begin
  if Filer.Ancestor = nil then
    HasData := Count > 0
  else
    HasData := not Equals(Filer.Ancestor);
  Filer.DefineProperty('Strings', @ReadStrings, @WriteStrings, HasData);
end;

procedure TStrings.ReadStrings(Reader: TReader);
begin
  Reader.ReadLines(Self);
end;

procedure TStrings.WriteStrings(Writer: TWriter);
var
  Index: LongInt;
begin
  Writer.WriteListBegin;
  for Index := 0 to Count - 1 do
    Writer.WriteString(Strings[Index]);
  Writer.WriteListEnd;
end;
