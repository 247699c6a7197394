{ The members of enumerations and sets as text. }

type
  TAlias = record
    Enumeration: PTypeInfo;
    Name: AnsiString;
    Value: LongInt;
  end;

var
  Aliases: array of TAlias;

function IsNamed(constref Name: ShortString; const Wanted: AnsiString): Boolean;
begin
  Result := (Length(Name) = Length(Wanted)) and SameText(Name, Wanted);
end;

{ The names are followed by the unit's, and then by an empty one. }
function IsMember(Name: PShortString): Boolean;
begin
  Result := Length(PShortString(After(Name^))^) > 0;
end;

function GetEnumNameCount(TypeInfo: PTypeInfo): SizeInt;
var
  Name: PShortString;
begin
  if TypeInfo^.Kind = tkBool then
    Exit(Length(BooleanIdents));
  Result := 0;
  Name := @GetTypeData(TypeInfo)^.NameList;
  while IsMember(Name) do
  begin
    Inc(Result);
    Name := After(Name^);
  end;
end;

function GetEnumName(TypeInfo: PTypeInfo; Value: LongInt): AnsiString;
var
  Name: PShortString;
  Position: Int64;
begin
  Result := '';
  if (TypeInfo^.Kind = tkBool) and (Value >= 0) and (Value <= 1) then
    Exit(BooleanIdents[Value = 1]);
  if TypeInfo^.Kind <> tkEnumeration then
    Exit;
  Name := @GetTypeData(TypeInfo)^.NameList;
  Position := Int64(Value) - GetTypeData(TypeInfo)^.MinValue;
  while (Position <> 0) and IsMember(Name) do
  begin
    Dec(Position);
    Name := After(Name^);
  end;
  if IsMember(Name) then
    Result := Name^;
end;

function GetEnumValue(TypeInfo: PTypeInfo; const Name: AnsiString): LongInt;
var
  Member: PShortString;
begin
  if TypeInfo^.Kind = tkBool then
  begin
    for Result := 0 to 1 do
      if SameText(BooleanIdents[Result = 1], Name) then
        Exit;
  end
  else if TypeInfo^.Kind = tkEnumeration then
  begin
    Member := @GetTypeData(TypeInfo)^.NameList;
    Result := GetTypeData(TypeInfo)^.MinValue;
    while IsMember(Member) do
    begin
      if IsNamed(Member^, Name) then
        Exit;
      Inc(Result);
      Member := After(Member^);
    end;
  end;
  Result := GetEnumeratedAliasValue(TypeInfo, Name);
end;

function GetEnumeratedAliasValue(TypeInfo: PTypeInfo; const Name: AnsiString): LongInt;
var
  I: SizeInt;
begin
  for I := 0 to High(Aliases) do
    if (Aliases[I].Enumeration = TypeInfo) and SameText(Aliases[I].Name, Name) then
      Exit(Aliases[I].Value);
  Result := -1;
end;

procedure AddEnumElementAliases(TypeInfo: PTypeInfo; const Names: array of AnsiString; StartValue: LongInt);
var
  Added: TAlias;
  I: SizeInt;
begin
  if TypeInfo^.Kind <> tkEnumeration then
    raise EArgumentException.Create('Type information points to non-enumerated type');
  with GetTypeData(TypeInfo)^ do
    if (Length(Names) = 0) or (StartValue < MinValue) or (StartValue + High(Names) > MaxValue) then
      raise EArgumentException.Create('Invalid number of enumerated values');
  Added.Enumeration := TypeInfo;
  for I := 0 to High(Names) do
  begin
    if GetEnumeratedAliasValue(TypeInfo, Names[I]) <> -1 then
      raise EArgumentException.Create('Duplicate alias for enumerated value');
    Added.Name := Names[I];
    Added.Value := StartValue + I;
    Insert(Added, Aliases, Length(Aliases));
  end;
end;

procedure RemoveEnumElementAliases(TypeInfo: PTypeInfo);
var
  I: SizeInt;
begin
  for I := High(Aliases) downto 0 do
    if Aliases[I].Enumeration = TypeInfo then
      Delete(Aliases, I, 1);
end;

function HasNames(TypeInfo: PTypeInfo): Boolean; inline;
begin
  Result := TypeInfo^.Kind in [tkEnumeration, tkBool];
end;

function MemberNamed(TypeInfo: PTypeInfo; const Name: AnsiString): LongInt;
begin
  if HasNames(TypeInfo) then
    Result := GetEnumValue(TypeInfo, Name)
  else
    Result := StrToIntDef(Name, -1);
  if Result < 0 then
    raise EPropertyError.Create('Unknown enumeration value: "' + Name + '"');
end;

type
  { Room for any set, of which an integer is the start. }
  TAnySet = array[0..7] of LongInt;

function SetToString(TypeInfo: PTypeInfo; Value: Pointer; Brackets: Boolean): AnsiString;
var
  Bit: SizeInt;
begin
  Result := '';
  with GetTypeData(TypeInfo)^ do
    for Bit := 0 to 8 * SetSize - 1 do
      if Odd(PByte(Value)[Bit div 8] shr (Bit mod 8)) then
      begin
        if Result <> '' then
          Result := Result + ',';
        if HasNames(CompType) then
          Result := Result + GetEnumName(CompType, SetBase + Bit)
        else
          Result := Result + IntToStr(SetBase + Bit);
      end;
  if Brackets then
    Result := '[' + Result + ']';
end;

function SetToString(TypeInfo: PTypeInfo; Value: LongInt; Brackets: Boolean): AnsiString;
var
  Bits: TAnySet;
begin
  Bits := Default(TAnySet);
  Bits[0] := Value;
  Result := SetToString(TypeInfo, @Bits, Brackets);
end;

function SetToString(PropInfo: PPropInfo; Value: Pointer; Brackets: Boolean): AnsiString;
begin
  Result := SetToString(PropInfo^.PropType, Value, Brackets);
end;

function SetToString(PropInfo: PPropInfo; Value: LongInt; Brackets: Boolean): AnsiString;
begin
  Result := SetToString(PropInfo^.PropType, Value, Brackets);
end;

procedure StringToSet(TypeInfo: PTypeInfo; const Value: AnsiString; Target: Pointer);
var
  Data: PTypeData;
  Start, Stop, Bit: SizeInt;
begin
  Data := GetTypeData(TypeInfo);
  FillChar(Target^, Data^.SetSize, 0);
  Start := 1;
  for Stop := 1 to Length(Value) + 1 do
    if (Stop > Length(Value)) or (Value[Stop] in ['[', ']', ',', ' ']) then
    begin
      if Stop > Start then
      begin
        Bit := MemberNamed(Data^.CompType, Copy(Value, Start, Stop - Start)) - Data^.SetBase;
        if (Bit >= 0) and (Bit < 8 * Data^.SetSize) then
          PByte(Target)[Bit div 8] := PByte(Target)[Bit div 8] or (1 shl (Bit mod 8));
      end;
      Start := Stop + 1;
    end;
end;

procedure StringToSet(PropInfo: PPropInfo; const Value: AnsiString; Target: Pointer);
begin
  StringToSet(PropInfo^.PropType, Value, Target);
end;

function StringToSet(TypeInfo: PTypeInfo; const Value: AnsiString): LongInt;
var
  Bits: TAnySet;
begin
  Bits[0] := 0;
  StringToSet(TypeInfo, Value, @Bits);
  Result := Bits[0];
end;

function StringToSet(PropInfo: PPropInfo; const Value: AnsiString): LongInt;
begin
  Result := StringToSet(PropInfo^.PropType, Value);
end;
