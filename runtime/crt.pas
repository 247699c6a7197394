{ The screen and keyboard of an ANSI terminal. Text goes through Output as usual. }
unit Crt;
{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13; Yellow = 14; White = 15;
  Blink = 128;

procedure ClrScr;
procedure ClrEol;
procedure InsLine;
procedure DelLine;
procedure GotoXY(X, Y: Byte);
procedure CursorOn;
procedure CursorOff;
procedure TextColor(Colour: Byte);
procedure TextBackground(Colour: Byte);
procedure HighVideo;
procedure LowVideo;
procedure NormVideo;
procedure Delay(Milliseconds: Word);
{ As in fpc on Linux, these are silent. }
procedure Sound(Hertz: Word);
procedure NoSound;
function KeyPressed: Boolean;
{ An arrow or editing key is #0, and then its scan code. }
function ReadKey: Char;

implementation

const
  Escape = #27;
  { The terminal numbers its colours with red and blue exchanged. }
  TerminalColours: array[0..7] of Char = '04261537';

var
  IsStyled, IsCursorHidden: Boolean;
  { Keys that have been read but not yet asked for. }
  Waiting: ShortString;

procedure Send(const Command: ShortString);
begin
  Write(Escape, '[', Command);
end;

procedure Style(const Attributes: ShortString);
begin
  IsStyled := True;
  Send(Attributes + 'm');
end;

procedure ClrScr;
begin
  Send('H');
  Send('2J');
end;

procedure ClrEol;
begin
  Send('K');
end;

procedure InsLine;
begin
  Send('L');
end;

procedure DelLine;
begin
  Send('M');
end;

procedure GotoXY(X, Y: Byte);
begin
  if (X > 0) and (Y > 0) then
    Write(Escape, '[', Y, ';', X, 'H');
end;

procedure CursorOn;
begin
  IsCursorHidden := False;
  Send('?25h');
end;

procedure CursorOff;
begin
  IsCursorHidden := True;
  Send('?25l');
end;

procedure TextColor(Colour: Byte);
const
  Brightness: array[Boolean] of string[3] = ('22;', '1;');
  Blinking: array[Boolean] of string[3] = ('25;', '5;');
begin
  Style(Brightness[Colour and DarkGray <> 0] + Blinking[Colour > White] + '3' + TerminalColours[Colour and 7]);
end;

procedure TextBackground(Colour: Byte);
begin
  Style('4' + TerminalColours[Colour and 7]);
end;

procedure HighVideo;
begin
  Style('1');
end;

procedure LowVideo;
begin
  Style('22');
end;

procedure NormVideo;
begin
  Send('0m');
  IsStyled := False;
end;

procedure Delay(Milliseconds: Word);
var
  NeverWoken: LongInt;
begin
  Flush(Output);
  NeverWoken := 0;
  OsWait(@NeverWoken, 0, Milliseconds);
end;

procedure Sound(Hertz: Word);
begin
end;

procedure NoSound;
begin
end;

{ The next byte, or -1. Where single keys cannot be had, they are taken from Input. }
function NextByte(Wait: Boolean): LongInt;
begin
  Result := NoSingleKeys;
  if OsIsTerminal(0) then
    Result := OsReadKey(Wait);
  if Result <> NoSingleKeys then
    Exit;
  Result := PeekByte(Input);
  if Result >= 0 then
    SkipByte(Input);
end;

{ What follows an Escape at once is the rest of a key's sequence. }
function AfterEscape: ShortString;
const
  Endings = 'ABCDHF2356';
  ScanCodes = #72#80#77#75#71#79#82#83#73#81;
var
  Next, Key: LongInt;
begin
  Next := NextByte(False);
  if Next < 0 then
    Exit(Escape);
  if not (Chr(Next) in ['[', 'O']) then
    Exit(Escape + Chr(Next));
  Next := NextByte(False);
  Key := Pos(Chr(Byte(Next)), Endings);
  while (Next >= 0) and (Next < Ord('@')) do
    Next := NextByte(False);
  if Key = 0 then
    Exit('');
  Result := #0 + ScanCodes[Key];
end;

{ False at the end of the input, or if no key is there. }
function TakeKey(Wait: Boolean): Boolean;
var
  Next: LongInt;
begin
  Flush(Output);
  Next := NextByte(Wait);
  Result := Next >= 0;
  case Next of
    -1: ;
    10: Waiting := #13;
    127: Waiting := #8;
    Ord(Escape): Waiting := AfterEscape;
  else
    Waiting := Chr(Next);
  end;
end;

function KeyPressed: Boolean;
begin
  if Waiting = '' then
    TakeKey(False);
  Result := Waiting <> '';
end;

function ReadKey: Char;
const
  EndOfInput = #26;
begin
  while Waiting = '' do
    if not TakeKey(True) then
      Exit(EndOfInput);
  Result := Waiting[1];
  Delete(Waiting, 1, 1);
end;

finalization
  if IsStyled then
    NormVideo;
  if IsCursorHidden then
    CursorOn;
end.
