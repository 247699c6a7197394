{ The enumerations that type information is written in. }

type
  TTypeKind = System.TTypeKind;
  TTypeKinds = set of TTypeKind;
  TOrdType = (otSByte, otUByte, otSWord, otUWord, otSLong, otULong, otSQWord, otUQWord);
  TFloatType = (ftSingle, ftDouble, ftExtended, ftComp, ftCurr);
  TMethodKind = (mkProcedure, mkFunction, mkConstructor, mkDestructor, mkClassProcedure, mkClassFunction,
    mkClassConstructor, mkClassDestructor, mkOperatorOverload);
  TParamFlag = (pfVar, pfConst, pfArray, pfAddress, pfReference, pfOut, pfConstRef, pfHidden, pfHigh, pfSelf, pfVmt,
    pfResult);
  TIntfFlag = (ifHasGuid, ifDispInterface, ifDispatch, ifHasStrGUID);
  TCallConv = (ccReg, ccCdecl, ccPascal, ccStdCall, ccSafeCall, ccCppdecl, ccFar16, ccOldFPCCall, ccInternProc,
    ccSysCall, ccSoftFloat, ccMWPascal);
  {$push}{$packset 1}
  TParamFlags = set of TParamFlag;
  TIntfFlags = set of TIntfFlag;
  TIntfFlagsBase = set of TIntfFlag;
  {$pop}
  ShortStringBase = string[255];

const
  tkUnknown = System.tkUnknown;
  tkInteger = System.tkInteger;
  tkChar = System.tkChar;
  tkEnumeration = System.tkEnumeration;
  tkFloat = System.tkFloat;
  tkSet = System.tkSet;
  tkMethod = System.tkMethod;
  tkSString = System.tkSString;
  tkLString = System.tkLString;
  tkAString = System.tkAString;
  tkWString = System.tkWString;
  tkVariant = System.tkVariant;
  tkArray = System.tkArray;
  tkRecord = System.tkRecord;
  tkInterface = System.tkInterface;
  tkClass = System.tkClass;
  tkObject = System.tkObject;
  tkWChar = System.tkWChar;
  tkBool = System.tkBool;
  tkInt64 = System.tkInt64;
  tkQWord = System.tkQWord;
  tkDynArray = System.tkDynArray;
  tkInterfaceRaw = System.tkInterfaceRaw;
  tkProcVar = System.tkProcVar;
  tkUString = System.tkUString;
  tkUChar = System.tkUChar;
  tkHelper = System.tkHelper;
  tkFile = System.tkFile;
  tkClassRef = System.tkClassRef;
  tkPointer = System.tkPointer;
  tkString = tkSString;
  tkProcedure = tkProcVar;

  tkAny = [Low(TTypeKind)..High(TTypeKind)];
  tkMethods = [tkMethod];
  tkProperties = tkAny - tkMethods - [tkUnknown];

  { Two bits of PropProcs each, for reading, writing and `stored`. }
  ptField = 0;
  ptStatic = 1;
  ptVirtual = 2;
  ptConst = 3;

  BooleanIdents: array[Boolean] of AnsiString = ('False', 'True');
  DotSep: AnsiString = '.';
