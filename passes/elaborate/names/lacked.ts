/** Names that fpc's System unit has. Where we lack one, a program that uses it is valid, and refused as unsupported. */
export const lackedNames: ReadonlySet<string> = new Set(
  `
  Comp Currency PComp PCurrency Real48 CExtended Variant OleVariant PVariant Null Unassigned VarArrayRedim
  OpenString Boolean8 Boolean16 Boolean32 Boolean64 UCS2Char UCS4Char UCS4String PUCS4Char TSystemCodePage
  TObject TClass PClass TInterfacedObject TAggregatedObject IUnknown IInterface IDispatch IEnumerator IEnumerable
  TGuid PGuid TArray TBoundArray TVarRec PVarRec TVarData TTypeKind TTextRec TextRec FileRec TFileTextRec
  vtInteger vtBoolean vtChar vtExtended vtString vtPointer vtPChar vtObject vtClass vtWideChar vtPWideChar
  vtAnsiString vtCurrency vtVariant vtInterface vtWideString vtInt64 vtQWord vtUnicodeString
  WriteStr ReadStr TypeInfo TypeOf GetTypeKind IsManagedType BitSizeOf Pack Unpack Ofs Seg Ptr CSeg DSeg SSeg SPtr
  Aligned Unaligned Align Prefetch Fail Leave Cycle SetJmp LongJmp Jmp_Buf PJmp_Buf
  Get_Frame Get_PC_Addr Get_Caller_Addr Get_Caller_Frame Dump_Stack BackTraceStrFunc StackTop StackBottom StackLength
  ChDir MkDir RmDir GetDir ArgC ArgV EnvP CmdLine InOutRes ErrorProc ExceptProc AssertErrorProc AbstractErrorProc
  AddExitProc ExceptObject ExceptAddr ExceptFrames RaiseList AcquireExceptionObject ReleaseExceptionObject
  Error TRuntimeError IsConsole IsLibrary GetProcessID DriveSeparator AllFilesMask MaxPathLen LFNSupport
  AllowDirectorySeparators AllowDriveSeparators FileNameCaseSensitive CtrlZMarksEOF UnusedHandle
  fmClosed fmInput fmOutput fmInOut fmAppend SetTextLineEnding DefaultTextLineBreakStyle TTextLineBreakStyle
  GetHeapStatus GetFPCHeapStatus THeapStatus TFPCHeapStatus TMemoryManager GetMemoryManager SetMemoryManager
  GetMemory FreeMemory ReallocMemory FreeMemSize ReturnNilIfGrowHeapFails CopyArray InitializeArray FinalizeArray
  DynArraySetLength DynArraySize DynArrayClear DynArrayDim DynArrayBounds
  IndexWord IndexDWord IndexQWord IndexChar0 CompareChar0 MoveChar0 BsfByte BsrByte BsfWord BsrWord
  BEtoN LEtoN NtoBE NtoLE FMASingle FMADouble FMAExtended Get8087CW Set8087CW Default8087CW GetMXCSR SetMXCSR
  TDoubleRec TSingleRec TExtended80Rec Float_Raise Real2Double MaxSIntValue MaxUIntValue MaxKeywordLength
  StringCodePage SetCodePage DefaultSystemCodePage DefaultUnicodeCodePage DefaultFileSystemCodePage
  DefaultRTLFileSystemCodePage SetMultiByteConversionCodePage SetMultiByteFileSystemCodePage
  SetMultiByteRTLFileSystemCodePage GetTextCodePage SetTextCodePage WideStringManager
  CP_ACP CP_OEMCP CP_UTF7 CP_UTF8 CP_UTF16 CP_UTF16BE CP_ASCII CP_NONE
  AnsiToUtf8 Utf8ToAnsi UnicodeToUtf8 Utf8ToUnicode UTF8ToString WideCharToString WideCharLenToString
  WideCharToStrVar WideCharLenToStrVar StringToWideChar UnicodeCharToString UnicodeCharLenToString
  StringToUnicodeChar UnicodeStringToUCS4String UCS4StringToUnicodeString WideStringToUCS4String UCS4StringToWideString
  PString PWideString PUTF8String PRawByteString PWordBool PLongBool PByteBool PSizeUInt PNativeInt PNativeUInt
  PInt8 PInt16 PInt32 PUInt8 PUInt16 PUInt32 PPPointer PPPChar PPByte PPLongInt PPAnsiChar PPWideChar PCodePointer
  PDateTime TDate TTime TAnsiChar CodePtrInt CodePtrUInt FarPointer PMethod TError
  IntegerArray TIntegerArray PIntegerArray PointerArray TPointerArray PPointerArray TPCharArray PPCharArray
  SuspendThread ResumeThread KillThread ThreadSetPriority ThreadGetPriority ThreadID GetCPUCount CPUCount
  TThreadManager GetThreadManager SetThreadManager BasicEventCreate BasicEventDestroy BasicEventSetEvent
  InterLockedCompareExchangePointer ReadDependencyBarrier SetThreadDebugName GetThreadID
  reNone reOutOfMemory reInvalidPtr reDivByZero reRangeError reIntOverflow reInvalidOp reZeroDivide reOverflow
  tlbsLF tlbsCRLF tlbsCR TextBuf TTextBuf Utf8Char PUtf8Char WChar Utf8CodePointLen EmptyChar StringToPPChar
  PReal PIntPtr PUIntPtr PQWordBool PDate PTime PPDouble OpaquePointer TDynArrayIndex TFloatSpecial MaxExitCode
  SysGetMem SysFreeMem SysFlushStdIO IsMemoryManagerSet LoadLibrary UnloadLibrary FreeLibrary GetProcAddress HInstance
  TFPUException TFPUExceptionMask TFPURoundingMode VarArrayGet VarArrayPut VarCast TVarType varEmpty varNull varInteger
  varDouble varString varBoolean varArray S_OK S_False E_NoInterface IsGuidEqual WriteErrorsToStdErr
  BasicEventResetEvent BasicEventWaitFor PEventState ReadBarrier WriteBarrier ReadWriteBarrier FlushThread
  `
    .toLowerCase()
    .trim()
    .split(/\s+/),
);
