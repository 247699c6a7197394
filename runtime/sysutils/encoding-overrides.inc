{ The protected methods that an encoding must supply. }

function GetByteCount(Chars: PUnicodeChar; CharCount: LongInt): LongInt; overload; override;
function GetBytes(Chars: PUnicodeChar; CharCount: LongInt; Bytes: PByte; ByteCount: LongInt): LongInt; overload; override;
function GetCharCount(Bytes: PByte; ByteCount: LongInt): LongInt; overload; override;
function GetChars(Bytes: PByte; ByteCount: LongInt; Chars: PUnicodeChar; CharCount: LongInt): LongInt; overload; override;
function GetAnsiBytes(Chars: PChar; CharCount: LongInt): TBytes; overload; override;
function GetAnsiString(Bytes: PByte; ByteCount: LongInt): AnsiString; overload; override;
function GetCodePage: LongWord; override;
function GetEncodingName: UnicodeString; override;
