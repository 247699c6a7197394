/** The members that fpc's classes have and ours lack, by the class's symbol. */
export const members: Readonly<Record<string, { readonly public?: string; readonly protected?: string }>> = {
  "System.TObject": {
    public: `
      ClassInfo DefaultHandler DefaultHandlerStr Dispatch DispatchStr FieldAddress
      GetInterfaceTable MethodAddress MethodName QualifiedClassName
      SafeCallException StringMessageTable UnitName`,
  },
  "System.TInterfaceEntry": { public: "IIDRef IIDStr IIDStrRef IOffsetAsCodePtr IType VTable" },
  "System.TInterfacedObject": {
    protected: "FDestroyCount",
  },
  "SysUtils.EHeapMemoryError": {
    protected: "AllowFree",
  },
  "Classes.TStream": {
    public: `
      FixupResourceHeader ReadComponent ReadComponentRes ReadResHeader WriteComponent WriteComponentRes WriteDescendent
      WriteDescendentRes WriteResourceHeader`,
  },
  "Classes.TFiler": { public: "Ancestor FlushBuffer IgnoreChildren LookupRoot Root", protected: "SetRoot" },
  "Classes.TReader": {
    public: `
      BeginReferences CheckValue CopyValue Create Driver EndOfList EndReferences FixupReferences NextValue
      OnAncestorNotFound OnCreateComponent OnError OnFindComponentClass OnFindMethod OnPropertyNotFound
      OnReadStringProperty OnReferenceName OnSetMethodProperty OnSetName Owner Parent Read ReadBoolean ReadChar
      ReadCollection ReadComponent ReadComponents ReadCurrency ReadDate ReadFloat ReadIdent ReadInt64 ReadInteger
      ReadListBegin ReadListEnd ReadRootComponent ReadSet ReadSignature ReadSingle ReadString ReadUnicodeChar
      ReadUnicodeString ReadValue ReadVariant ReadWideChar ReadWideString`,
    protected:
      "CanHandleExceptions CreateDriver Error FindMethod PropertyError PropName ReadData ReadProperty ReadPropValue",
  },
  "Classes.TWriter": {
    public: `
      Create Driver OnFindAncestor OnWriteMethodProperty OnWriteStringProperty PropertyPath RootAncestor Write
      WriteBoolean WriteChar WriteCollection WriteComponent WriteCurrency WriteDate WriteDescendent WriteFloat
      WriteIdent WriteInteger WriteListBegin WriteListEnd WriteRootComponent WriteSet WriteSignature WriteSingle
      WriteString WriteUnicodeString WriteVariant WriteWideChar WriteWideString`,
    protected: "CreateDriver WriteBinary WriteChildren WriteProperties WriteProperty",
  },
  "Classes.TComponent": {
    public: "ComObject FreeOnRelease VCLComObject WriteState",
    protected: "GetIDsOfNames GetTypeInfo GetTypeInfoCount Invoke ReadState UpdateRegistry",
  },
  "SysUtils.TRawByteSymLinkRec": { public: "TimeStamp" },
  "SysUtils.TUnicodeSymLinkRec": { public: "TimeStamp" },
  "CustApp.TCustomApplication": { public: "SingleInstance SingleInstanceClass SingleInstanceEnabled" },
};
