{ The ways to come by an encoding: a standard one, by its page or name, or by a byte order mark. }

var
  StandardEncodings: TEncoding;
  StandardEncodingsLock: TRTLCriticalSection;
  { Nil until there are some, so that no other program links the classes. }
  FreeStandardEncodings: TProcedure;

procedure FreeListedEncodings;
var
  First: TEncoding;
begin
  while StandardEncodings <> nil do
  begin
    First := StandardEncodings;
    StandardEncodings := First.FNextStandard;
    First.Free;
  end;
end;

class procedure TEncoding.FreeEncodings;
begin
  FreeListedEncodings;
end;

class function TEncoding.Standard(Kind: TStandard; Page: TSystemCodePage): TEncoding;
begin
  EnterCriticalSection(StandardEncodingsLock);
  Result := StandardEncodings;
  while (Result <> nil) and ((Result.FStandard <> Kind) or (Result.CodePage <> Page)) do
    Result := Result.FNextStandard;
  if Result = nil then
  begin
    case Kind of
      BigEndianEncoding: Result := TBigEndianUnicodeEncoding.Create;
      UnicodeEncoding: Result := TUnicodeEncoding.Create;
      Utf7Encoding: Result := TUTF7Encoding.Create;
      Utf8Encoding: Result := TUTF8Encoding.Create;
      AnsiEncoding, AsciiEncoding, SystemsEncoding: Result := TMBCSEncoding.ForPage(Page);
    end;
    Result.FStandard := Kind;
    Result.FNextStandard := StandardEncodings;
    StandardEncodings := Result;
    FreeStandardEncodings := @FreeListedEncodings;
  end;
  LeaveCriticalSection(StandardEncodingsLock);
end;

class function TEncoding.IsStandardEncoding(Encoding: TEncoding): Boolean;
var
  Listed: TEncoding;
begin
  EnterCriticalSection(StandardEncodingsLock);
  Listed := StandardEncodings;
  while (Listed <> nil) and (Listed <> Encoding) do
    Listed := Listed.FNextStandard;
  LeaveCriticalSection(StandardEncodingsLock);
  Result := Listed <> nil;
end;

{ The locale's page, which under CWString is UTF-8. }
class function TEncoding.GetAnsi: TEncoding;
begin
  if Assigned(NarrowRecaser) then
    Result := Standard(AnsiEncoding, CP_UTF8)
  else
    Result := Standard(AnsiEncoding, DefaultSystemCodePage);
end;

class function TEncoding.GetAscii: TEncoding;
begin
  LinkPageTables;
  Result := Standard(AsciiEncoding, CP_ASCII);
end;

class function TEncoding.GetBigEndianUnicode: TEncoding;
begin
  Result := Standard(BigEndianEncoding, CP_UTF16BE);
end;

class function TEncoding.GetSystemEncoding: TEncoding;
begin
  Result := Standard(SystemsEncoding, DefaultSystemCodePage);
end;

class function TEncoding.GetUnicode: TEncoding;
begin
  Result := Standard(UnicodeEncoding, CP_UTF16);
end;

class function TEncoding.GetUtf7: TEncoding;
begin
  Result := Standard(Utf7Encoding, CP_UTF7);
end;

class function TEncoding.GetUtf8: TEncoding;
begin
  Result := Standard(Utf8Encoding, CP_UTF8);
end;

class function TEncoding.GetEncoding(Page: LongInt): TEncoding;
begin
  case Page of
    CP_UTF16: Result := TUnicodeEncoding.Create;
    CP_UTF16BE: Result := TBigEndianUnicodeEncoding.Create;
    CP_UTF7: Result := TUTF7Encoding.Create;
    CP_UTF8: Result := TUTF8Encoding.Create;
  else
    Result := TMBCSEncoding.Create(Page);
  end;
end;

class function TEncoding.GetEncoding(const Name: UnicodeString): TEncoding;
var
  Page: TSystemCodePage;
begin
  Page := CodePageNameToCodePage(AnsiString(Name));
  if Page = CP_NONE then
    raise EEncodingError.Create(AnsiString(Name) + ' is not a valid code page name');
  Result := TMBCSEncoding.Create(Page);
end;

function TEncoding.Clone: TEncoding;
begin
  Result := nil;
end;

class function TEncoding.GetBufferEncoding(const Buffer: TBytes; var Encoding: TEncoding): LongInt;
begin
  Result := GetBufferEncoding(Buffer, Encoding, GetSystemEncoding);
end;

class function TEncoding.GetBufferEncoding(const Buffer: TBytes; var Encoding: TEncoding; Unmarked: TEncoding): LongInt;

  function MarkLength(const Mark: TBytes): LongInt;
  begin
    Result := Length(Mark);
    if (Result > Length(Buffer)) or not CompareMem(Pointer(Buffer), Pointer(Mark), Result) then
      Result := 0;
  end;

begin
  if Encoding <> nil then
    Exit(MarkLength(Encoding.GetPreamble));
  if MarkLength(ByteOrderMark(CP_UTF8)) > 0 then
    Encoding := GetUtf8
  else if MarkLength(ByteOrderMark(CP_UTF16)) > 0 then
    Encoding := GetUnicode
  else if MarkLength(ByteOrderMark(CP_UTF16BE)) > 0 then
    Encoding := GetBigEndianUnicode
  else
  begin
    Encoding := Unmarked;
    Exit(0);
  end;
  Result := Length(Encoding.GetPreamble);
end;
