{ The values of published properties. Each goes through a variable of the property's own type, which the compiler's
  thunks read and write. A property of another kind than a routine is for reads as nothing, and is left as it is. }

procedure Fetch(Instance: TObject; PropInfo: PPropInfo; var Value);
begin
  if not IsReadableProp(PropInfo) then
    raise EPropertyError.Create('Cannot read property "' + PropInfo^.Name + '".');
  PropInfo^.FRead(Instance, Value);
end;

procedure Store(Instance: TObject; PropInfo: PPropInfo; constref Value);
begin
  if not IsWriteableProp(PropInfo) then
    raise EPropertyError.Create('Cannot write to property "' + PropInfo^.Name + '".');
  PropInfo^.FWrite(Instance, Pointer(@Value)^);
end;

function KindOf(PropInfo: PPropInfo): TTypeKind; inline;
begin
  Result := PropInfo^.PropType^.Kind;
end;

function DataOf(PropInfo: PPropInfo): PTypeData; inline;
begin
  Result := GetTypeData(PropInfo^.PropType);
end;

function IsStoredProp(Instance: TObject; PropInfo: PPropInfo): Boolean;
begin
  Result := PropInfo^.StoredProc <> nil;
  if Assigned(PropInfo^.FIsStored) then
    PropInfo^.FIsStored(Instance, Result);
end;

const
  Ordinals = [tkInteger, tkChar, tkEnumeration, tkSet, tkWChar, tkUChar, tkBool, tkInt64, tkQWord];
  PlainPointers = [tkClass, tkClassRef, tkInterfaceRaw];

{ Both targets keep the least significant byte first, so a small value is the start of an Int64. }
function GetOrdProp(Instance: TObject; PropInfo: PPropInfo): Int64;
begin
  Result := 0;
  if KindOf(PropInfo) = tkDynArray then
    Exit(PtrUInt(GetDynArrayProp(Instance, PropInfo)));
  if KindOf(PropInfo) = tkInterface then
    Exit(PtrUInt(Pointer(GetInterfaceProp(Instance, PropInfo))));
  if KindOf(PropInfo) in Ordinals + PlainPointers then
    Fetch(Instance, PropInfo, Result);
  { fpc reads one byte of any Boolean, so the True of a LongBool is 255. }
  if (KindOf(PropInfo) = tkBool) and (Byte(Result) <> 0) then
    Result := Byte(Result)
  else if KindOf(PropInfo) in Ordinals then
    case DataOf(PropInfo)^.OrdType of
      otSByte: Result := ShortInt(Result);
      otSWord: Result := SmallInt(Result);
      { As in fpc, so that the value compares with the property's Default. }
      otSLong, otULong: Result := LongInt(Result);
    end;
end;

procedure SetOrdProp(Instance: TObject; PropInfo: PPropInfo; Value: Int64);
begin
  if KindOf(PropInfo) in Ordinals + PlainPointers + [tkDynArray, tkInterface] then
    Store(Instance, PropInfo, Value);
end;

function GetInt64Prop(Instance: TObject; PropInfo: PPropInfo): Int64;
begin
  Result := GetOrdProp(Instance, PropInfo);
end;

procedure SetInt64Prop(Instance: TObject; PropInfo: PPropInfo; const Value: Int64);
begin
  SetOrdProp(Instance, PropInfo, Value);
end;

function GetEnumProp(Instance: TObject; PropInfo: PPropInfo): AnsiString;
begin
  Result := GetEnumName(PropInfo^.PropType, GetOrdProp(Instance, PropInfo));
end;

procedure SetEnumProp(Instance: TObject; PropInfo: PPropInfo; const Value: AnsiString);
begin
  SetOrdProp(Instance, PropInfo, MemberNamed(PropInfo^.PropType, Value));
end;

function GetSetProp(Instance: TObject; PropInfo: PPropInfo; Brackets: Boolean): AnsiString;
begin
  Result := SetToString(PropInfo, LongInt(GetOrdProp(Instance, PropInfo)), Brackets);
end;

procedure SetSetProp(Instance: TObject; PropInfo: PPropInfo; const Value: AnsiString);
begin
  SetOrdProp(Instance, PropInfo, StringToSet(PropInfo, Value));
end;

function IsUtf8(PropInfo: PPropInfo): Boolean;
begin
  Result := DataOf(PropInfo)^.CodePage = CP_UTF8;
end;

function GetStrProp(Instance: TObject; PropInfo: PPropInfo): AnsiString;
var
  Short: ShortString;
  Utf8: UTF8String;
begin
  Result := '';
  case KindOf(PropInfo) of
    tkSString:
    begin
      Fetch(Instance, PropInfo, Short);
      Result := Short;
    end;
    tkAString:
      if IsUtf8(PropInfo) then
      begin
        Fetch(Instance, PropInfo, Utf8);
        Result := Utf8;
      end
      else
        Fetch(Instance, PropInfo, Result);
    tkUString: Result := GetUnicodeStrProp(Instance, PropInfo);
  end;
end;

procedure SetStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: AnsiString);
var
  Short: ShortString;
  Utf8: UTF8String;
begin
  case KindOf(PropInfo) of
    tkSString:
    begin
      Short := Copy(Value, 1, DataOf(PropInfo)^.MaxLength);
      Store(Instance, PropInfo, Short);
    end;
    tkAString:
      if IsUtf8(PropInfo) then
      begin
        Utf8 := Value;
        Store(Instance, PropInfo, Utf8);
      end
      else
        Store(Instance, PropInfo, Value);
    tkUString: SetUnicodeStrProp(Instance, PropInfo, Value);
  end;
