{ The items of Read. A number ends at the first character that cannot continue it, and the end of a line is a blank. }

type
  TChars = set of Char;

const
  ErrorInvalidNumber = 106;
  Signs = ['+', '-'];
  Digits = ['0'..'9'];

function NextChar(var F: Text): Char;
var
  Next: LongInt;
begin
  Next := PeekByte(F);
  if Next <> EndOfFile then
    SkipByte(F);
  if not EndsLine(Next) then
    Exit(Chr(Next));
  if (Next = CarriageReturn) and (PeekByte(F) = LineFeed) then
    SkipByte(F);
  Result := ' ';
end;

procedure NextLine(var F: Text);
begin
  while not EndsLine(PeekByte(F)) do
    SkipByte(F);
  NextChar(F);
end;

{ Moves the next character to Token, if it is one of those Wanted. }
function Take(var F: Text; const Wanted: TChars; var Token: AnsiString): Boolean;
begin
  Result := (PeekByte(F) <> EndOfFile) and (Chr(PeekByte(F)) in Wanted);
  if Result then
    Token := Token + NextChar(F);
end;

function TakeAll(var F: Text; const Wanted: TChars; var Token: AnsiString): Boolean;
begin
  Result := False;
  while Take(F, Wanted, Token) do
    Result := True;
end;

{ Skips the blanks before a number, and gives its sign if it has one. }
function SignOfNumber(var F: Text): AnsiString;
begin
  while (PeekByte(F) <> EndOfFile) and (PeekByte(F) <= Ord(' ')) do
    SkipByte(F);
  Result := '';
  Take(F, Signs, Result);
end;

function IntegerToken(var F: Text): AnsiString;
begin
  Result := SignOfNumber(F);
  if Take(F, ['%'], Result) then
    TakeAll(F, ['0', '1'], Result)
  else if Take(F, ['&'], Result) then
    TakeAll(F, ['0'..'7'], Result)
  else if Take(F, ['$', 'x', 'X'], Result) or (Take(F, ['0'], Result) and Take(F, ['x', 'X'], Result)) then
    TakeAll(F, Digits + ['a'..'f', 'A'..'F'], Result)
  else
    TakeAll(F, Digits, Result);
end;

procedure CheckNumber(Code: Int64);
begin
  if Code <> 0 then
    SetIoError(ErrorInvalidNumber);
end;

function NextSigned(var F: Text): Int64;
var
  Code: Int64;
begin
  Val(IntegerToken(F), Result, Code);
  CheckNumber(Code);
end;

function NextUnsigned(var F: Text): QWord;
var
  Code: Int64;
begin
  Val(IntegerToken(F), Result, Code);
  CheckNumber(Code);
end;

function NextReal(var F: Text): Extended;
var
  Token: AnsiString;
  HasDigits: Boolean;
  Code: Int64;
begin
  Token := SignOfNumber(F);
  HasDigits := TakeAll(F, Digits, Token);
  if Take(F, ['.'], Token) and TakeAll(F, Digits, Token) then
    HasDigits := True;
  if HasDigits and Take(F, ['e', 'E'], Token) then
  begin
    Take(F, Signs, Token);
    TakeAll(F, Digits, Token);
  end;
  Val(Token, Result, Code);
  CheckNumber(Code);
end;
