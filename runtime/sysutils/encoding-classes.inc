{ TEncoding and its descendants, which turn text into bytes and back. }

type
  TUnicodeCharArray = array of UnicodeChar;

  TEncoding = class
  private
    type
      TStandard = (AnsiEncoding, AsciiEncoding, BigEndianEncoding, SystemsEncoding, UnicodeEncoding, Utf7Encoding,
        Utf8Encoding);
    var
      FStandard: TStandard;
      FNextStandard: TEncoding;
    class function Standard(Kind: TStandard; Page: TSystemCodePage): TEncoding; static;
    class function GetAnsi: TEncoding; static;
    class function GetAscii: TEncoding; static;
    class function GetBigEndianUnicode: TEncoding; static;
    class function GetSystemEncoding: TEncoding; static;
    class function GetUnicode: TEncoding; static;
    class function GetUtf7: TEncoding; static;
    class function GetUtf8: TEncoding; static;
    function BytesOfChars(Chars: PUnicodeChar; Count: LongInt): TBytes;
  protected
    FIsSingleByte: Boolean;
    FMaxCharSize: LongInt;
    class procedure FreeEncodings;
    function GetByteCount(Chars: PUnicodeChar; CharCount: LongInt): LongInt; overload; virtual; abstract;
    function GetBytes(Chars: PUnicodeChar; CharCount: LongInt; Bytes: PByte; ByteCount: LongInt): LongInt;
      overload; virtual; abstract;
    function GetCharCount(Bytes: PByte; ByteCount: LongInt): LongInt; overload; virtual; abstract;
    function GetChars(Bytes: PByte; ByteCount: LongInt; Chars: PUnicodeChar; CharCount: LongInt): LongInt;
      overload; virtual; abstract;
    function GetAnsiBytes(Chars: PChar; CharCount: LongInt): TBytes; overload; virtual; abstract;
    function GetAnsiString(Bytes: PByte; ByteCount: LongInt): AnsiString; overload; virtual; abstract;
    function GetCodePage: LongWord; virtual; abstract;
    function GetEncodingName: UnicodeString; virtual; abstract;
  public
    { The caller frees what these three give. }
    class function GetEncoding(Page: LongInt): TEncoding; overload; static;
    class function GetEncoding(const Name: UnicodeString): TEncoding; overload; static;
    function Clone: TEncoding; virtual;
    class function IsStandardEncoding(Encoding: TEncoding): Boolean; static;
    { Each gives the length of the byte order mark, and chooses by it if Encoding is nil. }
    class function GetBufferEncoding(const Buffer: TBytes; var Encoding: TEncoding): LongInt; overload; static;
    class function GetBufferEncoding(const Buffer: TBytes; var Encoding: TEncoding; Unmarked: TEncoding): LongInt;
      overload; static;
    class function Convert(Source, Destination: TEncoding; const Bytes: TBytes): TBytes; overload;
    class function Convert(Source, Destination: TEncoding; const Bytes: TBytes; Index, Count: LongInt): TBytes; overload;

    function GetByteCount(const Chars: TUnicodeCharArray): LongInt; overload;
    function GetByteCount(const Chars: TUnicodeCharArray; Index, Count: LongInt): LongInt; overload;
    function GetByteCount(const S: UnicodeString): LongInt; overload;
    function GetByteCount(const S: UnicodeString; Index, Count: LongInt): LongInt; overload;
    function GetBytes(const Chars: TUnicodeCharArray): TBytes; overload;
    function GetBytes(const Chars: TUnicodeCharArray; Index, Count: LongInt): TBytes; overload;
    function GetBytes(const Chars: TUnicodeCharArray; Index, Count: LongInt; const Bytes: TBytes; At: LongInt): LongInt;
      overload;
    function GetBytes(const S: UnicodeString): TBytes; overload;
    function GetBytes(const S: UnicodeString; Index, Count: LongInt; const Bytes: TBytes; At: LongInt): LongInt; overload;
    function GetAnsiBytes(const S: AnsiString): TBytes; overload;
    function GetAnsiBytes(const S: AnsiString; Index, Count: LongInt): TBytes; overload;

    function GetCharCount(const Bytes: TBytes): LongInt; overload;
    function GetCharCount(const Bytes: TBytes; Index, Count: LongInt): LongInt; overload;
    function GetChars(const Bytes: TBytes): TUnicodeCharArray; overload;
    function GetChars(const Bytes: TBytes; Index, Count: LongInt): TUnicodeCharArray; overload;
    function GetChars(const Bytes: TBytes; Index, Count: LongInt; const Chars: TUnicodeCharArray; At: LongInt): LongInt;
      overload;
    function GetString(const Bytes: TBytes): UnicodeString; overload;
    function GetString(const Bytes: TBytes; Index, Count: LongInt): UnicodeString; overload;
    function GetAnsiString(const Bytes: TBytes): AnsiString; overload;
    function GetAnsiString(const Bytes: TBytes; Index, Count: LongInt): AnsiString; overload;

    function GetMaxByteCount(CharCount: LongInt): LongInt; virtual; abstract;
    function GetMaxCharCount(ByteCount: LongInt): LongInt; virtual; abstract;
    function GetPreamble: TBytes; virtual; abstract;
    property CodePage: LongWord read GetCodePage;
    property EncodingName: UnicodeString read GetEncodingName;
    property IsSingleByte: Boolean read FIsSingleByte;

    { Each is made when it is first asked for, and belongs to the unit. }
    class property ANSI: TEncoding read GetAnsi;
    class property ASCII: TEncoding read GetAscii;
    class property BigEndianUnicode: TEncoding read GetBigEndianUnicode;
    class property Default: TEncoding read GetSystemEncoding;
    class property SystemEncoding: TEncoding read GetSystemEncoding;
    class property Unicode: TEncoding read GetUnicode;
    class property UTF7: TEncoding read GetUtf7;
    class property UTF8: TEncoding read GetUtf8;
  end;

  TMBCSEncoding = class(TEncoding)
  private
    FCodePage: TSystemCodePage;
    constructor ForPage(Page: TSystemCodePage);
  protected
    {$I encoding-overrides.inc}
  public
    constructor Create; overload; virtual;
    { Not virtual, so that only a program that asks for a page links the tables. The flags are for Windows. }
    constructor Create(Page: LongInt); overload;
    constructor Create(Page, ToWideFlags, FromWideFlags: LongInt); overload;
    function Clone: TEncoding; override;
    function GetMaxByteCount(CharCount: LongInt): LongInt; override;
    function GetMaxCharCount(ByteCount: LongInt): LongInt; override;
    function GetPreamble: TBytes; override;
  end;

  TUTF7Encoding = class(TMBCSEncoding)
  public
    constructor Create; overload; override;
    function Clone: TEncoding; override;
    function GetMaxByteCount(CharCount: LongInt): LongInt; override;
  end;

  TUTF8Encoding = class(TUTF7Encoding)
  public
    constructor Create; overload; override;
    function Clone: TEncoding; override;
    function GetMaxByteCount(CharCount: LongInt): LongInt; override;
  end;

  TUnicodeEncoding = class(TEncoding)
  protected
    {$I encoding-overrides.inc}
  public
    constructor Create; virtual;
    function Clone: TEncoding; override;
    function GetMaxByteCount(CharCount: LongInt): LongInt; override;
    function GetMaxCharCount(ByteCount: LongInt): LongInt; override;
    function GetPreamble: TBytes; override;
  end;

  TBigEndianUnicodeEncoding = class(TUnicodeEncoding)
  protected
    function GetCodePage: LongWord; override;
  public
    function Clone: TEncoding; override;
  end;

function WideBytesOf(const S: UnicodeString): TBytes;
function WideStringOf(const Bytes: TBytes): UnicodeString;
