{ The screen and keyboard of an ANSI terminal. A file below uses only those before it, and the interface. }
unit Crt;
{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13; Yellow = 14; White = 15;
  Blink = 128;

  BW40 = 0; CO40 = 1; BW80 = 2; CO80 = 3; Mono = 7; Font8x8 = 256;
  C40 = CO40; C80 = CO80;

  ConsoleMaxX = 1024; ConsoleMaxY = 1024;
  Flushing = False;

type
  TCrtCoord = 1..255;
  TCharAttr = packed record
    Ch: Char;
    Attr: Byte;
  end;
  PConsoleBuf = ^TConsoleBuf;
  TConsoleBuf = array[0..ConsoleMaxX * ConsoleMaxY - 1] of TCharAttr;

var
  { The colour, plus 16 times the background, plus Blink. }
  TextAttr: Byte = LightGray;
  ScreenWidth: LongInt = 80;
  ScreenHeight: LongInt = 25;
  { What is on the screen, in rows of ScreenWidth. }
  ConsoleBuf: PConsoleBuf;
  { The window's corners, from 1. }
  WindMinX, WindMinY, WindMaxX, WindMaxY: DWord;
  { The same from 0, with the row in the high byte. Setting these changes nothing. }
  WindMin, WindMax: Word;
  { As in fpc on Linux, these have no effect. }
  CheckBreak, CheckEOF, CheckSnow, DirectVideo: Boolean;
  LastMode: Word = CO80;

procedure AssignCrt(var F: Text);
procedure Window(Left, Top, Right, Bottom: Byte);
procedure GotoXY(X, Y: TCrtCoord);
function WhereX: TCrtCoord;
function WhereY: TCrtCoord;
procedure ClrScr;
procedure ClrEol;
procedure InsLine;
procedure DelLine;
{ A terminal has one mode, so this only clears the window. }
procedure TextMode(Mode: Word);
procedure CursorOn;
procedure CursorOff;
procedure CursorBig;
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
{ An arrow, editing or function key, or one with Alt, is #0 and then its scan code. }
function ReadKey: Char;

implementation

uses OsKit;

{$I crt/screen.inc}
{$I crt/colours.inc}
{$I crt/keys.inc}
{$I crt/windows.inc}
{$I crt/sequences.inc}
{$I crt/text.inc}

procedure Delay(Milliseconds: Word);
begin
  SleepFor(Milliseconds);
end;

procedure Sound(Hertz: Word);
begin
end;

procedure NoSound;
begin
end;

initialization
  OpenScreen;
  SetWindow(1, 1, ScreenWidth, ScreenHeight);
  AssignCrt(Output);
  Rewrite(Output);
  if IsTerminal and OsIsTerminal(StdInputHandle) then
    InputObserver := @FollowEcho;
finalization
  InputObserver := nil;
  if TextRec(Output).InOutFunc = CodePointer(@WriteText) then
  begin
    Assign(Output, '');
    Rewrite(Output);
  end;
  CloseScreen;
end.
