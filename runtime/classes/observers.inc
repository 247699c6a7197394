{ The observers of a TList or a TPersistent, kept as handles of IFPObserver. The last to come is the first to hear. }

function HandleOfObserver(Observer: TObject): Pointer;
begin
  if not Observer.GetInterface(SGuidObserver, Result) then
    raise EObserver.CreateFmt(SErrNotObserver, [Observer.ClassName]);
end;

procedure AttachObserver(var Observers: TPointerDynArray; Observer: TObject);
begin
  Insert(HandleOfObserver(Observer), Observers, Length(Observers));
end;

procedure DetachObserver(var Observers: TPointerDynArray; Observer: TObject);
var
  Handle: Pointer;
  Index: LongInt;
begin
  Handle := HandleOfObserver(Observer);
  for Index := 0 to High(Observers) do
    if Observers[Index] = Handle then
    begin
      Delete(Observers, Index, 1);
      Exit;
    end;
end;

{ One that hears may detach itself, or others. }
procedure NotifyObservers(var Observers: TPointerDynArray; Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
var
  Index: LongInt;
begin
  for Index := High(Observers) downto 0 do
    if Index < Length(Observers) then
      IFPObserver(Observers[Index]).FPOObservedChanged(Sender, Operation, Data);
end;
