{ The members by which a list, a queue or a stack frees the objects that leave it, unless they are extracted. }

private
  FOwnsObjects: Boolean;
protected
  procedure Notify(constref Value: T; Action: TCollectionNotification); override;
public
  constructor Create(Owns: Boolean = True); overload;
  constructor Create(Collection: TEnumerable<T>; Owns: Boolean = True); overload;
  property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
