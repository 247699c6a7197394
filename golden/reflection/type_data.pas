{ What TypInfo tells of each kind of type. Nothing here depends on the size of a pointer. }
program type_data;
{$mode objfpc}{$H+}
uses SysUtils, TypInfo;
type
  TSuit = (Clubs, Diamonds, Hearts, Spades);
  TRed = Diamonds..Hearts;
  TSuits = set of TSuit;
  TDepth = -3..500;
  TCount = type LongInt;
  TWide = 1..10000000000;
  TLetter = 'a'..'z';
  TCode = string[5];
  PCard = ^TCard;
  TCard = packed record Rank: Byte; Suit: TSuit; Note: string; end;
  TTable = array[1..3, TSuit] of Word;
  THand = array of TCard;
  TScores = array of Double;
  IDealer = interface ['{11111111-2222-3333-4444-555555555555}'] procedure Deal; end;
  TDealer = class end;
  TDealerClass = class of TDealer;
  TOnPlay = function(Who: TObject; var Card: TCard; const Bids: array of Byte): string of object;
  TRanker = function(constref Card: TCard; out Trump): Double; cdecl;

procedure ShowMethod(Data: PTypeData);
var
  Next: PByte;
  I: Integer;
begin
  Write(Data^.MethodKind);
  Next := @Data^.ParamList;
  for I := 1 to Data^.ParamCount do
  begin
    Write(' ', HexStr(PWord(Next)^, 3), ' ', PShortString(Next + 2)^);
    Inc(Next, 3 + Next[2]);
    if I < 5 then
      Write(':', PShortString(Next)^);
    Inc(Next, 1 + Next^);
  end;
  Write(' gives ', PShortString(Next)^);
end;

procedure Show(Info: PTypeInfo);
var
  Field: PManagedField;
  I: Integer;
begin
  Write(Info^.Name, ': ', Info^.Kind, ' ');
  with GetTypeData(Info)^ do
    case Info^.Kind of
      tkInteger, tkChar, tkWChar, tkBool: Write(OrdType, ' ', MinValue, '..', MaxValue);
      tkInt64: Write(OrdType, ' ', MinInt64Value, '..', MaxInt64Value);
      tkQWord: Write(OrdType, ' ', MinQWordValue, '..', MaxQWordValue);
      tkEnumeration:
      begin
        for I := MinValue to MaxValue do
          Write(GetEnumName(Info, I), ' ');
        Write(GetEnumNameCount(Info), ' ', GetEnumValue(Info, 'SPADES'), ' ', BaseType = TypeInfo(TSuit));
      end;
      tkSet: Write(SetSize, ' ', CompType^.Name, ' ', SetToString(Info, StringToSet(Info, '[spades, Clubs]'), True));
      tkFloat: Write(FloatType);
      tkSString: Write(MaxLength);
      tkAString: Write(CodePage);
      tkArray: Write(ArrayData.Size, ' ', ArrayData.ElCount, ' ', ArrayData.ElType^.Name, ' ', ArrayData.Dims[1]^.Name);
      tkDynArray: Write(ElType2^.Name, ' ', ElType <> nil, ' ', VarType, ' ', DynUnitName);
      tkRecord:
      begin
        Field := Pointer(@TotalFieldCount) + SizeOf(TotalFieldCount);
        for I := 0 to TotalFieldCount - 1 do
          Write(Field[I].TypeRef^.Name, '@', Field[I].FldOffset, ' ');
        Write(RecInitData^.ManagedFieldCount);
      end;
      tkClass: Write(ClassType.ClassName, ' ', ParentInfo^.Name, ' ', UnitName, ' ', ClassType.ClassInfo = Info);
      tkInterface: Write(IntfParent^.Name, ' ', GUIDToString(GUID), ' ', IntfUnit, ' ', ifHasGuid in IntfFlags);
      tkMethod: ShowMethod(GetTypeData(Info));
      tkProcVar: Write(ProcSig.CC, ' ', ProcSig.ResultType^.Name, ' ', ProcSig.GetParam(1)^.Name, ProcSig.ParamCount);
      tkClassRef: Write(InstanceType^.Name);
      tkPointer: Write(RefType^.Name);
    end;
  WriteLn;
end;

procedure CopyByDescription;
var
  Hand, Other: THand;
  Count: SizeInt = 2;
begin
  Hand := nil;
  DynArraySetLength(Pointer(Hand), TypeInfo(THand), 1, @Count);
  Hand[0].Note := StringOfChar('n', 3);
  CopyArray(@Hand[1], @Hand[0], TypeInfo(TCard), 1);
  FinalizeArray(@Hand[0], TypeInfo(TCard), 1);
  Other := Hand;
  DynArrayClear(Pointer(Hand), TypeInfo(THand));
  WriteLn(Length(Hand), ' ', DynArraySize(Pointer(Other)), ' [', Other[0].Note, '] ', Other[1].Note);
end;

var
  Info: Pointer;
  Nameless: 1..5;
  Copied: ShortString;
begin
  Show(TypeInfo(TSuit));
  Show(TypeInfo(TRed));
  for Info in [TypeInfo(TSuits), TypeInfo(TDepth), TypeInfo(TCount), TypeInfo(Cardinal), TypeInfo(TWide),
    TypeInfo(QWord), TypeInfo(TLetter), TypeInfo(WideChar), TypeInfo(Boolean), TypeInfo(WordBool), TypeInfo(Nameless),
    TypeInfo(Single), TypeInfo(TDateTime), TypeInfo(Extended), TypeInfo(Currency), TypeInfo(TCode), TypeInfo(string),
    TypeInfo(UTF8String), TypeInfo(UnicodeString), TypeInfo(TCard), TypeInfo(PCard), TypeInfo(TTable), TypeInfo(THand),
    TypeInfo(TScores), TypeInfo(IDealer), TypeInfo(TDealer), TypeInfo(EConvertError), TypeInfo(TDealerClass),
    TypeInfo(TOnPlay), TypeInfo(TRanker)] do
    Show(Info);
  Copied := PTypeInfo(TypeInfo(UnicodeString))^.Name;
  WriteLn(GetTypeKind(TSuit), ' ', GetTypeKind(Copied), ' ', Copied, ' ', TypeInfo(Integer) = TypeInfo(LongInt));
  WriteLn(TDealer.QualifiedClassName, ' ', EAbort.UnitName, ' ', TInterfacedObject.UnitName);
  WriteLn(TypeInfo(System.String) = TypeInfo(AnsiString), ' ', System.String('text'));
  CopyByDescription;
end.
