{ The messages of Classes and its kin, as programs and packages know them. }
unit RtlConsts;
{$mode objfpc}{$H+}

interface

resourcestring
  { Lists }
  SListCapacityError = 'List capacity (%d) exceeded.';
  SListCountError = 'List count (%d) out of bounds.';
  SListIndexError = 'List index (%d) out of bounds';
  SListItemSizeError = 'Incompatible item size in source list';
  SDuplicateItem = 'Duplicates not allowed in this list ($0%x)';
  SDuplicateString = 'String list does not allow duplicates';
  SItemNotFound = 'Item not found ($0%x)';
  SMapKeyError = 'Map key (address $%x) does not exist';
  SSortedListError = 'Operation not allowed on sorted list';
  SErrFindNeedsSortedList = 'Cannot use find on unsorted list';
  SErrNoNameValuePairAt = 'No name=value pair at position %d.';
  SDelimiterQuoteCharError = 'Delimiter and QuoteChar properties cannot have the same value';
  SBucketListLocked = 'List is locked during an active ForEach.';
  SBitsIndexError = 'Bits index out of range.';
  SErrInvalidBitIndex = 'Invalid bit index : %d';
  SErrIndexTooLarge = 'Bit index exceeds array limit: %d';

  { Streams and files }
  SReadError = 'Stream read error';
  SWriteError = 'Stream write error';
  SMemoryStreamError = 'Out of memory while expanding memory stream';
  SSeekNotImplemented = '%s.Seek not implemented';
  SStreamInvalidSeek = 'Invalid stream operation %s.Seek';
  SStreamNoReading = 'Reading from %s is not supported';
  SStreamNoWriting = 'Writing to %s is not supported';
  SStreamSetSize = 'Error setting stream size';
  SFCreateError = 'Unable to create file "%s"';
  SFCreateErrorEx = 'Unable to create file "%s": %s';
  SFOpenError = 'Unable to open file "%s"';
  SFOpenErrorEx = 'Unable to open file "%s": %s';
  SCannotCreateDir = 'Cannot create directory';
  SInvalidFileName = '"%s" is not a valid file name.';
  SIniFileWriteError = 'Unable to write to "%s"';

  { Classes and components }
  SAssignError = 'Cannot assign a %s to a %s.';
  SClassNotFound = 'Class "%s" not found';
  SDuplicateClass = 'A class named "%s" already exists';
  SDuplicateName = 'Duplicate name: A component named "%s" already exists';
  SInvalidName = '"%s" is not a valid component name';
  SErrNotObserver = '"%s" is not an observer';
  SAncestorNotFound = 'Ancestor class for "%s" not found.';
  SResNotFound = 'Resource "%s" not found';
  SErrNoStreaming = 'Failed to initialize component class "%s": No streaming method available.';
  SRegisterError = 'Invalid component registration';
  SClassCantBeConstructed = 'Class %s can not be constructed';

  { Properties, and components in streams }
  SInvalidImage = 'Invalid stream format';
  SInvalidProperty = 'Invalid property value';
  SInvalidPropertyElement = 'Invalid property element: "%s"';
  SInvalidPropertyPath = 'Invalid property path';
  SInvalidPropertyType = 'Property type (%s) is not valid';
  SInvalidPropertyValue = 'Invalid value for property';
  SErrInvalidPropertyType = 'Invalid property type from streamed property: %d';
  SUnknownProperty = 'Unknown property: "%s"';
  SUnknownPropertyType = 'Unknown property type %d';
  SReadOnlyProperty = 'Property is read-only';
  SPropertyException = 'Error reading %s%s%s: %s';
  SPropertyOutOfRange = 'Property %s out of range';
  SErrPropertyNotFound = 'Unknown property: "%s"';
  SErrUnknownEnumValue = 'Unknown enumeration value: "%s"';
  SErrCannotReadProperty = 'Cannot read property "%s".';
  SErrCannotWriteToProperty = 'Cannot write to property "%s".';
  SEmptyStreamIllegalReader = 'Illegal Nil stream for TReader constructor';
  SEmptyStreamIllegalWriter = 'Illegal Nil stream for TWriter constructor';
  SUnsupportedPropertyVariantType = 'Unsupported property variant type %d';

  { Parsing }
  SParseError = '%s on line %d';
  SParLocInfo = ' (at %d,%d, stream offset %.8x)';
  SParExpected = 'Wrong token type: %s expected';
  SParWrongTokenType = 'Wrong token type: %s expected but %s found';
  SParWrongTokenSymbol = 'Wrong token symbol: %s expected but %s found';
  SParInvalidInteger = 'Invalid integer number: %s';
  SParInvalidFloat = 'Invalid floating point number: %s';
  SParUnterminatedString = 'Unterminated string';
  SParUnterminatedBinValue = 'Unterminated byte value';
  SCharExpected = '"%s" expected';
  SIdentifierExpected = 'Identifier expected';
  SNumberExpected = 'Number expected';
  SStringExpected = 'String expected';
  SSymbolExpected = '%s expected';
  SInvalidBinary = 'Invalid binary value';
  SInvalidNumber = 'Invalid numerical value';
  SInvalidString = 'Invalid string constant';
  SInvalidMask = '"%s" is not a valid mask at (%d)';
  SLineTooLong = 'Line too long';

  { Threads }
  SCheckSynchronizeError = 'CheckSynchronize called from non-main thread "$%x"';
  SThreadCreateError = 'Thread creation error: %s';
  SThreadError = 'Thread Error: %s (%d)';
  SThreadExternal = 'Thread was created from extern';
  SErrStatusCallBackRequired = 'Thread status report handler cannot be empty.';

  { Arguments and values }
  SRangeError = 'Range error';
  SOutOfRange = 'Value must be between %d and %d';
  SParamIsNil = 'Parameter %s cannot be nil';
  SParamIsNegative = 'Parameter "%s" cannot be negative.';
  SErrOutOfMemory = 'Out of memory';
  SOutOfResources = 'Out of system resources';
  SStringIndexOutOfRange = 'String index %d out of range [1 - %d]';
  SInvalidDate = '"%s" is not a valid date';
  SInvalidDateTime = '"%s" is not a valid date and time';
  SInvalidTime = '"%s" is not a valid time';
  SInvalidInteger = '"%s" is not a valid integer value';
  SInvalidRomanNumeral = '%s is not a valid Roman numeral';

implementation

end.
