{ InOut, RealInOut and TextIO, over Input and Output or the files that InOut has opened in their place. }

type
  PText = ^Text;

var
  InOut_Done, RealInOut_Done: Boolean;
  InOut_termCH: Char;
  InFile, OutFile: Text;
  InIsOpen, OutIsOpen: Boolean;

function Source: PText; inline;
begin
  if InIsOpen then
    Result := @InFile
  else
    Result := @Input;
end;

function Sink: PText; inline;
begin
  if OutIsOpen then
    Result := @OutFile
  else
    Result := @Output;
end;

procedure InOut_Read(var C: Char);
begin
  InOut_Done := not Eof(Source^);
  C := #0;
  if InOut_Done then
    Read(Source^, C);
end;

{ Skips blanks, reads up to the next one, and takes that too. Empty at the end of the input. }
function NextWord: AnsiString;
begin
  Result := '';
  repeat
    InOut_Read(InOut_termCH);
    if InOut_termCH > ' ' then
      Result := Result + InOut_termCH;
  until not InOut_Done or (InOut_termCH <= ' ') and (Result <> '');
  InOut_Done := Result <> '';
end;

procedure InOut_ReadString(var S: array of Char);
begin
  Store(NextWord, S);
end;

{ The number that the next word starts with. Done is False if there is none, or if it is out of range. }
function ReadWhole(Least, Most: Int64; out Value: Int64): Boolean;
var
  S: AnsiString;
  First, At: SizeInt;
begin
  S := NextWord + ' ';
  First := 1 + Ord(S[1] in ['+', '-']);
  At := First;
  Value := 0;
  while (S[At] in ['0'..'9']) and (Value <= High(LongWord)) do
  begin
    Value := 10 * Value + Ord(S[At]) - Ord('0');
    Inc(At);
  end;
  if S[1] = '-' then
    Value := -Value;
  InOut_Done := (At > First) and (Value >= Least) and (Value <= Most);
  Result := InOut_Done;
end;

procedure InOut_ReadInt(var X: LongInt);
var
  Value: Int64;
begin
  if ReadWhole(Low(X), High(X), Value) then
    X := Value;
end;

procedure InOut_ReadCard(var X: LongWord);
var
  Value: Int64;
begin
  if ReadWhole(Low(X), High(X), Value) then
    X := Value;
end;

procedure RealInOut_ReadReal(var X: Double);
var
  Value: Double;
  Code: LongInt;
begin
  Val(NextWord, Value, Code);
  RealInOut_Done := InOut_Done and (Code = 0);
  if RealInOut_Done then
    X := Value;
end;

procedure InOut_Write(C: Char);
begin
  Write(Sink^, C);
end;

procedure InOut_WriteLn;
begin
  WriteLn(Sink^);
end;

procedure InOut_WriteString(const S: array of Char);
begin
  Write(Sink^, TextOf(S));
end;

procedure InOut_WriteInt(X: LongInt; Width: LongWord);
begin
  Write(Sink^, X:Width);
end;

procedure InOut_WriteCard(X, Width: LongWord);
begin
  Write(Sink^, X:Width);
end;

function DigitsOf(X, Base: LongWord): AnsiString;
const
  Digits: array[0..15] of Char = '0123456789abcdef';
begin
  Result := Digits[X mod Base];
  if X >= Base then
    Result := DigitsOf(X div Base, Base) + Result;
end;

procedure InOut_WriteOct(X, Width: LongWord);
begin
  Write(Sink^, DigitsOf(X, 8):Width);
end;

procedure InOut_WriteHex(X, Width: LongWord);
begin
  Write(Sink^, DigitsOf(X, 16):Width);
end;

procedure RealInOut_WriteReal(X: Double; Width: LongWord);
begin
  Write(Sink^, X:Width:6);
end;

procedure TextIO_UWriteChar(C: UChar);
begin
  Write(Sink^, C);
end;

procedure TextIO_UWriteString(const S: array of UChar);
var
  C: UChar;
begin
  for C in S do
    if UOrd(C) = 0 then
      Break
    else
      Write(Sink^, C);
end;

procedure TextIO_UWriteLn;
begin
  WriteLn(Sink^);
end;

procedure InOut_CloseInput;
begin
  if InIsOpen then
    Close(InFile);
  InIsOpen := False;
end;

procedure InOut_CloseOutput;
begin
  if OutIsOpen then
    Close(OutFile);
  OutIsOpen := False;
end;

{ Reads a file's name from the input. One that ends in a full stop gets the extension. }
procedure OpenAsked(var F: Text; const Extension: array of Char; ForWriting: Boolean);
var
  Name: AnsiString;
begin
  Name := NextWord;
  if Name = '' then
    Exit;
  if Name[Length(Name)] = '.' then
    Name := Name + TextOf(Extension);
  Assign(F, Name);
  {$I-}
  if ForWriting then
    Rewrite(F)
  else
    Reset(F);
  {$I+}
  InOut_Done := IOResult = 0;
end;

procedure InOut_OpenInput(const Extension: array of Char);
begin
  InOut_CloseInput;
  OpenAsked(InFile, Extension, False);
  InIsOpen := InOut_Done;
end;

procedure InOut_OpenOutput(const Extension: array of Char);
begin
  InOut_CloseOutput;
  OpenAsked(OutFile, Extension, True);
  OutIsOpen := InOut_Done;
end;
