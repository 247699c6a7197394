{ Properties as Variants. This unit does not use Variants, so only a program that calls these links any of it. }

function VariantOfArray(const Source; Depth: LongInt; ElementType: TVarType; Size: LongInt): Variant;
  external name 'Variants.VariantOfArray';
procedure VariantToArray(const V: Variant; out Target; Depth: LongInt; ElementType: TVarType; Size: LongInt);
  external name 'Variants.VariantToArray';

function GetVariantProp(Instance: TObject; PropInfo: PPropInfo): Variant;
begin
  Result := Unassigned;
  if KindOf(PropInfo) = tkVariant then
    Fetch(Instance, PropInfo, Result);
end;

procedure SetVariantProp(Instance: TObject; PropInfo: PPropInfo; const Value: Variant);
begin
  if KindOf(PropInfo) = tkVariant then
    Store(Instance, PropInfo, Value);
end;

{ Converts the value of a dynamic array to the Variant, or the other way. }
procedure ExchangeArray(Instance: TObject; PropInfo: PPropInfo; var Value: Variant; IsReading: Boolean);
var
  Row: PTypeData;
  Depth: LongInt;
  ElementType: TVarType;
  Held: Pointer;
begin
  Row := DataOf(PropInfo);
  Depth := 1;
  while Row^.ElType2^.Kind = tkDynArray do
  begin
    Row := GetTypeData(Row^.ElType2);
    Inc(Depth);
  end;
  ElementType := varEmpty;
  if (Row^.VarType > 0) and (Row^.VarType < varString) then
    ElementType := Row^.VarType;
  Held := nil;
  try
    if IsReading then
    begin
      Fetch(Instance, PropInfo, Held);
      Value := VariantOfArray(Held, Depth, ElementType, Row^.ElSize);
    end
    else
    begin
      VariantToArray(Value, Held, Depth, ElementType, Row^.ElSize);
      Store(Instance, PropInfo, Held);
    end;
  finally
    FinalizeArray(@Held, PropInfo^.PropType, 1);
  end;
end;

function GetPropValue(Instance: TObject; PropInfo: PPropInfo; PreferStrings: Boolean): Variant;
begin
  if PreferStrings and (KindOf(PropInfo) = tkEnumeration) then
    Exit(GetEnumProp(Instance, PropInfo));
  if PreferStrings and (KindOf(PropInfo) = tkSet) then
    Exit(GetSetProp(Instance, PropInfo, False));
  case KindOf(PropInfo) of
    tkInteger, tkChar, tkWChar, tkUChar, tkBool, tkEnumeration, tkSet, tkInt64, tkClass:
      Result := GetOrdProp(Instance, PropInfo);
    tkQWord: Result := QWord(GetOrdProp(Instance, PropInfo));
    tkFloat: Result := GetFloatProp(Instance, PropInfo);
    tkSString, tkAString: Result := GetStrProp(Instance, PropInfo);
    tkUString: Result := GetUnicodeStrProp(Instance, PropInfo);
    tkVariant: Result := GetVariantProp(Instance, PropInfo);
    tkMethod: Result := PropInfo^.PropType^.Name;
    tkDynArray: ExchangeArray(Instance, PropInfo, Result, True);
  else
    raise EPropertyConvertError.Create('Invalid Property Type: ' + PropInfo^.PropType^.Name);
  end;
end;

function IsInRange(Info: PTypeInfo; Value: Int64): Boolean;
begin
  with GetTypeData(Info)^ do
    case OrdType of
      otSQWord: Result := (Value >= MinInt64Value) and (Value <= MaxInt64Value);
      otUQWord: Result := (QWord(Value) >= MinQWordValue) and (QWord(Value) <= MaxQWordValue);
      otULong: Result := (Value >= LongWord(MinValue)) and (Value <= LongWord(MaxValue));
    else
      Result := (Value >= MinValue) and (Value <= MaxValue);
    end;
end;

procedure SetOrdinalValue(Instance: TObject; PropInfo: PPropInfo; const Value: Variant);
var
  IsText: Boolean;
  Ordinal: Int64;
begin
  IsText := (TVarData(Value).VType = varString) or (TVarData(Value).VType = varOleStr);
  case KindOf(PropInfo) of
    tkBool:
      if IsText or (TVarData(Value).VType = varBoolean) then
        Ordinal := Ord(Boolean(Value))
      else
        Ordinal := Value;
    tkEnumeration:
      if IsText then
        Ordinal := MemberNamed(PropInfo^.PropType, Value)
      else
        Ordinal := Value;
    tkSet:
      if IsText then
        Ordinal := StringToSet(PropInfo, AnsiString(Value))
      else
        Ordinal := Value;
    tkQWord: QWord(Ordinal) := Value;
  else
    Ordinal := Value;
  end;
  if (KindOf(PropInfo) <> tkSet) and not IsInRange(PropInfo^.PropType, Ordinal) then
    raise ERangeError.Create('Range error');
  SetOrdProp(Instance, PropInfo, Ordinal);
end;

procedure SetPropValue(Instance: TObject; PropInfo: PPropInfo; const Value: Variant);
var
  IsNull: Boolean;
begin
  IsNull := TVarData(Value).VType = varNull;
  if KindOf(PropInfo) in Ordinals then
    SetOrdinalValue(Instance, PropInfo, Value)
  else if IsNull and (KindOf(PropInfo) in [tkSString, tkAString, tkUString]) then
    SetStrProp(Instance, PropInfo, '')
  else
    case KindOf(PropInfo) of
      tkFloat: SetFloatProp(Instance, PropInfo, Value);
      tkSString, tkAString: SetStrProp(Instance, PropInfo, Value);
      tkUString: SetUnicodeStrProp(Instance, PropInfo, Value);
      tkVariant: SetVariantProp(Instance, PropInfo, Value);
      tkDynArray: ExchangeArray(Instance, PropInfo, PVariant(@Value)^, False);
    else
      raise EPropertyConvertError.Create('SetPropValue: Invalid Property Type ' + PropInfo^.PropType^.Name);
    end;
end;

function GetVariantProp(Instance: TObject; const PropName: AnsiString): Variant;
begin
  Result := GetVariantProp(Instance, FindPropInfo(Instance, PropName));
end;

procedure SetVariantProp(Instance: TObject; const PropName: AnsiString; const Value: Variant);
begin
  SetVariantProp(Instance, FindPropInfo(Instance, PropName), Value);
end;

function GetPropValue(Instance: TObject; const PropName: AnsiString; PreferStrings: Boolean): Variant;
begin
  Result := GetPropValue(Instance, FindPropInfo(Instance, PropName), PreferStrings);
end;

procedure SetPropValue(Instance: TObject; const PropName: AnsiString; const Value: Variant);
begin
  SetPropValue(Instance, FindPropInfo(Instance, PropName), Value);
end;
