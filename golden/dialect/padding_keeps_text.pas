{ Text in another page than the system's means the same after the library has padded it. }
{$mode objfpc}{$H+}
uses CWString, StrUtils;
var
  Raw: RawByteString;
  Price: string;
begin
  Raw := '5'#128;
  SetCodePage(Raw, 1252, False);
  Price := Raw;
  WriteLn('[', UnicodeString(PadLeft(Price, 4)), '|', UnicodeString(AddCharR('.', Price, 4)), ']');
end.
