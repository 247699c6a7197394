{ The keyboard. The terminal's sequences become the scan codes of a PC. }

const
  Forever = -1;

var
  { Keys that have been read but not yet asked for. }
  Waiting: ShortString;

{ The next byte, or -1. Where single keys cannot be had, they are taken from Input. }
function NextByte(Milliseconds: LongInt): LongInt;
begin
  if OsIsTerminal(StdInputHandle) then
  begin
    Result := OsReadKey(Milliseconds);
    if Result <> NoSingleKeys then
      Exit;
  end;
  if (Milliseconds <> Forever) and not IsInputReady then
    Exit(-1);
  Result := PeekByte(Input);
  if Result >= 0 then
    SkipByte(Input);
  { A terminal that gathers lines has turned Return into a line feed. }
  if (Result = 10) and OsIsTerminal(StdInputHandle) then
    Result := 13;
end;

function WithAlt(Key: Char): ShortString;
const
  KeyRows: array[0..3] of string[12] = ('qwertyuiop', 'asdfghjkl', 'zxcvbnm', '1234567890-=');
  FirstCodes: array[0..3] of Byte = (16, 30, 44, 120);
var
  Row: LongInt;
begin
  for Row := 0 to High(KeyRows) do
    if Pos(Key, KeyRows[Row]) > 0 then
      Exit(#0 + Chr(FirstCodes[Row] + Pos(Key, KeyRows[Row]) - 1));
  Result := Escape + Key;
end;

{ What follows Escape and [ or O: up to two numbers, and a last character. An answer about the cursor is no key. }
function TakeSequence: ShortString;
const
  Letters = 'ABCDHFPQRS';
  ByLetter = #72#80#77#75#71#79#59#60#61#62;
  ByNumber: array[1..24] of Byte = (71, 82, 83, 79, 73, 81, 71, 79, 0, 0, 59, 60, 61, 62, 63, 0, 64, 65, 66, 67, 68, 0,
    133, 134);
var
  Numbers: array[Boolean] of Word;
  IsSecond: Boolean;
  Next: LongInt;
begin
  Result := '';
  Numbers[False] := 0;
  Numbers[True] := 0;
  IsSecond := False;
  Next := NextByte(0);
  while Next in [Ord('0')..Ord('9'), Ord(';')] do
  begin
    if Next = Ord(';') then
      IsSecond := True
    else
      Numbers[IsSecond] := 10 * Numbers[IsSecond] + Next - Ord('0');
    Next := NextByte(0);
  end;
  if (Next = Ord('R')) and IsSecond and not IsRowKnown then
  begin
    CursorY := Numbers[False];
    CursorX := Numbers[True];
    IsRowKnown := True;
  end
  else if Pos(Chr(Byte(Next)), Letters) > 0 then
    Result := #0 + ByLetter[Pos(Chr(Next), Letters)]
  else if (Next = Ord('~')) and (Numbers[False] in [1..High(ByNumber)]) and (ByNumber[Numbers[False]] > 0) then
    Result := #0 + Chr(ByNumber[Numbers[False]]);
end;

{ An Escape that nothing follows at once is the key itself. }
function AfterEscape: ShortString;
var
  Next: LongInt;
begin
  Next := NextByte(0);
  if Next < 0 then
    Result := Escape
  else if Chr(Next) in ['[', 'O'] then
    Result := TakeSequence
  else
    Result := WithAlt(Chr(Next));
end;

{ False at the end of the input, or if nothing comes in time. }
function TakeKey(Milliseconds: LongInt): Boolean;
const
  Rubout = 127;
var
  Next: LongInt;
begin
  Next := NextByte(Milliseconds);
  Result := Next >= 0;
  case Next of
    -1: ;
    Rubout: Waiting := Waiting + #8;
    Ord(Escape): Waiting := Waiting + AfterEscape;
  else
    Waiting := Waiting + Chr(Next);
  end;
end;

{ At the end of a file or pipe, ReadKey would not wait either. }
function KeyPressed: Boolean;
begin
  if Waiting = '' then
    TakeKey(0);
  Result := (Waiting <> '') or not OsIsTerminal(StdInputHandle) and IsInputReady;
end;

function ReadKey: Char;
begin
  while Waiting = '' do
    if not TakeKey(Forever) then
      Exit(#0);
  Result := Waiting[1];
  Delete(Waiting, 1, 1);
end;

{ Asks the terminal where its cursor is. Keys that come before the answer are kept. }
procedure FindCursor;
const
  Patience = 500;
var
  Next: LongInt;
begin
  if not IsRowKnown and OsIsTerminal(StdInputHandle) then
  begin
    { Also turns the echo off, so that the answer is not shown. }
    Next := OsReadKey(0);
    if Next >= 0 then
      Waiting := Waiting + Chr(Next);
    if Next <> NoSingleKeys then
    begin
      Command('6n');
      SendAll;
      while not IsRowKnown and TakeKey(Patience) do;
    end;
  end;
  IsRowKnown := True;
end;
