{ The members by which a descendant of TList takes and gives TSomeItem in place of a pointer. }

protected
  function GetSome(Index: LongInt): TSomeItem;
  procedure SetSome(Index: LongInt; Item: TSomeItem);
public
  function Add(Item: TSomeItem): LongInt;
  procedure Insert(Index: LongInt; Item: TSomeItem);
  function Remove(Item: TSomeItem): LongInt;
  function Extract(Item: TSomeItem): TSomeItem;
  function IndexOf(Item: TSomeItem): LongInt;
  function First: TSomeItem;
  function Last: TSomeItem;
  property Items[Index: LongInt]: TSomeItem read GetSome write SetSome; default;
