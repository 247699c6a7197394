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
  "SysUtils.Exception": {
    public: "CreateFmtHelp CreateRes CreateResFmt CreateResFmtHelp CreateResHelp",
  },
  "SysUtils.EHeapMemoryError": {
    protected: "AllowFree",
  },
  "Classes.TPersistent": {
    public: "Assign FPOAttachObserver FPODetachObserver FPONotifyObservers GetNamePath",
    protected: "AssignTo DefineProperties GetOwner",
  },
  "Classes.TList": {
    public: "Error FPOAttachObserver FPODetachObserver FPONotifyObservers",
    protected: "GetCount Grow",
  },
  "Classes.TFPList": {
    public: "Error ForEachCall IndexOfItem TDirection",
    protected: "CheckIndex RaiseIndexError",
  },
  "Classes.TStrings": {
    public: `
      DefaultEncoding Encoding Fill Filter ForEach LoadFromStream Map MissingNameValueSeparatorAction Options Reduce
      Reverse SaveToStream Slice StringsAdapter TextLineBreakStyle ToObjectArray ToStringArray UseLocale WriteBOM`,
    protected: "CheckSpecialChars DefineProperties GetNextLine GetNextLinebreak",
  },
  "Classes.TStringList": {
    public: "SortStyle",
  },
  "SysUtils.TSearchRec": { public: "ExcludeAttr FindHandle Mode TimeStamp" },
};
