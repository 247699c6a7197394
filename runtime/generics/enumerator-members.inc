{ How a list, a queue or a stack is enumerated. }

public
  type TEnumerator = TCustomListEnumerator<T>;
public
  function GetEnumerator: TEnumerator; reintroduce;
