/** The members that fpc's classes have and ours lack, by the class's symbol. */
export const members: Readonly<Record<string, { readonly public?: string; readonly protected?: string }>> = {
  "System.TObject": {
    public: `
      ClassInfo DefaultHandler DefaultHandlerStr Dispatch DispatchStr FieldAddress GetInterfaceEntry
      GetInterfaceEntryByStr GetInterfaceTable GetInterfaceWeak MethodAddress MethodName QualifiedClassName
      SafeCallException StringMessageTable UnitName`,
  },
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
  "Classes.TComponent": {
    public: "ComObject FreeOnRelease VCLComObject WriteState",
    protected: "GetIDsOfNames GetTypeInfo GetTypeInfoCount Invoke ReadState UpdateRegistry",
  },
  "SysUtils.TRawByteSymLinkRec": { public: "TimeStamp" },
  "SysUtils.TUnicodeSymLinkRec": { public: "TimeStamp" },
  "CustApp.TCustomApplication": { public: "SingleInstance SingleInstanceClass SingleInstanceEnabled" },
};
