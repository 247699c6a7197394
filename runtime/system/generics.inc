{ The generic types that every program has. }

type
  generic TArray<T> = array of T;

  generic IEnumerator<T> = interface
    function GetCurrent: T;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: T read GetCurrent;
  end;

  generic IEnumerable<T> = interface
    function GetEnumerator: specialize IEnumerator<T>;
  end;