end;

function GetRawByteStrProp(Instance: TObject; PropInfo: PPropInfo): RawByteString;
begin
  Result := GetStrProp(Instance, PropInfo);
end;

procedure SetRawByteStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: RawByteString);
begin
  SetStrProp(Instance, PropInfo, Value);
end;

function GetUnicodeStrProp(Instance: TObject; PropInfo: PPropInfo): UnicodeString;
begin
  Result := '';
  if KindOf(PropInfo) = tkUString then
    Fetch(Instance, PropInfo, Result)
  else
    Result := GetStrProp(Instance, PropInfo);
end;

procedure SetUnicodeStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: UnicodeString);
begin
  if KindOf(PropInfo) = tkUString then
    Store(Instance, PropInfo, Value)
  else
    SetStrProp(Instance, PropInfo, Value);
end;

function GetWideStrProp(Instance: TObject; PropInfo: PPropInfo): WideString;
begin
  Result := GetUnicodeStrProp(Instance, PropInfo);
end;

procedure SetWideStrProp(Instance: TObject; PropInfo: PPropInfo; const Value: WideString);
begin
  SetUnicodeStrProp(Instance, PropInfo, Value);
end;

type
  TAnyReal = record
    case TFloatType of
      ftSingle: (AsSingle: Single);
      ftDouble: (AsDouble: Double);
      ftExtended: (AsExtended: Extended);
      ftComp: (AsComp: Comp);
      ftCurr: (AsCurrency: Currency);
  end;

function GetFloatProp(Instance: TObject; PropInfo: PPropInfo): Extended;
var
  Number: TAnyReal;
begin
  if KindOf(PropInfo) <> tkFloat then
    Exit(0);
  Fetch(Instance, PropInfo, Number);
  case DataOf(PropInfo)^.FloatType of
    ftSingle: Result := Number.AsSingle;
    ftDouble: Result := Number.AsDouble;
    ftExtended: Result := Number.AsExtended;
    ftComp: Result := Number.AsComp;
    ftCurr: Result := Number.AsCurrency;
  end;
end;

procedure SetFloatProp(Instance: TObject; PropInfo: PPropInfo; Value: Extended);
var
  Number: TAnyReal;
begin
  if KindOf(PropInfo) <> tkFloat then
    Exit;
  case DataOf(PropInfo)^.FloatType of
    ftSingle: Number.AsSingle := Value;
    ftDouble: Number.AsDouble := Value;
    ftExtended: Number.AsExtended := Value;
    ftComp: Number.AsComp := Round(Value);
    ftCurr: Number.AsCurrency := Value;
  end;
  Store(Instance, PropInfo, Number);
end;

function GetObjectProp(Instance: TObject; PropInfo: PPropInfo): TObject;
begin
  Result := TObject(Pointer(PtrUInt(GetOrdProp(Instance, PropInfo))));
end;

function GetObjectProp(Instance: TObject; PropInfo: PPropInfo; MinClass: TClass): TObject;
begin
  Result := GetObjectProp(Instance, PropInfo);
  if (MinClass <> nil) and not (Result is MinClass) then
    Result := nil;
end;

procedure SetObjectProp(Instance: TObject; PropInfo: PPropInfo; Value: TObject);
begin
  SetOrdProp(Instance, PropInfo, PtrUInt(Pointer(Value)));
end;

function GetRawInterfaceProp(Instance: TObject; PropInfo: PPropInfo): Pointer;
begin
  Result := nil;
  if KindOf(PropInfo) in PlainPointers then
    Fetch(Instance, PropInfo, Result);
end;

procedure SetRawInterfaceProp(Instance: TObject; PropInfo: PPropInfo; const Value: Pointer);
begin
  if KindOf(PropInfo) in PlainPointers then
    Store(Instance, PropInfo, Value);
end;

function GetMethodProp(Instance: TObject; PropInfo: PPropInfo): TMethod;
begin
  Result := Default(TMethod);
  if KindOf(PropInfo) = tkMethod then
    Fetch(Instance, PropInfo, Result);
end;

procedure SetMethodProp(Instance: TObject; PropInfo: PPropInfo; const Value: TMethod);
begin
  if KindOf(PropInfo) = tkMethod then
    Store(Instance, PropInfo, Value);
end;

function GetInterfaceProp(Instance: TObject; PropInfo: PPropInfo): IInterface;
begin
  Result := nil;
  if KindOf(PropInfo) = tkInterface then
    Fetch(Instance, PropInfo, Result);
end;

procedure SetInterfaceProp(Instance: TObject; PropInfo: PPropInfo; const Value: IInterface);
begin
  if KindOf(PropInfo) = tkInterfaceRaw then
    raise EPropertyError.Create('The property "' + PropInfo^.Name + '" is a CORBA interface; use SetRawInterfaceProp.');
  if KindOf(PropInfo) = tkInterface then
    Store(Instance, PropInfo, Value);
end;

{ The result counts no reference, so it is good only while the instance holds the array. }
function GetDynArrayProp(Instance: TObject; PropInfo: PPropInfo): Pointer;
var
  Held: Pointer;
begin
  Held := nil;
  if KindOf(PropInfo) = tkDynArray then
    Fetch(Instance, PropInfo, Held);
  Result := Held;
  if Held <> nil then
    DynArrayClear(Held, PropInfo^.PropType);
end;

procedure SetDynArrayProp(Instance: TObject; PropInfo: PPropInfo; const Value: Pointer);
begin
  if KindOf(PropInfo) = tkDynArray then
    Store(Instance, PropInfo, Value);
end;
