{ TParser: the tokens of an object's text. Any other character is a token by itself. }

const
  Digits = ['0'..'9'];
  Letters = ['A'..'Z', 'a'..'z', '_'];
  Utf8Mark = #$EF#$BB#$BF;

function NameOfToken(Token: Char): string;
const
  Names: array[toEOF..toWString] of PChar = ('EOF', 'Symbol', 'String', 'Integer', 'Float', 'WideString');
begin
  if Token > toWString then
    Exit(Token);
  Result := Names[Token];
end;

constructor TParser.Create(Stream: TStream);
var
  Bytes: TBytes;
begin
  Bytes := RestOf(Stream);
  SetString(FText, PChar(Bytes), Length(Bytes));
  FStream := Stream;
  FLine := 1;
  if CompareStr(Copy(FText, 1, Length(Utf8Mark)), Utf8Mark) = 0 then
    FAt := Length(Utf8Mark);
  NextToken;
end;

{ What was read ahead goes back to the stream. }
destructor TParser.Destroy;
begin
  if Trim(Copy(FText, FAt + 1, Length(FText))) <> '' then
    FStream.Seek(Int64(FAt - Length(FText)), soCurrent);
  inherited Destroy;
end;

function TParser.Peek: Char;
begin
  Result := PChar(FText)[FAt];
end;

function TParser.Accept(const Wanted: TSysCharSet): Boolean;
begin
  Result := (FAt < Length(FText)) and (Peek in Wanted);
  Inc(FAt, Ord(Result));
end;

function TParser.Take(const Wanted: TSysCharSet): string;
var
  First: SizeInt;
begin
  First := FAt;
  while Accept(Wanted) do;
  Result := Copy(FText, First + 1, FAt - First);
end;

procedure TParser.SkipBlanks;
begin
  repeat
    Take([' ', #9]);
    if Accept([#13]) then
      Accept([#10])
    else if not Accept([#10]) then
      Exit;
    Inc(FLine);
    FLineStart := FAt;
  until False;
end;

procedure TParser.ScanNumber;
var
  First: SizeInt;
  IsComplete: Boolean;
begin
  First := FAt;
  FToken := toInteger;
  FFloatType := #0;
  if Accept(['$']) then
    IsComplete := Take(HexDigits) <> ''
  else
  begin
    Accept(['-']);
    IsComplete := Take(Digits) <> '';
    if Peek in ['.', 'e', 'E'] then
      FToken := toFloat;
    if Accept(['.']) then
      Take(Digits);
    if Accept(['e', 'E']) then
    begin
      Accept(['+', '-']);
      IsComplete := Take(Digits) <> '';
    end;
  end;
  FSpelling := Copy(FText, First + 1, FAt - First);
  if not IsComplete and (FToken = toFloat) then
    ErrorFmt(SParInvalidFloat, [FSpelling]);
  if not IsComplete then
    ErrorFmt(SParInvalidInteger, [FSpelling]);
  { A letter says that it is a Single, a Currency or a date. }
  if (FSpelling[1] <> '$') and Accept(['s', 'c', 'd', 'S', 'C', 'D']) then
  begin
    FFloatType := FText[FAt];
    FToken := toFloat;
  end;
end;

{ Quoted parts and numbered characters. One above 127 makes the string wide. }
procedure TParser.ScanString;
var
  Part: string;
  Code: LongInt;
begin
  FToken := Classes.toString;
  FWideSpelling := '';
  FSpelling := '';
  repeat
    if Accept(['#']) then
    begin
      Part := Take(Digits);
      if not TryStrToInt(Part, Code) or (Code < 0) or (Code > High(Word)) then
        ErrorFmt(SParInvalidInteger, ['#' + Part]);
      if Code > 127 then
        FToken := toWString;
      FWideSpelling := FWideSpelling + WideChar(Code);
      FSpelling := FSpelling + Chr(Code);
      Continue;
    end;
    if not Accept(['''']) then
      Break;
    Part := Take([#0..#255] - ['''', #10, #13]);
    if not Accept(['''']) then
      Error(SParUnterminatedString);
    if Peek = '''' then
      Part := Part + '''';
    FWideSpelling := FWideSpelling + Widened(Pointer(Part));
    FSpelling := FSpelling + Part;
  until False;
  if FToken = toWString then
    FSpelling := AsNarrow(FWideSpelling);
end;

function TParser.NextToken: Char;
begin
  SkipBlanks;
  FToken := Peek;
  if FToken in Letters then
  begin
    FToken := toSymbol;
    FSpelling := Take(Letters + Digits);
  end
  else if (FToken in Digits + ['$']) or (FToken = '-') and (PChar(FText)[FAt + 1] in Digits) then
    ScanNumber
  else if FToken in ['''', '#'] then
    ScanString
  else
  begin
    FSpelling := Copy(FText, FAt + 1, 1);
    Inc(FAt, Length(FSpelling));
  end;
  Result := FToken;
end;

procedure TParser.CheckToken(Wanted: Char);
begin
  if FToken <> Wanted then
    ErrorFmt(SParWrongTokenType, [NameOfToken(Wanted), NameOfToken(FToken)]);
end;

function TParser.TokenSymbolIs(const Wanted: string): Boolean;
begin
  Result := (FToken = toSymbol) and SameText(FSpelling, Wanted);
end;

procedure TParser.CheckTokenSymbol(const Wanted: string);
begin
  CheckToken(toSymbol);
  if not TokenSymbolIs(Wanted) then
    ErrorFmt(SParWrongTokenSymbol, [Wanted, FSpelling]);
end;

{ The symbol, and those that dots join to it. }
function TParser.TokenComponentIdent: string;
begin
  if FToken <> toSymbol then
    ErrorFmt(SParExpected, [NameOfToken(toSymbol)]);
  FSpelling := FSpelling + Take(Letters + Digits + ['.']);
  Result := FSpelling;
end;

function TParser.TokenInt: Int64;
var
  Unsigned: QWord;
begin
  if TryStrToQWord(FSpelling, Unsigned) then
    Exit(Int64(Unsigned));
  Result := StrToInt64(FSpelling);
end;

function TParser.TokenFloat: Extended;
var
  BadAt: LongInt;
begin
  Val(FSpelling, Result, BadAt);
  if BadAt <> 0 then
    ErrorFmt(SParInvalidFloat, [FSpelling]);
end;

function TParser.TokenString: string;
begin
  Result := FSpelling;
  if (FToken = toFloat) and (FFloatType <> #0) then
    Result := Result + FFloatType;
end;

function TParser.TokenWideString: WideString;
begin
  if FToken in [Classes.toString, toWString] then
    Result := FWideSpelling
  else
    Result := Widened(Pointer(TokenString));
end;

{ Takes the digits that follow the token, and goes on to the next token. }
procedure TParser.HexToBinary(Stream: TStream);
var
  Run: string;
begin
  repeat
    SkipBlanks;
    Run := Take(HexDigits);
    if Odd(Length(Run)) then
      Error(SParUnterminatedBinValue);
    UniqueString(Run);
    WriteBlock(Stream, PByte(Run), HexToBin(PChar(Run), PChar(Run), Length(Run) div 2));
  until Run = '';
  NextToken;
end;

function TParser.SourcePos: LongInt;
begin
  Result := FAt;
end;

procedure TParser.ErrorStr(const Message: string);
begin
  raise EParserError.Create(Message + Format(SParLocInfo, [FLine, FAt - FLineStart + 1, FAt]));
end;

procedure TParser.Error(const Message: string);
begin
  ErrorStr(Message);
end;

procedure TParser.ErrorFmt(const Template: string; const Args: array of const);
begin
  ErrorStr(Format(Template, Args));
end;
