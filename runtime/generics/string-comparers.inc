{ The comparers of strings. Ordinal gives an instance that all share. }

function TSingletonImplementation.QueryInterface(constref IID: TGuid; out Obj): HResult;
begin
  Result := E_NOINTERFACE;
  if GetInterface(IID, Obj) then
    Result := S_OK;
end;

function TSingletonImplementation._AddRef: LongInt;
begin
  Result := -1;
end;

function TSingletonImplementation._Release: LongInt;
begin
  Result := -1;
end;

class destructor TGStringComparer<T>.Destroy;
begin
  FreeAndNil(FOrdinal);
end;

class function TGStringComparer<T>.Ordinal: TCustomComparer<T>;
begin
  if FOrdinal = nil then
    FOrdinal := TGStringComparer<T>.Create;
  Result := TCustomComparer<T>(FOrdinal);
end;

function TGStringComparer<T>.Compare(constref Left, Right: T): LongInt;
begin
  if Left = Right then
    Result := 0
  else if Left < Right then
    Result := -1
  else
    Result := 1;
end;

function TGStringComparer<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := Compare(Left, Right) = 0;
end;

function TGStringComparer<T>.GetHashCode(constref Value: T): LongWord;
begin
  Result := 0;
  if Value <> '' then
    Result := Crc32c(@Value[1], Length(Value) * SizeOf(Value[1]));
end;

class destructor TGIStringComparer<T>.Destroy;
begin
  FreeAndNil(FCaseless);
end;

class function TGIStringComparer<T>.Ordinal: TCustomComparer<T>;
begin
  if FCaseless = nil then
    FCaseless := TGIStringComparer<T>.Create;
  Result := TCustomComparer<T>(FCaseless);
end;

function TGIStringComparer<T>.Compare(constref Left, Right: T): LongInt;
begin
  Result := inherited Compare(Folded(Left), Folded(Right));
end;

function TGIStringComparer<T>.GetHashCode(constref Value: T): LongWord;
begin
  Result := inherited GetHashCode(Folded(Value));
end;

class function TGIStringComparer<T>.Folded(const Value: T): T;
begin
  if SizeOf(Value[1]) = 1 then
    Result := AnsiLowerCase(Value)
  else
    Result := UnicodeLowerCase(Value);
end;
