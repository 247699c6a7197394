{ The methods that a writer's driver supplies. The macro Supplied makes them abstract, or overrides them. }

procedure BeginCollection; Supplied;
procedure BeginComponent(Component: TComponent; Flags: TFilerFlags; ChildPos: LongInt); Supplied;
procedure WriteSignature; Supplied;
procedure BeginList; Supplied;
procedure EndList; Supplied;
procedure BeginProperty(const Name: string); Supplied;
procedure EndProperty; Supplied;
procedure Write(const Buffer; Count: LongInt); Supplied;
procedure WriteBinary(const Buffer; Count: LongInt); Supplied;
procedure WriteBoolean(Value: Boolean); Supplied;
procedure WriteFloat(const Value: Extended); Supplied;
procedure WriteSingle(const Value: Single); Supplied;
procedure WriteDate(const Value: TDateTime); Supplied;
procedure WriteCurrency(const Value: Currency); Supplied;
procedure WriteIdent(const Ident: string); Supplied;
procedure WriteInteger(Value: Int64); Supplied;
procedure WriteUInt64(Value: QWord); Supplied;
procedure WriteMethodName(const Name: string); Supplied;
procedure WriteSet(Value: LongInt; EnumType: Pointer); Supplied;
procedure WriteString(const Value: string); Supplied;
procedure WriteWideString(const Value: WideString); Supplied;
procedure WriteUnicodeString(const Value: UnicodeString); Supplied;
procedure WriteVariant(const Value: Variant); Supplied;
