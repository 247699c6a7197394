{ The code page of a narrow string, and conversions by it. Between two pages, text goes by way of UTF-16. }

const
  HalfPage = 128;

var
  { For each single-byte page: its number, then the characters of its upper half. Nil unless the program has code pages
    or asks for a page's encoding, so that no other program links them. }
  PageTables: PWord;
  { While DefaultSystemCodePage names no page, text without one is in this. }
  AssumedPage: TSystemCodePage = CP_UTF8;

procedure LinkPageTables;
begin
  PageTables := PWord(PWideChar(CodePageTables));
end;

procedure UseCodePages(Assumed: TSystemCodePage);
begin
  AssumedPage := Assumed;
  LinkPageTables;
end;

function UpperHalfOf(Page: TSystemCodePage): PWord;
begin
  Result := PageTables;
  while (Result <> nil) and (Result^ <> 0) do
  begin
    if Result^ = Page then
      Exit(Result + 1);
    Inc(Result, 1 + HalfPage);
  end;
  Fail(ErrorCodePage);
end;

function StringCodePage(S: AnyString): TSystemCodePage;
begin
  if S = nil then
    Exit(DefaultSystemCodePage);
  Result := PageField(S)^;
  if Result = CP_ACP then
    case TagOf(S) of
      Utf8Tag: Result := CP_UTF8;
      Utf16Tag: Result := CP_UTF16;
      Utf32Tag: Result := 12000;
    end;
end;

function StringCodePage(const S: UnicodeString): TSystemCodePage;
begin
  if S = '' then
    Result := DefaultUnicodeCodePage
  else
    Result := CP_UTF16;
end;

function ActualPage(Page: TSystemCodePage): TSystemCodePage; inline;
begin
  Result := Page;
  if (Page <= CP_OEMCP) or (Page = CP_NONE) then
    Result := DefaultSystemCodePage;
end;

{ The page that decides what the bytes mean. }
function EncodingOf(Page: TSystemCodePage): TSystemCodePage; inline;
begin
  Result := ActualPage(Page);
  if (Result <= CP_OEMCP) or (Result = CP_NONE) then
    Result := AssumedPage;
end;

{ Whether a narrow string's bytes mean the same in Page. }
function IsInPage(Handle: Pointer; Page: TSystemCodePage): Boolean;
begin
  Result := (Handle = nil) or (EncodingOf(StringCodePage(Handle)) = EncodingOf(Page));
end;

{ The page to convert text to, when Page is wanted. A page that is only assumed is not worth losing a character for. }
function SafePage(Page: TSystemCodePage): TSystemCodePage;
begin
  Result := Page;
  if (Page = CP_ACP) and (AssumedPage <> CP_UTF8) then
    Result := CP_UTF8;
end;

function WithPage(Handle: Pointer; Page: TSystemCodePage): Pointer; inline;
begin
  if Handle <> nil then
    PageField(Handle)^ := Page;
  Result := Handle;
end;

{ Any string as UTF-16. Here and below, ASCII needs no table, and so converts in a page that has none. }
function Widened(Handle: Pointer): UnicodeString;
var
  Page: TSystemCodePage;
  Table: PWord;
  I: Int64;
begin
  Result := '';
  if Handle = nil then
    Exit;
  Page := EncodingOf(StringCodePage(Handle));
  if (TagOf(Handle) > Utf8Tag) or (Page = CP_UTF8) or StringIsAscii(Handle) then
  begin
    Pointer(Result) := StringTranscode(Handle, TagOf(Handle), Utf16Tag);
    Exit;
  end;
  Table := UpperHalfOf(Page);
  SetLength(Result, HandleLength(Handle));
  for I := 0 to Length(Result) - 1 do
    if PByte(Handle)[I] < HalfPage then
      PWord(Result)[I] := PByte(Handle)[I]
    else
      PWord(Result)[I] := Table[PByte(Handle)[I] - HalfPage];
end;

function ByteInPage(Code: Word; Table: PWord): Byte;
var
  At: SizeInt;
begin
  if (Code < HalfPage) or IsStrayByte(Code) then
    Exit(Byte(Code));
  At := IndexWord(Table^, HalfPage, Code);
  if At < 0 then
    Result := Ord('?')
  else
    Result := HalfPage + At;
end;

function Narrowed(const S: UnicodeString; Page: TSystemCodePage; Tag: LongInt): Pointer;
var
  Table: PWord;
  I: Int64;
begin
  if (EncodingOf(Page) = CP_UTF8) or StringIsAscii(S) then
    Exit(StringTranscode(Pointer(S), Utf16Tag, Tag));
  Table := UpperHalfOf(EncodingOf(Page));
  Result := StringNew(Length(S), Tag);
  for I := 0 to Length(S) - 1 do
    PByte(Result)[I] := ByteInPage(PWord(S)[I], Table);
end;

function StringRecode(Handle: Pointer; Page: TSystemCodePage; Tag: LongInt): Pointer;
var
  IsNarrow: Boolean;
begin
  if Handle = nil then
    Exit(nil);
  if Tag > Utf8Tag then
    Exit(StringTranscode(Pointer(Widened(Handle)), Utf16Tag, Tag));
  IsNarrow := TagOf(Handle) <= Utf8Tag;
  if IsNarrow and (Page = CP_NONE) then
    Page := StringCodePage(Handle);
  Page := ActualPage(Page);
  if IsNarrow and IsInPage(Handle, Page) then
    Exit(WithPage(StringFrom(Handle, HandleLength(Handle), Tag), Page));
  if not StringIsAscii(Handle) then
    Page := SafePage(Page);
  Result := WithPage(Narrowed(Widened(Handle), Page, Tag), Page);
end;

function InPage(S: AnyString; Page: TSystemCodePage): RawByteString;
begin
  Result := '';
  Pointer(Result) := StringRecode(S, Page, AnsiTag);
end;

function InSystemPage(const S: RawByteString): RawByteString;
begin
  if (PageTables = nil) or IsInPage(Pointer(S), CP_ACP) or StringIsAscii(S) then
    Result := S
  else
    Result := InPage(S, CP_ACP);
end;

procedure KeepPage(var S: AnsiString; const Source: AnsiString);
begin
  if (S <> '') and (Source <> '') and (PageField(Pointer(S))^ <> PageField(Pointer(Source))^) then
    Pointer(S) := WithPage(StringUnshare(Pointer(S), TagOf(Pointer(S))), PageField(Pointer(Source))^);
end;

function InFileNamePage(const Name: RawByteString): RawByteString;
begin
  if PageTables = nil then
    Result := Name
  else
    Result := InPage(Name, DefaultRTLFileSystemCodePage);
end;

{ The page that two strings share, or else the system's. }
function CommonPage(A, B: Pointer): TSystemCodePage;
begin
  if A = nil then
    A := B;
  Result := ActualPage(StringCodePage(A));
  if (B <> nil) and (ActualPage(StringCodePage(B)) <> Result) then
    Result := DefaultSystemCodePage;
end;

procedure AppendInPage(var Target: Pointer; Part: Pointer; Page: TSystemCodePage; Tag: LongInt);
var
  RecodedPart, Old: Pointer;
begin
  if Page = CP_NONE then
    Page := CommonPage(Target, Part);
  Page := ActualPage(Page);
  if (Page = CP_ACP) and not (IsInPage(Target, Page) and IsInPage(Part, Page)) then
    Page := SafePage(Page);
  RecodedPart := nil;
  if not IsInPage(Part, Page) then
  begin
    RecodedPart := StringRecode(Part, Page, Tag);
    Part := RecodedPart;
  end;
  if not IsInPage(Target, Page) then
  begin
    Old := Target;
    Target := StringRecode(Old, Page, Tag);
    StringRelease(Old);
  end;
  Target := WithPage(StringAppend(Target, Part, Tag), Page);
  StringRelease(RecodedPart);
end;

function JoinInPage(A, B: Pointer; Page: TSystemCodePage; Tag: LongInt): Pointer;
begin
  Retain(A);
  AppendInPage(A, B, Page, Tag);
  Result := A;
end;

function OrderAsUtf8(A, B: Pointer): LongInt;
begin
  Result := StringOrder(Pointer(InPage(A, CP_UTF8)), Pointer(InPage(B, CP_UTF8)), 1);
end;

function OrderAcrossPages(A, B: Pointer): LongInt;
begin
  if (B = nil) or IsInPage(A, StringCodePage(B)) then
    Result := StringOrder(A, B, 1)
  else
    Result := OrderAsUtf8(A, B);
end;

procedure SetCodePage(var S: RawByteString; Page: TSystemCodePage; Convert: Boolean);
var
  Old: Pointer;
begin
  Old := Pointer(S);
  if (Old = nil) or (StringCodePage(Old) = Page) then
    Exit;
  { The tag stays, since S may be a UTF8String under a typecast. }
  if Convert and (Page <> CP_NONE) then
  begin
    Pointer(S) := StringRecode(Old, Page, TagOf(Old));
    StringRelease(Old);
  end
  else
    Pointer(S) := WithPage(StringUnshare(Old, TagOf(Old)), Page);
end;

function Labelled(const S: RawByteString; Page: TSystemCodePage): RawByteString;
begin
  Result := S;
  SetCodePage(Result, ActualPage(Page), False);
end;

procedure SetLengthInPage(var S: RawByteString; Count: Int64; Page: TSystemCodePage);
begin
  if S = '' then
    Pointer(S) := WithPage(StringNew(Count, AnsiTag), ActualPage(Page))
  else
    SetLength(S, Count);
end;

procedure SetStringInPage(var S: RawByteString; Chars: PChar; Count: SizeInt; Page: TSystemCodePage);
begin
  S := AnsiFrom(Chars, Count);
  SetCodePage(S, ActualPage(Page), False);
end;

procedure SetStringInPage(var S: RawByteString; Chars: PWideChar; Count: SizeInt; Page: TSystemCodePage);
begin
  S := InPage(UnicodeFrom(Chars, Count), Page);
end;

{ One byte of UTF-8 cannot hold a character above ASCII, so there these two keep to Latin-1. }
function CharInSystemPage(C: WideChar): Char;
begin
  if (Ord(C) < HalfPage) or (EncodingOf(CP_ACP) = CP_UTF8) then
    Result := CharFromWide(C)
  else
    Result := Chr(ByteInPage(Ord(C), UpperHalfOf(EncodingOf(CP_ACP))));
end;

function WideFromSystemPage(C: Char): WideChar;
begin
  if (Ord(C) < HalfPage) or (EncodingOf(CP_ACP) = CP_UTF8) then
    Result := WideChar(Ord(C))
  else
    Result := WideChar(UpperHalfOf(EncodingOf(CP_ACP))[Ord(C) - HalfPage]);
end;

procedure SetMultiByteConversionCodePage(Page: TSystemCodePage);
begin
  DefaultSystemCodePage := Page;
end;

procedure SetMultiByteFileSystemCodePage(Page: TSystemCodePage);
begin
  DefaultFileSystemCodePage := Page;
end;

procedure SetMultiByteRTLFileSystemCodePage(Page: TSystemCodePage);
begin
  DefaultRTLFileSystemCodePage := Page;
end;

function ToSingleByteFileSystemEncodedFileName(const Name: RawByteString): RawByteString;
begin
  Result := InPage(Name, DefaultFileSystemCodePage);
end;

function ToSingleByteFileSystemEncodedFileName(const Name: UnicodeString): RawByteString;
begin
  Result := InPage(Name, DefaultFileSystemCodePage);
end;

function Pos(Part: Char; const S: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := Position(@Part, Pointer(S), 1, Length(S), Offset, 0);
end;

function Pos(const Part, S: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := Position(Pointer(Part), Pointer(S), Length(Part), Length(S), Offset, 0);
end;
