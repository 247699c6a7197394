{ STextIO, SWholeIO and SIOResult, over the streams that InOut uses. }

type
  TReadResult = (NotKnown, AllRight, OutOfRange, WrongFormat, EndOfLine, EndOfInput);

const
  AnyChar = [#0..#255];

var
  LastRead: TReadResult;

function SIOResult_ReadResult: TReadResult;
begin
  Result := LastRead;
end;

function AtLineEnd: Boolean;
var
  Next: LongInt;
begin
  Next := PeekByte(Source^);
  Result := (Next < 0) or (Next in [10, 13]);
end;

{ At most Limit of the wanted characters, from the present line. }
function Take(const Wanted: TChars; Limit: Int64 = High(Int64)): AnsiString;
begin
  Result := '';
  while (Length(Result) < Limit) and not AtLineEnd and (Chr(PeekByte(Source^)) in Wanted) do
  begin
    Result := Result + Chr(PeekByte(Source^));
    SkipByte(Source^);
  end;
end;

{ Notes what stands in the way of a read, if anything. }
procedure StartRead;
begin
  if PeekByte(Source^) < 0 then
    LastRead := EndOfInput
  else if AtLineEnd then
    LastRead := EndOfLine
  else
    LastRead := AllRight;
end;

procedure ReadInto(var S: array of Char; const Wanted: TChars; Limit: Int64 = High(Int64));
var
  Taken: AnsiString;
begin
  StartRead;
  Taken := Take(Wanted, Limit);
  Store(Taken, S);
  if Length(Taken) > Length(S) then
    LastRead := OutOfRange;
end;

{ ISO leaves C undefined where there is no character. These are gm2's values. }
procedure STextIO_ReadChar(var C: Char);
begin
  StartRead;
  case LastRead of
    EndOfInput: C := #0;
    EndOfLine: C := #10;
  else
    Read(Source^, C);
  end;
end;

procedure STextIO_ReadRestLine(var S: array of Char);
begin
  ReadInto(S, AnyChar);
end;

procedure STextIO_ReadString(var S: array of Char);
begin
  ReadInto(S, AnyChar, Length(S));
end;

procedure STextIO_ReadToken(var S: array of Char);
begin
  Take(Blanks);
  ReadInto(S, AnyChar - Blanks);
end;

procedure STextIO_SkipLine;
begin
  Take(AnyChar);
  StartRead;
  if LastRead = EndOfInput then
    Exit;
  ReadLn(Source^);
  LastRead := AllRight;
end;

procedure STextIO_WriteChar(C: Char);
begin
  InOut_Write(C);
end;

procedure STextIO_WriteLn;
begin
  InOut_WriteLn;
end;

procedure STextIO_WriteString(const S: array of Char);
begin
  InOut_WriteString(S);
end;

{ As much as could be the start of a number. }
function TakeNumeral(Kind: TNumberKind): AnsiString;
begin
  Take(Blanks);
  StartRead;
  Result := Take(Signs, 1);
  Result := Result + Take(DecimalDigits);
  if (Kind <> Fractional) or (Result = '') then
    Exit;
  if Take(['.'], 1) <> '' then
    Result := Result + '.' + Take(DecimalDigits);
  if Take(['E'], 1) = '' then
    Exit;
  Result := Result + 'E' + Take(Signs, 1);
  Result := Result + Take(DecimalDigits);
end;

procedure EndRead(Outcome: TConvResult);
const
  Results: array[TConvResult] of TReadResult = (AllRight, OutOfRange, WrongFormat, WrongFormat);
begin
  if LastRead = AllRight then
    LastRead := Results[Outcome];
end;

procedure SWholeIO_ReadInt(var X: LongInt);
begin
  EndRead(ParseInt(TakeNumeral(Signed), X));
end;

procedure SWholeIO_ReadCard(var X: LongWord);
begin
  EndRead(ParseCard(TakeNumeral(Unsigned), X));
end;

procedure SWholeIO_WriteInt(X: LongInt; Width: LongWord);
begin
  Write(Sink^, SignedText(X):Width);
end;

procedure SWholeIO_WriteCard(X, Width: LongWord);
begin
  InOut_WriteCard(X, Width);
end;
