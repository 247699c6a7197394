{ The default comparer of each type. What is not a number, a string or a dynamic array is compared by its bytes. }

type
  TDefaultComparer = class(TInterfacedObject, IOrder, IEquality)
  private
    FKind: TItemKind;
    { Of the item or, for a string or a dynamic array, of one element. }
    FSize: SizeInt;
    function ContentsOf(constref Item; out Length: SizeInt): Pointer;
    function CompareContents(constref A, B): LongInt;
  public
    constructor Create(Kind: TItemKind; Size: SizeInt);
    function Compare(constref A, B): LongInt;
    function Equals(constref A, B): Boolean; reintroduce;
    function GetHashCode(constref Item): LongWord; reintroduce;
  end;

constructor TDefaultComparer.Create(Kind: TItemKind; Size: SizeInt);
begin
  FKind := Kind;
  FSize := Size;
end;

function UnsignedAt(Item: Pointer; Size: SizeInt): QWord; inline;
begin
  case Size of
    4: Result := PLongWord(Item)^;
    8: Result := PQWord(Item)^;
    2: Result := PWord(Item)^;
  else
    Result := PByte(Item)^;
  end;
end;

function RealAt(Item: Pointer; Size: SizeInt): Extended;
begin
  case Size of
    SizeOf(Single): Result := PSingle(Item)^;
    SizeOf(Double): Result := PDouble(Item)^;
  else
    Result := PExtended(Item)^;
  end;
end;

{ Of its fraction, between a half and one, and its exponent. The two zeros are equal, so they hash alike. }
function HashOfReal(Value: Extended): LongWord;
const
  HalfExponent = $3FFE;
var
  Parts: array[0..5] of Word;
begin
  FillChar(Parts, SizeOf(Parts), 0);
  if Value <> 0 then
  begin
    Move(Value, Parts, SizeOf(Extended));
    Parts[5] := Parts[4] and $7FFF - HalfExponent;
    Parts[4] := Parts[4] and $8000 or HalfExponent;
  end;
  Result := Crc32c(@Parts, SizeOf(Parts));
end;

function TDefaultComparer.ContentsOf(constref Item; out Length: SizeInt): Pointer;
begin
  Result := @Item;
  Length := 1;
  if FKind > ikShortString then
    Result := Pointer(Item);
  case FKind of
    ikShortString:
    begin
      Length := PByte(Result)^;
      Inc(Result);
    end;
    ikString:
      case FSize of
        1: Length := System.Length(RawByteString(Item));
        2: Length := System.Length(UnicodeString(Item));
        4: Length := System.Length(UString(Item));
      end;
    ikDynamicArray: Length := System.Length(TBytes(Item));
  end;
end;

function TDefaultComparer.CompareContents(constref A, B): LongInt;
var
  Left, Right: PByte;
  LeftLength, RightLength, Shared, Index: SizeInt;
begin
  Left := ContentsOf(A, LeftLength);
  Right := ContentsOf(B, RightLength);
  Shared := LeftLength;
  if RightLength < Shared then
    Shared := RightLength;
  if FKind in [ikBytes, ikDynamicArray] then
  begin
    for Index := 0 to Shared * FSize - 1 do
      if Left[Index] <> Right[Index] then
        Exit(Left[Index] - Right[Index]);
    Exit(LeftLength - RightLength);
  end;
  case FSize of
    1: Result := CompareByte(Left^, Right^, Shared);
    2: Result := CompareWord(Left^, Right^, Shared);
  else
    Result := CompareDWord(Left^, Right^, Shared);
  end;
  if Result = 0 then
    Result := Ord(LeftLength > RightLength) - Ord(LeftLength < RightLength)
  else
    Result := Ord(Result > 0) - Ord(Result < 0);
end;

function TDefaultComparer.Compare(constref A, B): LongInt;
var
  Left, Right, SignBit: QWord;
begin
  if FKind > ikReal then
    Exit(CompareContents(A, B));
  if FKind = ikReal then
    Exit(Ord(RealAt(@A, FSize) > RealAt(@B, FSize)) - Ord(RealAt(@A, FSize) < RealAt(@B, FSize)));
  { With its sign bit flipped, a signed number is ordered as an unsigned one. }
  SignBit := QWord(Ord(FKind = ikSigned)) shl (8 * FSize - 1);
  Left := UnsignedAt(@A, FSize) xor SignBit;
  Right := UnsignedAt(@B, FSize) xor SignBit;
  if FSize < SizeOf(LongInt) then
    Result := LongInt(Left) - LongInt(Right)
  else
    Result := Ord(Left > Right) - Ord(Left < Right);
end;

function TDefaultComparer.Equals(constref A, B): Boolean;
begin
  if FKind < ikReal then
    Result := UnsignedAt(@A, FSize) = UnsignedAt(@B, FSize)
  else
    Result := Compare(A, B) = 0;
end;

function TDefaultComparer.GetHashCode(constref Item): LongWord;
var
  Contents: Pointer;
  Length: SizeInt;
begin
  if FKind < ikReal then
    Exit(Crc32c(@Item, FSize));
  if FKind = ikReal then
    Exit(HashOfReal(RealAt(@Item, FSize)));
  Contents := ContentsOf(Item, Length);
  Result := Crc32c(Contents, Length * FSize);
end;

function DefaultOrder(Kind: TItemKind; Size: SizeInt): IOrder;
begin
  Result := TDefaultComparer.Create(Kind, Size);
end;

function DefaultEquality(Kind: TItemKind; Size: SizeInt): IEquality;
begin
  Result := TDefaultComparer.Create(Kind, Size);
end;
