{ The default comparer of Variants, which only a program that has a container of them links. }

type
  { In their order. What is neither a number nor missing counts as its text. }
  TVariantRank = (vkEmpty, vkNull, vkNumber, vkText);

  TVariantComparer = class(TInterfacedObject, IOrder, IEquality)
    function Compare(constref A, B): LongInt;
    function Equals(constref A, B): Boolean; reintroduce;
    function GetHashCode(constref Item): LongWord; reintroduce;
  end;

function RankOf(const Value: Variant; out Number: Extended; out Text: UnicodeString): TVariantRank;
begin
  Number := 0;
  Result := vkNumber;
  case TVarData(Value).VType and not varByRef of
    varEmpty: Result := vkEmpty;
    varNull: Result := vkNull;
    varSingle, varDouble, varCurrency, varDate: Number := Double(Value);
    varQWord: Number := QWord(Value);
    varBoolean, varShortInt, varSmallInt, varInteger, varInt64, varByte, varWord, varLongWord: Number := Int64(Value);
  else
    Result := vkText;
    Text := Value;
  end;
end;

function TVariantComparer.Compare(constref A, B): LongInt;
var
  Left, Right: Extended;
  LeftText, RightText: UnicodeString;
begin
  Result := Ord(RankOf(Variant(A), Left, LeftText)) - Ord(RankOf(Variant(B), Right, RightText));
  if Result = 0 then
    Result := Ord(Left > Right) - Ord(Left < Right) + Ord(LeftText > RightText) - Ord(LeftText < RightText);
end;

function TVariantComparer.Equals(constref A, B): Boolean;
begin
  Result := Compare(A, B) = 0;
end;

function TVariantComparer.GetHashCode(constref Item): LongWord;
var
  Number: Extended;
  Text: UnicodeString;
begin
  RankOf(Variant(Item), Number, Text);
  Result := HashOfReal(Number) xor Crc32c(Pointer(Text), Length(Text) * SizeOf(WideChar));
end;

function VariantOrder: IOrder;
begin
  Result := TVariantComparer.Create;
end;

function VariantEquality: IEquality;
begin
  Result := TVariantComparer.Create;
end;
