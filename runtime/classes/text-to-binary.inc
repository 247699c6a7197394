{ From the text of an object to its binary form. Each routine starts at its first token, and ends after its last. }

type
  TObjectAssembler = class
    Parser: TParser;
    Writer: TBinaryObjectWriter;
    function Accept(Token: Char): Boolean;
    procedure Expect(Token: Char);
    function AcceptWord(const Word: string): Boolean;
    function TakeName: string;
    function TakePlace(out Place: LongInt): Boolean;
    function AtObject: Boolean;
    procedure AssembleString;
    procedure AssembleBytes;
    procedure AssembleCollection;
    procedure AssembleValue;
    procedure AssembleProperties;
    procedure AssembleObject;
  end;

function TObjectAssembler.Accept(Token: Char): Boolean;
begin
  Result := Parser.Token = Token;
  if Result then
    Parser.NextToken;
end;

procedure TObjectAssembler.Expect(Token: Char);
begin
  Parser.CheckToken(Token);
  Parser.NextToken;
end;

function TObjectAssembler.AcceptWord(const Word: string): Boolean;
begin
  Result := Parser.TokenSymbolIs(Word) and Accept(toSymbol);
end;

function TObjectAssembler.TakeName: string;
begin
  Parser.CheckToken(toSymbol);
  Result := Parser.TokenComponentIdent;
  Parser.NextToken;
end;

function TObjectAssembler.TakePlace(out Place: LongInt): Boolean;
begin
  Place := 0;
  Result := Accept('[');
  if not Result then
    Exit;
  Parser.CheckToken(toInteger);
  Place := Parser.TokenInt;
  Parser.NextToken;
  Expect(']');
end;

function TObjectAssembler.AtObject: Boolean;
begin
  Result := Parser.TokenSymbolIs('object') or Parser.TokenSymbolIs('inherited') or Parser.TokenSymbolIs('inline');
end;

procedure TObjectAssembler.AssembleString;
var
  Narrow: string;
  Wide: UnicodeString;
  IsWide: Boolean;
begin
  Narrow := '';
  Wide := '';
  IsWide := False;
  repeat
    if Parser.Token <> toWString then
      Parser.CheckToken(Classes.toString);
    IsWide := IsWide or (Parser.Token = toWString);
    Narrow := Narrow + Parser.TokenString;
    Wide := Wide + Parser.TokenWideString;
    Parser.NextToken;
  until not Accept('+');
  if IsWide then
    Writer.WriteWideString(Wide)
  else
    Writer.WriteString(Narrow);
end;

procedure TObjectAssembler.AssembleBytes;
var
  Bytes: TMemoryStream;
begin
  Bytes := TMemoryStream.Create;
  try
    Parser.HexToBinary(Bytes);
    Writer.WriteBinary(Bytes.Memory^, Narrowed(Bytes.Size));
  finally
    Bytes.Free;
  end;
  Expect('}');
end;

procedure TObjectAssembler.AssembleCollection;
var
  Place: LongInt;
begin
  Writer.BeginCollection;
  while not Accept('>') do
  begin
    Parser.CheckTokenSymbol('item');
    Parser.NextToken;
    if TakePlace(Place) then
      Writer.WriteInteger(Place);
    Writer.BeginList;
    AssembleProperties;
    Parser.CheckTokenSymbol('end');
    Parser.NextToken;
  end;
  Writer.EndList;
end;

procedure TObjectAssembler.AssembleValue;
var
  Name: string;
begin
  if Accept('<') then
    AssembleCollection
  else if Accept('(') then
  begin
    Writer.BeginList;
    while not Accept(')') do
      AssembleValue;
    Writer.EndList;
  end
  else if Accept('[') then
  begin
    Writer.WriteValue(vaSet);
    if Parser.Token <> ']' then
      repeat
        Writer.WriteStr(TakeName);
      until not Accept(',');
    Expect(']');
    Writer.WriteStr('');
  end
  else
    case Parser.Token of
      '{': AssembleBytes;
      Classes.toString, toWString: AssembleString;
      toInteger, toFloat:
        begin
          if Parser.Token = toInteger then
            Writer.WriteInteger(Parser.TokenInt)
          else
            Writer.WriteFloat(Parser.TokenFloat);
          Parser.NextToken;
        end;
      toSymbol:
        begin
          Name := TakeName;
          { As a value of its own kind, it would end the list that it is in. }
          if SameText(Name, 'Null') then
            Writer.WriteMethodName(Name)
          else
            Writer.WriteIdent(Name);
        end;
    else
      Parser.Error(SInvalidProperty);
    end;
end;

procedure TObjectAssembler.AssembleProperties;
begin
  while not Parser.TokenSymbolIs('end') and not AtObject do
  begin
    Writer.BeginProperty(TakeName);
    Expect('=');
    AssembleValue;
  end;
  Writer.EndList;
end;

{ Ends at its last token, since what follows the outermost object need not be tokens. }
procedure TObjectAssembler.AssembleObject;
var
  Flags: TFilerFlags;
  Name, NameOfClass: string;
  Place: LongInt;
begin
  Flags := [];
  if AcceptWord('inherited') then
    Flags := [ffInherited]
  else if AcceptWord('inline') then
    Flags := [ffInline]
  else if not AcceptWord('object') then
    Parser.CheckTokenSymbol('object');
  Name := '';
  NameOfClass := TakeName;
  if Accept(':') then
  begin
    Name := NameOfClass;
    NameOfClass := TakeName;
  end;
  if TakePlace(Place) then
    Include(Flags, ffChildPos);
  Writer.WriteHeading(Flags, Place, NameOfClass, Name);
  AssembleProperties;
  while not Parser.TokenSymbolIs('end') do
  begin
    AssembleObject;
    Parser.NextToken;
  end;
  Writer.EndList;
end;

procedure ObjectTextToBinary(Source, Target: TStream);
var
  Assembly: TObjectAssembler;
begin
  Assembly := TObjectAssembler.Create;
  try
    Assembly.Parser := TParser.Create(Source);
    Assembly.Writer := TBinaryObjectWriter.Create(Target, PageSize);
    Assembly.Writer.WriteSignature;
    Assembly.AssembleObject;
    Assembly.Writer.FlushBuffer;
  finally
    Assembly.Writer.Free;
    Assembly.Parser.Free;
    Assembly.Free;
  end;
end;

{ The resource has the name of the object's class. }
procedure ObjectTextToResource(Source, Target: TStream);
var
  Binary: TMemoryStream;
  Reader: TBinaryObjectReader;
  Flags: TFilerFlags;
  Place, FixupInfo: LongInt;
  NameOfClass, Name: string;
begin
  Reader := nil;
  Binary := TMemoryStream.Create;
  try
    ObjectTextToBinary(Source, Binary);
    Binary.Position := 0;
    Reader := TBinaryObjectReader.Create(Binary, PageSize);
    Reader.BeginRootComponent;
    Reader.BeginComponent(Flags, Place, NameOfClass, Name);
    Target.WriteResourceHeader(UpperCase(NameOfClass), FixupInfo);
    Binary.SaveToStream(Target);
    Target.FixupResourceHeader(FixupInfo);
  finally
    Reader.Free;
    Binary.Free;
  end;
end;
