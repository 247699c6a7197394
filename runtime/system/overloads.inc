{ Further overloads of the routines in library.inc. }

function PopCnt(X: Byte): Byte;
function PopCnt(X: Word): Word;
function PopCnt(X: LongWord): LongWord;
function PopCnt(X: QWord): QWord;
function LowerCase(C: WideChar): WideChar;
function LowerCase(const S: UnicodeString): UnicodeString;
procedure SetString(var S: AnsiString; Chars: PWideChar; Count: SizeInt);
procedure SetString(var S: UnicodeString; Chars: PChar; Count: SizeInt);
procedure SetString(out S: OpenString; Chars: PChar; Count: SizeInt);
procedure GetDir(Drive: Byte; var Path: OpenString);
procedure GetDir(Drive: Byte; var Path: UnicodeString);

function InterLockedExchangeAdd(var Target: Pointer; Amount: Pointer): Pointer;
function InterLockedIncrement(var Target: Pointer): Pointer;
function InterLockedDecrement(var Target: Pointer): Pointer;
function InterLockedIncrement64(var Target: QWord): QWord;
function InterLockedDecrement64(var Target: QWord): QWord;
function InterLockedExchange64(var Target: QWord; Value: QWord): QWord;
function InterLockedExchangeAdd64(var Target: QWord; Amount: QWord): QWord;
function InterLockedCompareExchange64(var Target: QWord; Value, Expected: QWord): QWord;
