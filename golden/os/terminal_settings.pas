{ expect: target=x86_64-linux }
{ A new pseudo-terminal keeps the settings that it is given; a pipe is no terminal, and knows how much it holds. }
{$mode objfpc}
uses BaseUnix, TermIO;
var
  Terminal, Waiting: cint;
  Ends: TFilDes;
  Wanted, Found: Termios;
  Size: TWinSize;
begin
  FillChar(Wanted, SizeOf(Wanted), 255);
  CFMakeRaw(Wanted);
  CFSetISpeed(Wanted, B300);
  with Wanted do WriteLn(SizeOf(Wanted), ' ', c_iflag, ' ', c_oflag, ' ', c_cflag, ' ', c_lflag, ' ', c_cc[VMIN], c_cc[VTIME]);

  Terminal := FpOpen('/dev/ptmx', O_RDWR or O_NOCTTY);
  WriteLn(IsATTY(Terminal), ' ', TCGetAttr(Terminal, Wanted), ' ', Wanted.c_lflag and ICANON <> 0);
  CFMakeRaw(Wanted);
  CFSetOSpeed(Wanted, B9600);
  WriteLn(TCSetAttr(Terminal, TCSAFLUSH, Wanted), ' ', TCGetAttr(Terminal, Found));
  WriteLn(Found.c_lflag and ICANON <> 0, ' ', Found.c_cflag and CBAUD = B9600);
  WriteLn(TCFlush(Terminal, TCIOFLUSH), TCDrain(Terminal), TCFlow(Terminal, TCOON));
  WriteLn(TCSetAttr(Terminal, 7, Wanted), ' ', FpGetErrno = ESysEINVAL);
  Size := Default(TWinSize);
  Size.ws_col := 132;
  FpIOCtl(Terminal, TIOCSWINSZ, @Size);
  Size.ws_col := 0;
  WriteLn(FpIOCtl(Terminal, TIOCGWINSZ, @Size), ' ', Size.ws_col);

  FpPipe(Ends);
  FpWrite(Ends[1], PChar('abc'), 3);
  WriteLn(IsATTY(Ends[0]), ' [', TTYName(Ends[0]), '] ', FpIOCtl(Ends[0], FIONREAD, @Waiting), ' ', Waiting);
end.
