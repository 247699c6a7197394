{ TStrings: how any list of strings changes, given its abstract methods. Each calls the virtual methods that fpc's does. }

constructor TStrings.Create;
begin
  FDelimiter := ',';
  FQuoteChar := '"';
  FNameValueSeparator := '=';
  FLineBreak := LineEnding;
end;

procedure TStrings.Error(const Message: string; Data: LongInt);
begin
  raise EStringListError.CreateFmt(Message, [Data]);
end;

function TStrings.GetUpdateCount: LongInt;
begin
  Result := FUpdateCount;
end;

procedure TStrings.SetUpdateState(IsUpdating: Boolean);
begin
end;

procedure TStrings.BeginUpdate;
begin
  if FUpdateCount = 0 then
    SetUpdateState(True);
  Inc(FUpdateCount);
end;

procedure TStrings.EndUpdate;
begin
  if FUpdateCount > 0 then
    Dec(FUpdateCount);
  if FUpdateCount = 0 then
    SetUpdateState(False);
end;

{ Unless a descendant says otherwise, a list has no spare room and keeps no objects. }

function TStrings.GetCapacity: LongInt;
begin
  Result := Count;
end;

procedure TStrings.SetCapacity(NewCapacity: LongInt);
begin
end;

function TStrings.GetObject(Index: LongInt): TObject;
begin
  Result := nil;
end;

procedure TStrings.PutObject(Index: LongInt; Item: TObject);
begin
end;

procedure TStrings.Put(Index: LongInt; const S: string);
var
  Item: TObject;
begin
  Item := Objects[Index];
  Delete(Index);
  InsertObject(Index, S, Item);
end;

function TStrings.Add(const S: string): LongInt;
begin
  Result := Count;
  Insert(Result, S);
end;

function TStrings.Add(const Template: string; const Args: array of const): LongInt;
begin
  Result := Add(Format(Template, Args));
end;

function TStrings.AddObject(const S: string; Item: TObject): LongInt;
begin
  Result := Add(S);
  Objects[Result] := Item;
end;

function TStrings.AddObject(const Template: string; Args: array of const; Item: TObject): LongInt;
begin
  Result := AddObject(Format(Template, Args), Item);
end;

procedure TStrings.Append(const S: string);
begin
  Add(S);
end;

procedure TStrings.InsertObject(Index: LongInt; const S: string; Item: TObject);
begin
  Insert(Index, S);
  Objects[Index] := Item;
end;

procedure TStrings.MakeRoom(Added: LongInt; ClearFirst: Boolean);
begin
  if ClearFirst then
    Clear;
  if Count + Added > Capacity then
    Capacity := Count + Added;
end;

procedure TStrings.AddStrings(Source: TStrings; ClearFirst: Boolean);
var
  Index: LongInt;
begin
  BeginUpdate;
  try
    MakeRoom(Source.Count, ClearFirst);
    for Index := 0 to Source.Count - 1 do
      AddObject(Source[Index], Source.Objects[Index]);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.AddStrings(const Source: array of string; ClearFirst: Boolean);
var
  S: string;
begin
  BeginUpdate;
  try
    MakeRoom(Length(Source), ClearFirst);
    for S in Source do
      Add(S);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.AddStrings(Source: TStrings);
begin
  AddStrings(Source, False);
end;

procedure TStrings.AddStrings(const Source: array of string);
begin
  AddStrings(Source, False);
end;

procedure TStrings.SetStrings(Source: TStrings);
begin
  AddStrings(Source, True);
end;

procedure TStrings.SetStrings(Source: array of string);
begin
  AddStrings(Source, True);
end;

procedure TStrings.Assign(Source: TPersistent);
var
  Other: TStrings;
begin
  if Source = nil then
    raise EConvertError.CreateFmt('Cannot assign a Nil to a %s.', [ClassName]);
  if not (Source is TStrings) then
    raise EConvertError.CreateFmt('Cannot assign a %s to a %s.', [Source.ClassName, ClassName]);
  Other := TStrings(Source);
  BeginUpdate;
  try
    Clear;
    FDelimiter := Other.FDelimiter;
    FQuoteChar := Other.FQuoteChar;
    FStrictDelimiter := Other.FStrictDelimiter;
    FNameValueSeparator := Other.FNameValueSeparator;
    FLineBreak := Other.FLineBreak;
    FSkipLastLineBreak := Other.FSkipLastLineBreak;
    AddStrings(Other);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.Exchange(A, B: LongInt);
var
  Item: TObject;
  S: string;
begin
  BeginUpdate;
  try
    Item := Objects[A];
    S := Strings[A];
    Objects[A] := Objects[B];
    Strings[A] := Strings[B];
    Objects[B] := Item;
    Strings[B] := S;
  finally
    EndUpdate;
  end;
end;

{ The object is taken off first, or a list that owns it would free it. }
procedure TStrings.Move(From, Target: LongInt);
var
  Item: TObject;
  S: string;
begin
  BeginUpdate;
  try
    Item := Objects[From];
    S := Strings[From];
    Objects[From] := nil;
    Delete(From);
    InsertObject(Target, S, Item);
  finally
    EndUpdate;
  end;
end;

function TStrings.Pop: string;
begin
  if Count = 0 then
    Exit('');
  Result := Strings[Count - 1];
  Delete(Count - 1);
end;

function TStrings.Shift: string;
begin
  if Count = 0 then
    Exit('');
  Result := Strings[0];
  Delete(0);
end;
