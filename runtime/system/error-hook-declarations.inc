{ Where a program can take over the handling of errors. }

type
  TErrorProc = procedure(Code: LongInt; Address, Frame: Pointer);
  TExceptProc = procedure(Raised: TObject; Address: Pointer; FrameCount: LongInt; Frames: PCodePointer);
  TAbstractErrorProc = procedure;
  TAssertErrorProc = procedure(const Message, FileName: ShortString; Line: LongInt; Address: Pointer);

var
  AbstractErrorProc: TAbstractErrorProc;
  AssertErrorProc: TAssertErrorProc;
  ReturnNilIfGrowHeapFails: Boolean;
