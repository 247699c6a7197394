{ The operators. The operands' types decide in which domain an operation is done, and both are converted to it. }

type
  { Of two operands, the later domain mostly wins. }
  TDomain = (Booleans, Integers, Int64s, Strings, WideStrings, Reals, Amounts, Dates, Nulls, Empties, Others);

function DomainOf(const V: Variant): TDomain;
begin
  case HeldType(V) of
    varEmpty: Result := Empties;
    varNull: Result := Nulls;
    varBoolean: Result := Booleans;
    varShortInt, varByte, varSmallInt, varWord, varInteger: Result := Integers;
    varLongWord, varInt64, varQWord: Result := Int64s;
    varSingle, varDouble: Result := Reals;
    varCurrency: Result := Amounts;
    varDate: Result := Dates;
    varString: Result := Strings;
    varOleStr, varUString: Result := WideStrings;
  else
    Result := Others;
  end;
end;

function CommonDomain(const Left, Right: Variant): TDomain;
var
  Lesser: TDomain;
begin
  Lesser := DomainOf(Left);
  Result := DomainOf(Right);
  if (Lesser = Integers) and (Result = Booleans) then
    Exit;
  if Lesser > Result then
  begin
    Result := Lesser;
    Lesser := DomainOf(Right);
  end;
  if Result in [Strings, WideStrings] then
    case Lesser of
      Booleans: Result := Booleans;
      Integers, Int64s: Result := Reals;
    end;
end;

function OfReals(Operation: TVarOp; const Left, Right: Variant): Variant;
var
  X, Y: Double;
begin
  X := VariantToDouble(Left);
  Y := VariantToDouble(Right);
  case Operation of
    opAdd: X := X + Y;
    opSubtract: X := X - Y;
    opMultiply: X := X * Y;
    opDivide: X := X / Y;
    opPower: X := Power(X, Y);
  end;
  Result := VariantOfReal(X, varDouble);
end;

{ Whether the sum, difference or product has wrapped round. }
function HasWrapped(Operation: TVarOp; X, Y, Outcome: Int64): Boolean;
begin
  case Operation of
    opAdd: Result := (X xor Outcome) and (Y xor Outcome) < 0;
    opSubtract: Result := (X xor Y) and (X xor Outcome) < 0;
    opMultiply: Result := ((X = -1) and (Y = Low(Int64))) or ((X <> 0) and (X <> -1) and (Outcome div X <> Y));
  else
    Result := False;
  end;
end;

{ An Integer that overflows becomes an Int64, and an Int64 a Double. }
function OfWholes(Operation: TVarOp; const Left, Right: Variant; Domain: TDomain): Variant;
var
  X, Y, N: Int64;
  Is32Bits: Boolean;
begin
  X := VariantToInt64(Left);
  Y := VariantToInt64(Right);
  Is32Bits := Domain in [Booleans, Integers];
  case Operation of
    opAdd: N := X + Y;
    opSubtract: N := X - Y;
    opMultiply: N := X * Y;
    opIntDivide: N := X div Y;
    opModulus: N := X mod Y;
    opShiftLeft: N := X shl (Y and IfThen(Is32Bits, 31, 63));
    opShiftRight: N := IfThen(Is32Bits, Int64(LongWord(X) shr (Y and 31)), X shr (Y and 63));
    opAnd: N := X and Y;
    opOr: N := X or Y;
    opXor: N := X xor Y;
    opPower: N := Round(Power(X, Y));
  end;
  if HasWrapped(Operation, X, Y, N) then
    Result := OfReals(Operation, Left, Right)
  else if Domain = Int64s then
    Result := VariantOfBits(N, varInt64)
  else if Is32Bits and (Operation in [opIntDivide..opXor]) then
    Result := VariantOfBits(N, varInteger)
  else
    Result := NarrowestVariant(N);
end;

function OfAmounts(Operation: TVarOp; const Left, Right: Variant): Variant;
var
  X, Y: Currency;
begin
  X := VariantToCurrency(Left);
  Y := VariantToCurrency(Right);
  case Operation of
    opAdd: X := X + Y;
    opSubtract: X := X - Y;
    opMultiply: X := X * Y;
    opDivide: X := X / Y;
    opPower: X := Power(X, Y);
  end;
  Result := VariantOfCurrency(X);
end;

{ The difference of two dates is a number of days. }
function OfDates(Operation: TVarOp; const Left, Right: Variant): Variant;
var
  X, Y: TDateTime;
begin
  X := VariantToDate(Left);
  Y := VariantToDate(Right);
  if Operation = opAdd then
    Result := VariantOfReal(X + Y, varDate)
  else
    Result := VariantOfReal(X - Y, IfThen(DomainOf(Left) = DomainOf(Right), varDouble, varDate));
end;

function OfBooleans(Operation: TVarOp; const Left, Right: Variant): Variant;
var
  X, Y: Boolean;
begin
  X := VariantToBoolean(Left);
  Y := VariantToBoolean(Right);
  case Operation of
    opAnd: Result := VariantOfBoolean(X and Y);
    opOr: Result := VariantOfBoolean(X or Y);
    opXor: Result := VariantOfBoolean(X xor Y);
  end;
end;

function Joined(const Left, Right: Variant; Domain: TDomain): Variant;
begin
  if Domain = Strings then
    Result := VariantOfString(InSystemPage(VariantToString(Left)) + InSystemPage(VariantToString(Right)))
  else
    Result := VariantOfOleStr(VariantToOleStr(Left) + VariantToOleStr(Right));
end;

{ Null is an unknown value, so the result is Null unless the other operand settles it. }
function WithNull(Operation: TVarOp; const Left, Right: Variant): Variant;
begin
  if not (Operation in [opAnd, opOr]) then
    Result := Null
  else if (DomainOf(Left) <> Nulls) and (VariantToBoolean(Left) = (Operation = opOr)) then
    Result := Left
  else if (DomainOf(Right) <> Nulls) and (VariantToBoolean(Right) = (Operation = opOr)) then
    Result := Right
  else
    Result := Null;
end;

function VariantBinary(Operation: TVarOp; constref Left, Right: Variant): Variant;
var
  Domain: TDomain;
begin
  Domain := CommonDomain(Left, Right);
  if (Domain = Others) or ((Domain = Booleans) and (Operation = opDivide)) then
    VarInvalidOp(VarType(Left), VarType(Right), Operation);
  if (Domain = Empties) and (Operation in [opDivide..opModulus]) then
    Error(reDivByZero);
  if Domain = Empties then
    Result := Unassigned
  else if Domain = Nulls then
    Result := WithNull(Operation, Left, Right)
  else if (Domain = Booleans) and (Operation in [opAnd..opXor]) then
    Result := OfBooleans(Operation, Left, Right)
  else if (Operation in [opIntDivide..opXor]) or ((Domain in [Integers, Int64s]) and (Operation <> opDivide)) or
    ((Domain in [Reals, Dates]) and (Operation = opPower)) then
    Result := OfWholes(Operation, Left, Right, Domain)
  else if (Domain in [Strings, WideStrings]) and (Operation = opAdd) then
    Result := Joined(Left, Right, Domain)
  else if (Domain = Dates) and (Operation in [opAdd, opSubtract]) then
    Result := OfDates(Operation, Left, Right)
  else if (Domain = Amounts) and ((Operation <> opDivide) or (DomainOf(Left) = Amounts)) then
    Result := OfAmounts(Operation, Left, Right)
  else
    Result := OfReals(Operation, Left, Right);
end;

{ An unsigned type gives way to a signed one that holds the value. }
function Negated(const D: TVarData): Variant;
begin
  case D.VType of
    varShortInt, varSmallInt, varInteger, varInt64: Result := VariantOfBits(-WholeIn(D), D.VType);
    varEmpty, varByte: Result := VariantOfBits(-WholeIn(D), varSmallInt);
    varBoolean: Result := VariantOfBits(WholeIn(D), varSmallInt);
    varWord: Result := VariantOfBits(-WholeIn(D), varInteger);
    varLongWord: Result := VariantOfBits(-WholeIn(D), IfThen(D.VLongWord > High(LongInt), varInt64, varInteger));
    varQWord:
      if WholeIn(D) < 0 then
        VarRangeCheckError(varQWord, varInt64)
      else
        Result := VariantOfBits(-WholeIn(D), varInt64);
    varSingle: Result := VariantOfSingle(-D.VSingle);
    varCurrency: Result := VariantOfCurrency(-D.VCurrency);
    varDate: Result := VariantOfReal(-D.VDate, varDate);
  else
    Result := VariantOfReal(-RealIn(D), varDouble);
  end;
end;

function Complemented(const D: TVarData): Variant;
var
  N: Int64;
  Truth: Boolean;
begin
  case D.VType of
    varEmpty: Result := VariantOfBits(-1, varShortInt);
    varBoolean: Result := VariantOfBoolean(not D.VBoolean);
    varSmallInt, varInteger, varShortInt..varQWord: Result := VariantOfBits(not WholeIn(D), D.VType);
    varSingle..varDate: Result := NarrowestVariant(not WholeIn(D));
  else
    if TryStrToInt64(TextIn(D), N) then
      Result := NarrowestVariant(not N)
    else if TryStrToBool(TextIn(D), Truth) then
      Result := VariantOfBoolean(not Truth)
    else
      VarInvalidOp(D.VType, opNot);
  end;
end;

function VariantUnary(Operation: TVarOp; constref V: Variant): Variant;
begin
  if DomainOf(V) = Others then
    VarInvalidOp(VarType(V), Operation)
  else if DomainOf(V) = Nulls then
    Result := Null
  else if Operation = opNegate then
    Result := Negated(Held(V))
  else
    Result := Complemented(Held(V));
end;
