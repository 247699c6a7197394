{ The searches of TArrayHelper that tell their outcome in one way. }

class function BinarySearch(constref Values: array of T; constref Item: T; out Outcome: TOutcome): Boolean; overload;
class function BinarySearch(constref Values: array of T; constref Item: T; out Outcome: TOutcome;
  const Comparer: IComparer<T>): Boolean; overload;
class function BinarySearch(constref Values: array of T; constref Item: T; out Outcome: TOutcome;
  const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean; overload;
