{ From the binary form of an object to its text, laid out as fpc's is. }

type
  TObjectPrinter = class
    Reader: TBinaryObjectReader;
    Form: TObjectTextEncoding;
    Text: string;
    procedure Put(const S: string);
    function HasMore: Boolean;
    procedure PrintChars(Chars: Pointer; Count: SizeInt; IsWide: Boolean);
    procedure PrintBytes(const Indent: string);
    procedure PrintSet;
    procedure PrintList(const Indent: string);
    procedure PrintCollection(const Indent: string);
    procedure PrintValue(const Indent: string);
    procedure PrintProperties(const Indent: string);
    procedure PrintObject(const Indent: string);
  end;

procedure TObjectPrinter.Put(const S: string);
begin
  Text := Text + S;
end;

{ Takes the end of a list, if that is next. }
function TObjectPrinter.HasMore: Boolean;
begin
  Result := Reader.NextValue <> vaNull;
  if not Result then
    Reader.ReadValue;
end;

procedure TObjectPrinter.PrintChars(Chars: Pointer; Count: SizeInt; IsWide: Boolean);
var
  At: SizeInt;
  Code: Word;
  IsQuoted, IsPlain: Boolean;
begin
  IsQuoted := Count = 0;
  if IsQuoted then
    Put('''');
  for At := 0 to Count - 1 do
  begin
    if IsWide then
      Code := PWord(Chars)[At]
    else
      Code := PByte(Chars)[At];
    IsPlain := (Code >= Ord(' ')) and ((Code <= Ord('~')) or (Form = oteLFM) and not IsWide);
    if IsPlain <> IsQuoted then
      Put('''');
    IsQuoted := IsPlain;
    if IsPlain then
      Put(StringOfChar(Chr(Code), 1 + Ord(Chr(Code) = '''')))
    else
      Put('#' + IntToStr(Code));
  end;
  if IsQuoted then
    Put('''');
end;

procedure TObjectPrinter.PrintBytes(const Indent: string);
const
  BytesPerLine = 32;
var
  Left: LongInt;
  Bytes, Line: string;
begin
  Put('{' + LineEnding);
  Left := Reader.ReadCount;
  while Left > 0 do
  begin
    Bytes := Reader.ReadChars(Least(Left, BytesPerLine));
    Line := StringOfChar(' ', 2 * Length(Bytes));
    BinToHex(PChar(Bytes), PChar(Line), Length(Bytes));
    Put(Indent + '  ' + Line + LineEnding);
    Dec(Left, BytesPerLine);
  end;
  Put(Indent + '}');
end;

procedure TObjectPrinter.PrintSet;
var
  Separator: string;
begin
  Put('[');
  Separator := '';
  while HasMore do
  begin
    Put(Separator + Reader.ReadStr);
    Separator := ', ';
  end;
  Put(']');
end;

procedure TObjectPrinter.PrintList(const Indent: string);
begin
  Put('(');
  if Reader.NextValue <> vaNull then
    Put(LineEnding);
  while HasMore do
  begin
    Put(Indent + '  ');
    PrintValue(Indent + '  ');
  end;
  Put(Indent + ')');
end;

procedure TObjectPrinter.PrintCollection(const Indent: string);
begin
  Put('<');
  while HasMore do
  begin
    Put(Indent + LineEnding + Indent + '  item');
    if Reader.NextValue <> vaList then
      Put('[' + IntToStr(IntegerFrom(Reader, Reader.ReadValue)) + ']');
    if Reader.ReadValue <> vaList then
      RefuseValue;
    Put(LineEnding);
    PrintProperties(Indent + '    ');
    Put(Indent + '  end');
  end;
  Put('>');
end;

procedure TObjectPrinter.PrintValue(const Indent: string);
var
  Kind: TValueType;
  Narrow: string;
  Wide: UnicodeString;
begin
  Kind := Reader.ReadValue;
  case Kind of
    vaInt8..vaInt32, vaInt64: Put(IntToStr(IntegerFrom(Reader, Kind)));
    vaQWord: Put(IntToStr(Reader.ReadQWord));
    vaExtended, vaSingle..vaDate:
      begin
        Str(RealFrom(Reader, Kind), Narrow);
        Put(Narrow);
      end;
    vaNull, vaIdent..vaTrue, vaNil: Put(Reader.ReadIdent(Kind));
    vaString, vaLString:
      begin
        Narrow := Reader.ReadString(Kind);
        PrintChars(Pointer(Narrow), Length(Narrow), False);
      end;
    vaWString, vaUString, vaUTF8String:
      begin
        if Kind = vaUTF8String then
          Wide := UTF8Decode(Reader.ReadString(Kind))
        else
          Wide := Reader.ReadUnicodeString;
        PrintChars(Pointer(Wide), Length(Wide), True);
      end;
    vaBinary: PrintBytes(Indent);
    vaSet: PrintSet;
    vaList: PrintList(Indent);
    vaCollection: PrintCollection(Indent);
  end;
  Put(LineEnding);
end;

procedure TObjectPrinter.PrintProperties(const Indent: string);
begin
  while HasMore do
  begin
    Put(Indent + Reader.BeginProperty + ' = ');
    PrintValue(Indent);
  end;
end;

procedure TObjectPrinter.PrintObject(const Indent: string);
var
  Flags: TFilerFlags;
  Place: LongInt;
  NameOfClass, Name: string;
begin
  Reader.BeginComponent(Flags, Place, NameOfClass, Name);
  if ffInherited in Flags then
    Put(Indent + 'inherited ')
  else if ffInline in Flags then
    Put(Indent + 'inline ')
  else
    Put(Indent + 'object ');
  if Name <> '' then
    Put(Name + ': ');
  Put(NameOfClass);
  if ffChildPos in Flags then
    Put('[' + IntToStr(Place) + ']');
  Put(LineEnding);
  PrintProperties(Indent + '  ');
  while HasMore do
    PrintObject(Indent + '  ');
  Put(Indent + 'end' + LineEnding);
end;

procedure ObjectBinaryToText(Source, Target: TStream; Form: TObjectTextEncoding);
var
  Printer: TObjectPrinter;
begin
  Printer := TObjectPrinter.Create;
  try
    Printer.Form := Form;
    Printer.Reader := TBinaryObjectReader.Create(Source, PageSize);
    Printer.Reader.BeginRootComponent;
    Printer.PrintObject('');
    WriteBlock(Target, PByte(Printer.Text), Length(Printer.Text));
  finally
    Printer.Reader.Free;
    Printer.Free;
  end;
end;

procedure ObjectBinaryToText(Source, Target: TStream);
begin
  ObjectBinaryToText(Source, Target, oteDFM);
end;

procedure ObjectResourceToText(Source, Target: TStream);
begin
  Source.ReadResHeader;
  ObjectBinaryToText(Source, Target);
end;
