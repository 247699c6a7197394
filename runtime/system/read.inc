{ The items of Read, all in terms of PeekByte and SkipByte. }

const
  EndOfFile = -1;
  Tab = 9;
  LineFeed = 10;
  CarriageReturn = 13;
  ControlZ = 26;
  Blank = 32;

procedure ReadFromHandle(var T: TextRec);
var
  Count: Int64;
begin
  { Whoever is to answer must see the question. }
  if T.Handle = StdInputHandle then
    FlushText(TextRec(Output));
  Count := OsRead(T.Handle, T.BufPtr, T.BufSize);
  if not Succeeded(Count) then
    Count := 0;
  if (T.Handle = StdInputHandle) and Assigned(InputObserver) and (Count > 0) then
    InputObserver(PChar(T.BufPtr), Count);
  T.BufPos := 0;
  T.BufEnd := Count;
end;

{ Input starts with no driver, so that a program which reads nothing has none of this. }
function RefillAndPeek(var T: TextRec): LongInt; noinline;
begin
  if not IsUsable(PFileRec(@T)^, fmOutput) then
    Exit(EndOfFile);
  if T.InOutFunc = nil then
    ReadFromHandle(T)
  else
    TTextDriver(T.InOutFunc)(T);
  if (T.BufPos >= T.BufEnd) or (PendingIoError <> 0) then
    Exit(EndOfFile);
  Result := PByte(T.BufPtr)[T.BufPos];
end;

function PeekByte(var F: Text): LongInt;
begin
  with TextRec(F) do
    if (BufPos < BufEnd) and (PendingIoError = 0) then
      Result := PByte(BufPtr)[BufPos]
    else
      Result := RefillAndPeek(TextRec(F));
  if (Result = ControlZ) and CtrlZMarksEOF then
    Result := EndOfFile;
end;

procedure SkipByte(var F: Text);
begin
  with TextRec(F) do
    if BufPos < BufEnd then
      Inc(BufPos);
end;

function IoHasFailed: Boolean;
begin
  Result := PendingIoError <> 0;
end;

function EndsLine(Next: LongInt): Boolean; inline;
begin
  Result := (Next = LineFeed) or (Next = CarriageReturn) or (Next = EndOfFile);
end;

{ The next run of bytes that are not blank. False if there is none. }
function ReadToken(var F: Text; out Token: ShortString): Boolean;
var
  Next: LongInt;
begin
  Token[0] := #0;
  Next := PeekByte(F);
  while (Next > Blank) or ((Next <> EndOfFile) and (Length(Token) = 0)) do
  begin
    if Next > Blank then
      AppendChar(Token, Chr(Next));
    SkipByte(F);
    if Length(Token) = MaxNumberText then
      Break;
    Next := PeekByte(F);
  end;
  Result := Length(Token) > 0;
end;

procedure CheckParse(Code: Int64);
begin
  if Code <> 0 then
    SetIoError(ErrorInvalidNumber);
end;

function ReadInteger(var F: Text; Signed: Boolean): Int64;
var
  Token: ShortString;
  Code: Int64;
begin
  if not ReadToken(F, Token) then
    Exit(0);
  Result := IntegerFromText(CharsOf(Token), Length(Token), Signed, SizeOf(Result), Code);
  CheckParse(Code);
end;

function ReadSigned(var F: Text): Int64;
begin
  Result := ReadInteger(F, True);
end;

function ReadUnsigned(var F: Text): QWord;
begin
  Result := QWord(ReadInteger(F, False));
end;

{ For reals and enumerations, though not for integers, it is an error to start at the very end. }
function ReadExpectedToken(var F: Text; out Token: ShortString): Boolean;
begin
  if (PeekByte(F) = EndOfFile) and not IoHasFailed then
    SetIoError(ErrorInvalidNumber);
  Result := ReadToken(F, Token);
end;

function ReadExtended(var F: Text): Extended;
var
  Token: ShortString;
  Code: Int64;
begin
  if not ReadExpectedToken(F, Token) then
    Exit(0);
  Result := ExtendedFromText(CharsOf(Token), Length(Token), Code);
  CheckParse(Code);
end;

function ReadDouble(var F: Text): Double;
begin
  Result := DoubleOfInput(ReadExtended(F));
end;

function ReadSingle(var F: Text): Single;
begin
  Result := SingleOfInput(ReadExtended(F));
end;

function ReadEnum(var F: Text; Names: Pointer): Int64;
var
  Token: ShortString;
  Code: Int64;
begin
  if (PeekByte(F) = EndOfFile) and IoHasFailed then
    Exit(Low(Int64));
  if not ReadExpectedToken(F, Token) then
    Exit(Low(Int64) * Ord(not IoHasFailed));
  Result := EnumFromText(CharsOf(Token), Length(Token), Names, Code);
  CheckParse(Code);
end;

function ReadChar(var F: Text): Char;
var
  Next: LongInt;
begin
  Next := PeekByte(F);
  if Next = EndOfFile then
    if IoHasFailed then
      Exit(#0)
    else
      Next := ControlZ;
  SkipByte(F);
  Result := Chr(Next);
end;

procedure ReadShort(var F: Text; var Target: ShortString; Capacity: LongInt);
begin
  Target[0] := #0;
  while (Length(Target) < Capacity) and not EndsLine(PeekByte(F)) do
    AppendChar(Target, ReadChar(F));
end;

function ReadAnsi(var F: Text): AnsiString;
var
  Piece: ShortString;
begin
  Result := '';
  repeat
    ReadShort(F, Piece, High(Piece));
    SetLength(Result, Length(Result) + Length(Piece));
    MoveBytes(CharsOf(Piece), Pointer(Result) + Length(Result) - Length(Piece), Length(Piece));
  until Length(Piece) < High(Piece);
end;

procedure ReadLineEnd(var F: Text);
var
  Next: LongInt;
begin
  repeat
    Next := PeekByte(F);
    if Next <> EndOfFile then
      SkipByte(F);
  until EndsLine(Next);
  if (Next = CarriageReturn) and (PeekByte(F) = LineFeed) then
    SkipByte(F);
end;
