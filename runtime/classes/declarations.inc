{ The constants, simple types and exceptions of Classes. }

const
  MaxListSize = MaxInt div 16;
  dupIgnore = Types.dupIgnore;
  dupAccept = Types.dupAccept;
  dupError = Types.dupError;

  soFromBeginning = 0;
  soFromCurrent = 1;
  soFromEnd = 2;
  fmCreate = $FF00;
  fmOpenRead = SysUtils.fmOpenRead;
  fmOpenWrite = SysUtils.fmOpenWrite;
  fmOpenReadWrite = SysUtils.fmOpenReadWrite;

  scNone = 0;
  scShift = $2000;
  scCtrl = $4000;
  scAlt = $8000;

  { The tokens of TParser that are not a character. }
  toEOF = #0;
  toSymbol = #1;
  toString = #2;
  toInteger = #3;
  toFloat = #4;
  toWString = #5;
  FilerSignature: array[1..4] of Char = 'TPF0';

  SGuidObserved = '{663C603C-3F3C-4CC5-823C-AC8079F979E5}';
  SGuidObserver = '{BC7376EA-199C-4C2A-8684-F4805F0691CA}';

type
  TDuplicates = Types.TDuplicates;
  TPoint = Types.TPoint;
  TSmallPoint = Types.TSmallPoint;
  TRect = Types.TRect;
  TListCallback = Types.TListCallback;
  TListStaticCallback = Types.TListStaticCallback;
  THandle = System.THandle;
  HModule = System.HModule;
  HRsrc = PtrUInt;

  TAlignment = (taLeftJustify, taRightJustify, taCenter);
  TLeftRight = taLeftJustify..taRightJustify;
  TVerticalAlignment = (taAlignTop, taAlignBottom, taVerticalCenter);
  TTopBottom = taAlignTop..taAlignBottom;
  TBiDiMode = (bdLeftToRight, bdRightToLeft, bdRightToLeftNoAlign, bdRightToLeftReadingOnly);
  TShiftStateEnum = (ssShift, ssAlt, ssCtrl, ssLeft, ssRight, ssMiddle, ssDouble, ssMeta, ssSuper, ssHyper, ssAltGr,
    ssCaps, ssNum, ssScroll, ssTriple, ssQuad, ssExtra1, ssExtra2);
  TShiftState = set of TShiftStateEnum;
  TShortCut = Low(Word)..High(Word);
  THelpContext = -MaxLongInt..MaxLongInt;
  THelpType = (htKeyword, htContext);

  TNotifyEvent = procedure(Sender: TObject) of object;
  THelpEvent = function(Command: Word; Data: LongInt; var CallHelp: Boolean): Boolean of object;
  TGetStrProc = procedure(const S: string) of object;

  PPointerList = ^TPointerList;
  TPointerList = array[0..MaxListSize - 1] of Pointer;
  TListSortCompare = function(A, B: Pointer): LongInt;
  TListNotification = (lnAdded, lnExtracted, lnDeleted);
  TListAssignOp = (laCopy, laAnd, laOr, laXor, laSrcUnique, laDestUnique);

  TExceptionClass = class of Exception;
  EStreamError = class(Exception);
  EFCreateError = class(EStreamError);
  EFOpenError = class(EStreamError);
  EFilerError = class(EStreamError);
  EReadError = class(EFilerError);
  EWriteError = class(EFilerError);
  EClassNotFound = class(EFilerError);
  EMethodNotFound = class(EFilerError);
  EInvalidImage = class(EFilerError);
  EResNotFound = class(Exception);
  EListError = class(Exception);
  EBitsError = class(Exception);
  EStringListError = class(Exception);
  EComponentError = class(Exception);
  EParserError = class(Exception);
  EOutOfResources = class(EOutOfMemory);
  EInvalidOperation = class(Exception);
  EObserver = class(Exception);

  TFPObservedOperation = (ooChange, ooFree, ooAddItem, ooDeleteItem, ooCustom);

  {$interfaces corba}
  IFPObserved = interface
    [SGuidObserved]
    procedure FPOAttachObserver(Observer: TObject);
    procedure FPODetachObserver(Observer: TObject);
    procedure FPONotifyObservers(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;

  IFPObserver = interface
    [SGuidObserver]
    procedure FPOObservedChanged(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;
  {$interfaces com}
