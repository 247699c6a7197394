{ The settings of a terminal or a serial line. }
unit TermIO;
{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}

interface

uses BaseUnix;

{$I termio/constants.inc}
{$I system/linux-only.inc}

type
  WinSize = record
    ws_row, ws_col, ws_xpixel, ws_ypixel: Word;
  end;
  TWinSize = WinSize;

  Termios = record
    c_iflag, c_oflag, c_cflag, c_lflag: Cardinal;
    c_line: Char;
    c_cc: array[0..NCCS - 1] of Byte;
    c_ispeed, c_ospeed: Cardinal;
  end;
  TTermios = Termios;

procedure CFSetISpeed(var Settings: Termios; Speed: Cardinal);
procedure CFSetOSpeed(var Settings: Termios; Speed: Cardinal);
procedure CFMakeRaw(var Settings: Termios);

function TCGetAttr(Handle: cint; var Settings: Termios): cint; LinuxOnly;
function TCSetAttr(Handle, When: cint; const Settings: Termios): cint; LinuxOnly;
function TCSendBreak(Handle, Duration: cint): cint; LinuxOnly;
function TCSetPGrp(Handle, Group: cint): cint; LinuxOnly;
function TCGetPGrp(Handle: cint; var Group: cint): cint; LinuxOnly;
function TCFlush(Handle, Queue: cint): cint; LinuxOnly;
function TCDrain(Handle: cint): cint; LinuxOnly;
function TCFlow(Handle, Action: cint): cint; LinuxOnly;
function IsATTY(Handle: cint): cint; LinuxOnly;
function IsATTY(var F: Text): cint; LinuxOnly;
function TTYName(Handle: cint): ShortString; LinuxOnly;
function TTYName(var F: Text): ShortString; LinuxOnly;

implementation

procedure CFSetOSpeed(var Settings: Termios; Speed: Cardinal);
begin
  Settings.c_cflag := Settings.c_cflag and not CBAUD or Speed;
end;

{ Linux has one speed for both directions. }
procedure CFSetISpeed(var Settings: Termios; Speed: Cardinal);
begin
  CFSetOSpeed(Settings, Speed);
end;

procedure CFMakeRaw(var Settings: Termios);
begin
  with Settings do
  begin
    c_iflag := c_iflag and not (IGNBRK or BRKINT or PARMRK or ISTRIP or INLCR or IGNCR or ICRNL or IXON);
    c_oflag := c_oflag and not OPOST;
    c_lflag := c_lflag and not (ECHO or ECHONL or ICANON or ISIG or IEXTEN);
    c_cflag := c_cflag and not (CSIZE or PARENB) or CS8;
    c_cc[VMIN] := 1;
    c_cc[VTIME] := 0;
  end;
end;

{$ifdef LINUX}
  {$I termio/requests.inc}
{$endif}

end.
