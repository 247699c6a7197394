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
end.
