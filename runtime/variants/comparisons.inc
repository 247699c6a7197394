{ The order of Variants: Unassigned, then Null, then the values. }

function OrderOf(IsLess, IsEqual: Boolean): TVariantRelationship;
begin
  if IsEqual then
    Result := vrEqual
  else if IsLess then
    Result := vrLessThan
  else
    Result := vrGreaterThan;
end;

function OrderOfWholes(X, Y: Int64): TVariantRelationship;
begin
  Result := OrderOf(X < Y, X = Y);
end;

function OrderOfReals(X, Y: Extended): TVariantRelationship;
begin
  Result := OrderOf(X < Y, X = Y);
end;

function OrderOfTexts(const X, Y: UnicodeString): TVariantRelationship;
begin
  Result := OrderOf(X < Y, X = Y);
end;

{ 0 for Unassigned, 1 for Null, and 2 for any value. }
function Presence(const V: Variant): LongInt;
begin
  Result := Min(HeldType(V), varNull + 1);
end;

function OrderWithNull(Relation: TVarOp; const Left, Right: Variant): TVariantRelationship;
var
  Rule: TNullCompareRule;
begin
  Rule := NullMagnitudeRule;
  if Relation in [opCmpEq, opCmpNe] then
    Rule := NullEqualityRule;
  case Rule of
    ncrError: VarInvalidNullOp;
    ncrStrict: Result := vrNotEqual;
    ncrLoose: Result := OrderOfWholes(Presence(Left), Presence(Right));
  end;
end;

function Order(Relation: TVarOp; const Left, Right: Variant): TVariantRelationship;
var
  Domain: TDomain;
begin
  Domain := CommonDomain(Left, Right);
  if (DomainOf(Left) = Nulls) or (DomainOf(Right) = Nulls) then
    Exit(OrderWithNull(Relation, Left, Right));
  { Beside a text, a Boolean is its name. }
  if (Domain = Booleans) and (VarIsStr(Left) or VarIsStr(Right)) then
    Domain := Strings;
  case Domain of
    Booleans: Result := OrderOfWholes(Ord(VariantToBoolean(Left)), Ord(VariantToBoolean(Right)));
    Integers, Int64s: Result := OrderOfWholes(VariantToInt64(Left), VariantToInt64(Right));
    Strings: Result := OrderOfWholes(OrderAcrossPages(Pointer(VariantToString(Left)), Pointer(VariantToString(Right))), 0);
    WideStrings: Result := OrderOfTexts(VariantToOleStr(Left), VariantToOleStr(Right));
    Reals: Result := OrderOfReals(VariantToDouble(Left), VariantToDouble(Right));
    Amounts: Result := OrderOfReals(VariantToCurrency(Left), VariantToCurrency(Right));
    Dates: Result := OrderOfReals(VariantToDate(Left), VariantToDate(Right));
    Empties: Result := OrderOfWholes(Presence(Left), Presence(Right));
    Others: VarInvalidOp(VarType(Left), VarType(Right), Relation);
  end;
end;

function VariantCompare(Relation: TVarOp; constref Left, Right: Variant): Boolean;
const
  Satisfying: array[opCmpEq..opCmpGe] of set of TVariantRelationship = ([vrEqual], [vrLessThan..vrNotEqual],
    [vrLessThan], [vrLessThan, vrEqual], [vrGreaterThan], [vrGreaterThan, vrEqual]);
begin
  Result := Order(Relation, Left, Right) in Satisfying[Relation];
end;

function VarCompareValue(const A, B: Variant): TVariantRelationship;
begin
  if not (DomainOf(A) in [Nulls, Empties]) and not (DomainOf(B) in [Nulls, Empties]) then
    Result := Order(opCmpEq, A, B)
  else if DomainOf(A) = DomainOf(B) then
    Result := vrEqual
  else
    Result := vrNotEqual;
end;

function VarSameValue(const A, B: Variant): Boolean;
begin
  Result := VarCompareValue(A, B) = vrEqual;
end;

function VarInRange(const AValue, AMin, AMax: Variant): Boolean;
begin
  Result := VariantCompare(opCmpGe, AValue, AMin) and VariantCompare(opCmpLe, AValue, AMax);
end;

function VarEnsureRange(const AValue, AMin, AMax: Variant): Variant;
begin
  if VariantCompare(opCmpGt, AValue, AMax) then
    Result := AMax
  else if VariantCompare(opCmpLt, AValue, AMin) then
    Result := AMin
  else
    Result := AValue;
end;
