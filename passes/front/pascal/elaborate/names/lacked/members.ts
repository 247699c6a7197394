/** The members that fpc's classes have and ours lack, by the class's symbol. */
export const members: Readonly<Record<string, { readonly public?: string; readonly protected?: string }>> = {
  "System.TObject": {
    public: "GetInterfaceTable",
  },
  "System.TInterfaceEntry": { public: "IIDRef IIDStr IIDStrRef IOffsetAsCodePtr IType VTable" },
  "System.TVmt": {
    public: `vAfterConstruction vAutoTable vBeforeDestruction vDefaultHandler vDefaultHandlerStr vDestroy vDispatch
      vDispatchStr vDynamicTable vEquals vFreeInstance vGetHashCode vInitTable vInstanceSize2 vIntfTable vNewInstance
      vParentRef vSafeCallException vToString`,
  },
  "System.TInterfacedObject": {
    protected: "FDestroyCount",
  },
  "SysUtils.EHeapMemoryError": {
    protected: "AllowFree",
  },
  "Classes.TReader": { public: "CopyValue" },
  "Classes.TComponent": {
    public: "ComObject FreeOnRelease VCLComObject",
    protected: "GetIDsOfNames GetTypeInfo GetTypeInfoCount Invoke UpdateRegistry",
  },
  "SysUtils.TRawByteSymLinkRec": { public: "TimeStamp" },
  "SysUtils.TUnicodeSymLinkRec": { public: "TimeStamp" },
  "CustApp.TCustomApplication": { public: "SingleInstance SingleInstanceClass SingleInstanceEnabled" },
};
