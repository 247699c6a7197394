{ The UTF-8 codec and the conversions. These read and write raw bytes, as there are millions of them. }

function Bytes: AnsiString;
var
  C: Char;
  I: LongInt;
begin
  SetLength(Result, Number);
  Read(C);
  for I := 1 to Length(Result) do
    Read(Result[I]);
end;

{ For each value, the size of its sequence as a digit, and then the sequence. }
procedure EncodeRange(First, Last: LongInt);
var
  Buffer: array[1..MaxUTF8Length] of Char;
  Value, Size, I: LongInt;
begin
  for Value := First to Last do
  begin
    Size := Encode(UChr(Value), Buffer);
    Write(Size);
    for I := 1 to Size do
      Write(Buffer[I]);
  end;
end;

{ Each code point in decimal. A byte that starts none is marked with a question mark. }
procedure DecodeAll(const Encoded: AnsiString);
var
  At: LongWord;
  CodePoint: UChar;
begin
  At := 0;
  while At < Length(Encoded) do
  begin
    if not Decode(Encoded[1..Length(Encoded)], At, CodePoint, At) then
      Write('?');
    Write(UOrd(CodePoint), ' ');
  end;
end;

procedure ShowBytes(Data: PByte; Count: LongInt);
var
  I: LongInt;
begin
  for I := 0 to Count - 1 do
    Write(HexStr(Data[I], 2));
  Write(' ');
end;

{ Takes the text through each change of width, and shows it after each. }
procedure ConvertRound(Narrow: AnsiString);
var
  Middle: UnicodeString;
  Wide: UString;
begin
  Middle := Narrow;
  ShowBytes(Pointer(Middle), 2 * Length(Middle));
  Wide := Middle;
  ShowBytes(Pointer(Wide), 4 * Length(Wide));
  Narrow := Wide;
  ShowBytes(Pointer(Narrow), Length(Narrow));
  Wide := UTF8String(Narrow);
  ShowBytes(Pointer(Wide), 4 * Length(Wide));
  Middle := Wide;
  ShowBytes(Pointer(Middle), 2 * Length(Middle));
  Narrow := Middle;
  ShowBytes(Pointer(Narrow), Length(Narrow));
end;

procedure Encodings;
var
  Command: (Encoding, Decoding, Converting);
  First: LongInt;
begin
  while not Eof do
  begin
    Read(Command);
    case Command of
      Encoding:
        begin
          First := Number;
          EncodeRange(First, Number);
        end;
      Decoding: DecodeAll(Bytes);
      Converting: ConvertRound(Bytes);
    end;
    ReadLn;
    WriteLn;
  end;
end;
