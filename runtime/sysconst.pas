{ The messages of SysUtils, as programs and packages know them. }
unit SysConst;
{$mode objfpc}{$H+}

interface

resourcestring
  { Run-time errors }
  SAbortError = 'Operation aborted';
  SAbstractError = 'Abstract method called';
  SAccessViolation = 'Access violation';
  SAssertError = '%s (%s, line %d)';
  SAssertionFailed = 'Assertion failed';
  SDivByZero = 'Division by zero';
  SIntfCastError = 'Interface not supported';
  SIntOverflow = 'Arithmetic overflow';
  SInvalidCast = 'Invalid type cast';
  SInvalidOp = 'Invalid floating point operation';
  SInvalidPointer = 'Invalid pointer operation';
  SObjectCheckError = 'Object reference is Nil';
  SOutOfMemory = 'Out of memory';
  SOverflow = 'Floating point overflow';
  SRangeError = 'Range check error';
  SStackOverflow = 'Stack overflow';
  SUnderflow = 'Floating point underflow';
  SZeroDivide = 'Floating point division by zero';

  { Files }
  SAccessDenied = 'Access denied';
  SDiskFull = 'Disk Full';
  SEndOfFile = 'Read past end of file';
  SFileNotAssigned = 'File not assigned';
  SFileNotFound = 'File not found';
  SFileNotOpen = 'File not open';
  SFileNotOpenForInput = 'File not open for input';
  SFileNotOpenForOutput = 'File not open for output';
  SInvalidFileHandle = 'Invalid file handle';
  SInvalidFileName = 'Invalid filename';
  SInvalidInput = 'Invalid input';
  STooManyOpenFiles = 'Too many open files';

  { Conversions and arguments }
  SArgumentMissing = 'Missing argument in format "%s"';
  SErrInvalidTimeFormat = '"%s" is not a valid time';
  SInvalidArgIndex = 'Invalid argument index in format "%s"';
  SInvalidBoolean = '"%s" is not a valid boolean.';
  SInvalidCurrency = 'Invalid currency: "%s"';
  SInvalidDateTime = '"%s" is not a valid date/time value.';
  SInvalidFloat = '"%s" is an invalid float';
  SInvalidFormat = 'Invalid format specifier : "%s"';
  SInvalidGuid = '"%s" is not a valid GUID value';
  SInvalidInteger = '"%s" is an invalid integer';
  SListCapacityError = 'List capacity (%d) exceeded.';
  SListIndexError = 'List index (%d) out of bounds';
  SParamIsNegative = 'Parameter "%s" cannot be negative.';

implementation

end.
