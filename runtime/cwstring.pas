{ Conversions are part of System. As in fpc under a UTF-8 locale, this unit names UTF-8 as the system's code page. }
unit CWString;

interface

procedure SetCWideStringManager;

implementation

procedure SetCWideStringManager;
begin
end;

initialization
  DefaultSystemCodePage := CP_UTF8;
  DefaultFileSystemCodePage := CP_UTF8;
  DefaultRTLFileSystemCodePage := CP_UTF8;
  SetTextCodePage(Input, CP_UTF8);
  SetTextCodePage(Output, CP_UTF8);
  SetTextCodePage(ErrOutput, CP_UTF8);
  SetTextCodePage(StdOut, CP_UTF8);
  SetTextCodePage(StdErr, CP_UTF8);
end.
