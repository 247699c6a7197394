{ What the two string builders share, and then each of them. }

const
  DefaultBuilderCapacity = 64;

procedure CheckIndex(IsValid: Boolean; Index: Int64);
begin
  if not IsValid then
    raise ERangeError.Create('List index (' + IntToStr(Index) + ') out of bounds');
end;

procedure CheckRange(Index, Count: LongInt; Size: SizeInt);
begin
  CheckIndex((Index >= 0) and (Int64(Index) + Count <= Size), Index);
end;

procedure CheckNotNegative(Value: LongInt; const Name: AnsiString);
begin
  if Value < 0 then
    raise ERangeError.Create('Parameter "' + Name + '" cannot be negative.');
end;

{ Doubles, so that appending takes constant time on average. }
function GrownCapacity(Capacity, Needed, Limit: Int64): LongInt;
begin
  Capacity := Capacity + Ord(Capacity = 0);
  while Capacity < Needed do
    Capacity := 2 * Capacity;
  if Capacity > Limit then
    Capacity := Limit;
  Result := Capacity;
end;

{$I builder-narrow.inc}
{$I builder.inc}
{$I builder-overloads.inc}
{$I builder-wide.inc}
{$I builder.inc}
{$I builder-overloads.inc}
