{ Objects that are parts of another, and live as long as it does. }

constructor TAggregatedObject.Create(const AController: IUnknown);
begin
  FController := Pointer(AController);
end;

function TAggregatedObject.GetController: IUnknown;
begin
  Result := IUnknown(FController);
end;

function TAggregatedObject.QueryInterface(constref Guid: TGuid; out Handle): HResult; cdecl;
begin
  Result := IUnknown(FController).QueryInterface(Guid, Handle);
end;

function TAggregatedObject._AddRef: LongInt; cdecl;
begin
  Result := IUnknown(FController)._AddRef;
end;

function TAggregatedObject._Release: LongInt; cdecl;
begin
  Result := IUnknown(FController)._Release;
end;

function TContainedObject.QueryInterface(constref Guid: TGuid; out Handle): HResult; cdecl;
begin
  Result := E_NoInterface;
  if GetInterface(Guid, Handle) then
    Result := S_OK;
end;
