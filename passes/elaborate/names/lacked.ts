/** Names that fpc's units have. Where we lack one, a program that uses it is valid, and refused as unsupported. */
import { words } from "../../../languages/source/modes.ts";

const byUnit: Readonly<Record<string, string>> = {
  system: `
    Comp Currency PComp PCurrency Real48 CExtended Variant OleVariant PVariant Null Unassigned VarArrayRedim
    OpenString Boolean8 Boolean16 Boolean32 Boolean64 UCS2Char UCS4Char UCS4String PUCS4Char TSystemCodePage
    TAggregatedObject IDispatch IEnumerator IEnumerable TArray TVarData TTypeKind TTextRec TextRec FileRec
    TFileTextRec ReadStr TypeInfo GetTypeKind IsManagedType BitSizeOf Pack Unpack Ofs Seg Ptr CSeg
    DSeg SSeg SPtr Aligned Unaligned Align Prefetch Fail Leave Cycle SetJmp LongJmp Jmp_Buf PJmp_Buf Get_Frame
    Get_PC_Addr Get_Caller_Addr Get_Caller_Frame Dump_Stack BackTraceStrFunc StackTop StackBottom StackLength ArgC
    ArgV EnvP CmdLine InOutRes ErrorProc ExceptProc AbstractErrorProc AddExitProc ExceptFrames RaiseList IsConsole
    IsLibrary GetProcessID LFNSupport AllowDirectorySeparators AllowDriveSeparators FileNameCaseSensitive
    CtrlZMarksEOF UnusedHandle fmClosed fmInput fmOutput fmInOut fmAppend SetTextLineEnding DefaultTextLineBreakStyle
    TTextLineBreakStyle GetHeapStatus GetFPCHeapStatus THeapStatus TFPCHeapStatus TMemoryManager GetMemoryManager
    SetMemoryManager GetMemory FreeMemory ReallocMemory FreeMemSize ReturnNilIfGrowHeapFails CopyArray InitializeArray
    FinalizeArray DynArraySetLength DynArraySize DynArrayClear DynArrayDim DynArrayBounds IndexQWord IndexChar0
    CompareChar0 MoveChar0 BEtoN LEtoN NtoBE NtoLE FMASingle FMADouble FMAExtended Get8087CW Set8087CW Default8087CW
    GetMXCSR SetMXCSR TDoubleRec TSingleRec TExtended80Rec Float_Raise Real2Double MaxSIntValue MaxUIntValue
    MaxKeywordLength StringCodePage SetCodePage DefaultSystemCodePage DefaultUnicodeCodePage DefaultFileSystemCodePage
    DefaultRTLFileSystemCodePage SetMultiByteConversionCodePage SetMultiByteFileSystemCodePage
    SetMultiByteRTLFileSystemCodePage GetTextCodePage SetTextCodePage WideStringManager CP_ACP CP_OEMCP CP_UTF7
    CP_UTF8 CP_UTF16 CP_UTF16BE CP_ASCII CP_NONE AnsiToUtf8 Utf8ToAnsi UnicodeToUtf8 Utf8ToUnicode UTF8ToString
    WideCharToString WideCharLenToString WideCharToStrVar WideCharLenToStrVar StringToWideChar UnicodeCharToString
    UnicodeCharLenToString StringToUnicodeChar UnicodeStringToUCS4String UCS4StringToUnicodeString
    WideStringToUCS4String UCS4StringToWideString PWideString PUTF8String PRawByteString PWordBool PLongBool PByteBool
    PSizeUInt PPPointer PPPChar PPByte PPLongInt TAnsiChar FarPointer PMethod TError IntegerArray TIntegerArray
    PIntegerArray PointerArray TPointerArray PPointerArray TPCharArray PPCharArray SuspendThread ResumeThread
    KillThread ThreadSetPriority ThreadGetPriority ThreadID GetCPUCount CPUCount TThreadManager GetThreadManager
    SetThreadManager BasicEventCreate BasicEventDestroy BasicEventSetEvent InterLockedCompareExchangePointer
    ReadDependencyBarrier SetThreadDebugName GetThreadID tlbsLF tlbsCRLF tlbsCR TextBuf TTextBuf Utf8Char PUtf8Char
    WChar Utf8CodePointLen EmptyChar StringToPPChar PReal PIntPtr PUIntPtr PQWordBool PDate PTime PPDouble
    OpaquePointer TDynArrayIndex TFloatSpecial MaxExitCode SysGetMem SysFreeMem SysFlushStdIO IsMemoryManagerSet
    LoadLibrary UnloadLibrary FreeLibrary GetProcAddress HInstance
    TFPResourceHandle TFPResourceHMODULE Is_IntResource FindResource LoadResource TFPUException TFPUExceptionMask TFPURoundingMode
    VarArrayGet VarArrayPut VarCast TVarType varEmpty varNull varInteger varDouble varString varBoolean varArray
    IsGuidEqual WriteErrorsToStdErr BasicEventResetEvent BasicEventWaitFor PEventState ReadBarrier WriteBarrier
    ReadWriteBarrier FlushThread rePrivInstruction reControlBreak reStackOverflow reAssertionFailed reIntfCastError
    TVmt PVmt TContainedObject TExceptObject`,
  sysutils: `
    AbandonSignalHandler AddDisk AddTerminateProc AnsiCompareFileName AnsiLastChar AnsiLowerCaseFileName AnsiStrLComp
    AnsiStrLIComp AnsiStrLastChar AnsiStrLower AnsiStrPos AnsiStrRScan AnsiStrScan AnsiStrUpper AnsiUpperCaseFileName
    ApplicationName AssignStr BCDToInt Beep ByteLength ByteToCharIndex ByteToCharLen ByteType BytesOf CPUEndian
    CallTerminateProcs CharToByteLen CheckOSError CodePageNameToCodePage CodePageToCodePageName CompareMemRange
    ConfigExtension CreateGUID CurrToStr CurrToStrF DecodeDateFully DiskFree DiskSize DisposeStr DoDirSeparators
    EBusError EControlC EEncodingError EExternalException EInvalidContainer EInvalidInsert ENoConstructException
    ENoDynLibsSupport ENoThreadSupport ENoWideStringSupport EOSError EObjectCheck EPackageError EPathNotFoundException
    EPathTooLongException EPrivilege EProgrammerNotFound EPropReadOnly EPropWriteOnly ESafecallException ESigQuit
    EThreadError EVariantError EmptyWideStr ExceptFrameCount ExceptionErrorMessage ExcludeLeadingPathDelimiter
    ExeSearch ExecInheritsHandles ExecuteProcess ExpandFileNameCase ExpandUNCFileName ExtractShortPathName
    FalseBoolStrs FileFlush FileGetDate FileGetSymLinkTarget FileIsReadOnly FileSearch FileSetAttr FileSetDate
    FindCmdLineSwitch FloatToDateTime FloatToDecimal FloatToText FloatToTextFmt FloattoCurr FormatBuf FormatCurr
    FreeMemAndNil GUID_NULL GetAppConfigDir GetAppConfigFile GetDirs GetDriveIDFromLetter GetFileAsString
    GetFileContents GetFileHandle GetLastOSError GetModuleName GetTempFileName HashName HexDisplayPrefix HookSignal
    IReadWriteSync IncAMonth IncludeLeadingPathDelimiter InquireSignal Int128Rec IsLeadChar JulianEpoch
    LeadBytes LoadStr LowerCaseTable MSecsToTimeStamp MaxCurrency MaxDateTime MinCurrency MinDateTime NewStr NullStr
    OWordRec OnBeep OnCreateGUID OnGetApplicationName OnGetTempDir OnGetTempFile OnGetVendorName OnShowException
    PDayTable PSysCharSet RaiseLastOSError ReplaceDate ReplaceTime SScanf SafeLoadLibrary SameFileName ShowException
    StrByteType StrCharLength StrFmt StrIScan StrLFmt StrNextChar StrToCurr StrToCurrDef StrToDWord StrToDWordDef
    StrToUInt StrToUInt64 StrToUInt64Def StrToUIntDef StringOf StringToGUID SwitchChars SysConfigDir SysErrorMessage
    SysLocale TAnsiStringBuilder TBeepHandler TBigEndianUnicodeEncoding TBooleanHelper TByteBoolHelper TByteHelper
    TCardinalHelper TCaseTranslationTable TCompareOption TCompareOptions TCreateGUIDFunc TDoubleHelper TEncoding
    TEndian TEventType TEventTypes TExecuteFlags TExtendedHelper TFileRec TFileSearchOption TFileSearchOptions
    TFilenameCaseMatch TFloatRec TFloatValue TFormatDateTimeOption TFormatDateTimeOptions TGetAppNameEvent
    TGetTempDirEvent TGetTempFileEvent TGetVendorNameEvent TGuidHelper TInt64Helper TIntegerHelper TIntegerSet
    TLocaleOptions TLongBoolHelper TMBCSEncoding TMREWException TMbcsByteType TMultiReadExclusiveWriteSynchronizer
    TNativeIntHelper TNativeUIntHelper TQWordHelper TRawbyteSearchRec TRawbyteSymLinkRec TShortIntHelper TSignalState
    TSimpleRWSync TSingleHelper TSmallIntHelper TStringBuilder TStringHelper TStringSplitOptions TSymLinkRec
    TSysLocale TTerminateProc TUTF7Encoding TUTF8Encoding TUnicodeCharArray TUnicodeEncoding TUnicodeSearchRec
    TUnicodeStringBuilder TUnicodeSymLinkRec TUseBoolStrs TWordBoolHelper TWordHelper TextToFloat TimeStampToMSecs
    TrueBoolStrs TryFloatToCurr TryStrToCurr TryStrToDWord TryStrToUInt TryStrToUInt64 TryStringToGUID UnhookSignal
    UnicodeCompareStr UnicodeCompareText UnicodeFmtStr UnicodeFormat UnicodeFormatBuf UnicodeLowerCase UnicodeSameStr
    UnicodeSameText UnicodeStringReplace UnicodeUpperCase UnixEpoch UpperCaseTable VendorName WideBytesOf
    WideCompareStr WideCompareText WideFmtStr WideFormat WideFormatBuf WideLowerCase WideSameStr WideSameText
    WideStrAlloc WideStringOf WideStringReplace WideUpperCase WrapText etCustom etDebug etError etInfo etWarning
    faCompressed faEncrypted faTemporary faVirtual fdoInterval fvComp fvCurrency fvDouble fvExtended fvReal
    fvSingle loInvariantLocale loUserLocale mbLeadByte mbSingleByte mbTrailByte mkAmbiguous mkExactMatch mkNone
    mkSingleMatch sfoImplicitCurrentDir sfoStripQuotes ssHooked ssNotHooked ssOverridden`,
  math: `
    MinExtended MaxExtended MinComp MaxComp PInteger TPaymentTime ptEndOfPeriod ptStartOfPeriod Payment PresentValue
    FutureValue InterestRate NumberOfPeriods Poly ArcSec ArcCsc ArcCot SecH CscH CotH
    DegNormalize CycleToDeg DegToCycle CycleToGrad GradToCycle SumsAndSquares MomentSkewKurtosis RandG
    RandomFrom GetRoundMode SetRoundMode rmNearest rmDown rmUp rmTruncate GetPrecisionMode SetPrecisionMode
    GetExceptionMask SetExceptionMask ClearExceptions exInvalidOp exDenormalized exZeroDivide exOverflow exUnderflow
    exPrecision TFPUPrecisionMode pmSingle pmDouble pmExtended`,
  strutils: `
    RPosEx PosSetEx ResemblesText AnsiResemblesText Soundex SoundexInt SoundexSimilar SoundexCompare RandomFrom
    SearchBuf LeftBStr RightBStr MidBStr StringsReplace Tab2Space Copy2Space Copy2SpaceDel Copy2Symb Copy2SymbDel
    ExtractWordPos ExtractSubstr IsWordPresent FindPart IsWild XorString XorEncode XorDecode GetCmdLineArg Numb2USA
    Dec2Numb Numb2Dec RomanToInt RomanToIntDef TryRomanToInt BinToHex HexToBin RemoveLeadingChars RemoveTrailingChars
    RemovePadChars NaturalCompareText FindMatchesBoyerMooreCaseSensitive FindMatchesBoyerMooreCaseInSensitive
    DigitChars WordDelimiters`,
  crt: `
    ConsoleBuf TConsoleBuf PConsoleBuf TCharAttr ConsoleMaxX ConsoleMaxY Flushing`,
  classes: `
    TStream THandleStream TFileStream TMemoryStream TCustomMemoryStream TStringStream TBytesStream TResourceStream
    fmCreate soBeginning soCurrent soEnd soFromBeginning soFromCurrent soFromEnd TSeekOrigin EReadError EWriteError
    TThread TThreadList TThreadMethod TComponent TComponentClass TCollection TCollectionItem TOwnedCollection
    TInterfaceList IInterfaceList TInterfacedPersistent TPersistentClass TBits TReader TWriter TParser TDataModule
    TPoint TRect TSmallPoint Point Rect Bounds TAlignment TShiftState RegisterClass GetClass FindClass ExtractStrings
    CheckSynchronize MainThreadID MaxListSize EInvalidOperation HexToBin BinToHex`,
};

const lacked = Object.entries(byUnit).map(([unit, names]) => ({ unit, keys: new Set(words(names.toLowerCase())) }));

/** The units, in lower case, in which fpc would find this name. */
export const unitsLacking = (key: string): string[] =>
  lacked.filter(({ keys }) => keys.has(key)).map(({ unit }) => unit);
