{ Conversions are part of System. As in fpc under a UTF-8 locale, this unit names UTF-8 as the page of the system and of
  the standard files, and makes changes of case apply to every letter. }
unit CWString;

interface

procedure SetCWideStringManager;

implementation

procedure SetCWideStringManager;
begin
  WideRecaser := @Recased;
  NarrowRecaser := @RecasedInPage;
end;

initialization
  SetCWideStringManager;
  DefaultSystemCodePage := CP_UTF8;
  DefaultFileSystemCodePage := CP_UTF8;
  DefaultRTLFileSystemCodePage := CP_UTF8;
  SetTextCodePage(Input, CP_UTF8);
  SetTextCodePage(Output, CP_UTF8);
  SetTextCodePage(ErrOutput, CP_UTF8);
  SetTextCodePage(StdOut, CP_UTF8);
  SetTextCodePage(StdErr, CP_UTF8);
end.
