{ What both kinds of list do by index. }

procedure CheckIndex(Index, Count: LongInt; Error: ExceptClass);
begin
  if (Index < 0) or (Index >= Count) then
    raise Error.CreateFmt('List index (%d) out of bounds', [Index]);
end;

type
  TComparison = function(A, B: LongInt): LongInt is nested;
  TExchange = procedure(A, B: LongInt) of object;

{ Heapsort: it needs only comparisons and exchanges by index, and no input makes it slow. }
procedure SortByIndex(Count: LongInt; Compare: TComparison; Exchange: TExchange);

  procedure Sink(Parent, Limit: LongInt);
  var
    Child: LongInt;
  begin
    while Parent < Limit div 2 do
    begin
      Child := 2 * Parent + 1;
      if (Child + 1 < Limit) and (Compare(Child, Child + 1) < 0) then
        Inc(Child);
      if Compare(Parent, Child) >= 0 then
        Exit;
      Exchange(Parent, Child);
      Parent := Child;
    end;
  end;

var
  Index: LongInt;
begin
  for Index := Count div 2 - 1 downto 0 do
    Sink(Index, Count);
  for Index := Count - 1 downto 1 do
  begin
    Exchange(0, Index);
    Sink(0, Index);
  end;
end;

procedure MoveByIndex(From, Target: LongInt; Exchange: TExchange);
var
  Index: LongInt;
begin
  for Index := From to Target - 1 do
    Exchange(Index, Index + 1);
  for Index := From downto Target + 1 do
    Exchange(Index, Index - 1);
end;
