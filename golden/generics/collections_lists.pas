{ Generics.Defaults' comparers, and the lists, queues and stacks of Generics.Collections with their notifications. }
{$mode delphi}
uses SysUtils, Generics.Defaults, Generics.Collections;
type
  TListener = class
    procedure Hear(Sender: TObject; constref Item: Integer; Action: TCollectionNotification);
    destructor Destroy; override;
  end;
  TOrdering<T> = record
    class procedure Show(const A, B: T); static;
  end;
  TSmall = -5..5;
  TThree = record A, B, C: Byte end;
  TWords = array of Word;

procedure TListener.Hear(Sender: TObject; constref Item: Integer; Action: TCollectionNotification);
begin Write(Copy('+-^', Ord(Action) + 1, 1), Item, '/', TCustomList<Integer>(Sender).Count, ' ') end;
destructor TListener.Destroy;
begin Write('~ ') end;
class procedure TOrdering<T>.Show(const A, B: T);
begin Write(TComparer<T>.Default.Compare(A, B), ' ', TEqualityComparer<T>.Default.Equals(A, B), ' ') end;
function ByTens(constref A, B: Integer): Integer;
begin Result := A div 10 - B div 10 end;
procedure Show(Items: TEnumerable<Integer>);
var Item: Integer;
begin
  Write(':');
  for Item in Items do Write(' ', Item);
  WriteLn;
end;
procedure ShowError;
begin WriteLn(ExceptObject.ClassName, ': ', Exception(ExceptObject).Message) end;

const Low3: TThree = (A: 1; B: 2; C: 9); High3: TThree = (A: 1; B: 7; C: 0);
var
  Listener: TListener; List: TList<Integer>; Sorted: TSortedList<Integer>; Queue: TQueue<Integer>; Stack: TStack<Integer>;
  Owner: TObjectList<TListener>; Caseless: IComparer<string>; Values: TArray<Integer>; Found: TBinarySearchResult;
  I: Integer; At: SizeInt;
begin
  TOrdering<TSmall>.Show(-3, 4); TOrdering<QWord>.Show(High(QWord), 1); TOrdering<Double>.Show(-1.5, -2);
  TOrdering<Currency>.Show(-1, 0.5); TOrdering<string>.Show('ab', 'abc'); TOrdering<ShortString>.Show('b', 'abc');
  TOrdering<TThree>.Show(Low3, High3); TOrdering<TWords>.Show([1, 2], [1, 2]);
  Caseless := TIStringComparer.Ordinal; I := 5;
  WriteLn(Caseless.Compare('abc', 'ABC'), ' ', BobJenkinsHash(I, 4, 1), ' ', BobJenkinsHash(PChar('a text of over twelve bytes')^, 27, 0));

  Listener := TListener.Create;
  List := TList<Integer>.Create(TComparer<Integer>.Construct(ByTens));
  List.AddRange([31, 12, 55, 13, 34, 11, 90, 36, 10]); List.Sort; Show(List);
  Write(List.BinarySearch(38, At), At, List.IndexOf(39), List.LastIndexOf(39), List.Capacity, ' ');
  List.OnNotify := Listener.Hear;
  List.InsertRange(1, [7, 8]); List[0] := 6; List.Remove(99); List.ExtractIndex(3); List.DeleteRange(4, 3);
  List.Move(0, 3); List.Reverse; List.Count := 4; Show(List);
  try List.Delete(4) except ShowError end;
  Values := List.ToArray; TArrayHelper<Integer>.Sort(Values);
  WriteLn(TArrayHelper<Integer>.BinarySearch(Values, 20, Found), Found.CandidateIndex, Found.CompareResult);

  Sorted := TSortedList<Integer>.Create(List); Sorted.AddRange([20, 6, 99]); Show(Sorted);
  try Sorted.Insert(0, 1) except ShowError end;
  Queue := TQueue<Integer>.Create(Sorted);
  for I := 1 to 12 do Queue.Enqueue(Queue.Dequeue + 1);
  Queue.OnNotify := Listener.Hear; Queue.Extract; Show(Queue);
  Stack := TStack<Integer>.Create(Queue); Stack.OnNotify := Listener.Hear; Stack.Push(Stack.Pop + Queue.Peek); Show(Stack);
  List.Free; Sorted.Free; Queue.Free; Stack.Clear;
  try Stack.Peek except ShowError end;
  Stack.Free;

  Owner := TObjectList<TListener>.Create; Owner.AddRange([Listener, TListener.Create, TListener.Create]);
  Owner.Extract(Listener); Write('kept '); Owner.Free; Listener.Free; WriteLn;
end.
