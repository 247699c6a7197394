{ Which errors of reals are masked. The x87's control word governs Extended, and the MXCSR governs Single and Double. }

type
  TFPUException = (exInvalidOp, exDenormalized, exZeroDivide, exOverflow, exUnderflow, exPrecision);
  TFPUExceptionMask = set of TFPUException;
  TFPURoundingMode = (rmNearest, rmDown, rmUp, rmTruncate);
  TFPUPrecisionMode = (pmSingle, pmReserved, pmDouble, pmExtended);

var
  { What a new thread starts with. Setting a thread's own sets these too. }
  Default8087CW: Word = $1332;
  DefaultMXCSR: LongWord = $1900;

function Get8087CW: Word;
procedure Set8087CW(Control: Word);
function GetMXCSR: LongWord;
procedure SetMXCSR(Control: LongWord);
