{ What a file variable holds, with fpc's fields at fpc's offsets. }

const
  fmClosed = $D7B0;
  fmInput = $D7B1;
  fmOutput = $D7B2;
  fmInOut = $D7B3;
  fmAppend = $D7B4;
  UnusedHandle = -1;
  FileRecNameLength = 255;
  TextRecNameLength = 256;
  TextRecBufSize = 256;

type
  TFileTextRecChar = WideChar;
  PFileTextRecChar = ^TFileTextRecChar;
  TLineEndStr = string[3];
  TextBuf = array[0..TextRecBufSize - 1] of Char;
  TTextBuf = TextBuf;
  TTextLineBreakStyle = (tlbsLF, tlbsCRLF, tlbsCR);

  { _private puts UserData and Name at the same offsets in both records, and on both targets. }
  FileRec = record
    Handle: THandle;
    Mode: LongInt;
    RecSize: SizeInt;
    _private: array[1..72 - SizeOf(SizeInt)] of Byte;
    UserData: array[1..32] of Byte;
    Name: array[0..FileRecNameLength] of TFileTextRecChar;
  end;

  TextRec = record
    Handle: THandle;
    Mode: LongInt;
    BufSize: SizeInt;
    _private: array[1..72 - 8 * SizeOf(SizeInt)] of Byte;
    { Writing has filled the buffer up to BufPos. Reading has yet to take from BufPos up to BufEnd. }
    BufPos, BufEnd: SizeInt;
    BufPtr: ^TextBuf;
    { The device driver: each is a procedure(var T: TextRec). FlushFunc, if set, ends each statement that writes. }
    OpenFunc, InOutFunc, FlushFunc, CloseFunc: CodePointer;
    UserData: array[1..32] of Byte;
    Name: array[0..TextRecNameLength - 1] of TFileTextRecChar;
    LineEnd: TLineEndStr;
    Buffer: TextBuf;
    CodePage: Word;
  end;

var
  { What Assign gives a text file. }
  DefaultTextLineBreakStyle: TTextLineBreakStyle;
  CtrlZMarksEOF: Boolean;

procedure SetTextLineEnding(var F: Text; const Ending: ShortString);
