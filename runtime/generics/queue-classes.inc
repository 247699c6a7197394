{ The declarations of the queues and stacks. }

type
  TQueue<T> = class(TCustomList<T>)
  private
    procedure SlideDown;
  protected
    procedure SetCapacity(Wanted: SizeInt); override;
    function DoRemove(Index: SizeInt; Action: TCollectionNotification): T; override;
    {$I enumerator-members.inc}
    constructor Create(Collection: TEnumerable<T>); overload;
    destructor Destroy; override;
    procedure Enqueue(constref Value: T);
    function Dequeue: T;
    function Extract: T;
    function Peek: T;
    procedure Clear;
  end;

  TObjectQueue<T: class> = class(TQueue<T>)
    {$I owner-members.inc}
    procedure Dequeue;
  end;

  TStack<T> = class(TCustomList<T>)
  protected
    procedure SetCapacity(Wanted: SizeInt); override;
    {$I enumerator-members.inc}
    constructor Create(Collection: TEnumerable<T>); overload;
    destructor Destroy; override;
    procedure Push(constref Value: T);
    function Pop: T;
    function Extract: T;
    function Peek: T;
    procedure Clear;
  end;

  TObjectStack<T: class> = class(TStack<T>)
    {$I owner-members.inc}
    function Pop: T;
  end;
