{ The code pages that Unix's character sets stand for. }
unit UnixCP;
{$mode objfpc}{$H+}

interface

{ CP_NONE for a name that is not known. }
function GetCodePageByName(Name: RawByteString): TSystemCodePage;
{ That of the locale, or else UTF-8. }
function GetSystemCodePage: TSystemCodePage;

implementation

{$I system/variables.inc}

{ The number that makes up the rest of Name after Prefix, or 0. }
function NumberAfter(const Prefix, Name: AnsiString): TSystemCodePage;
var
  I: SizeInt;
  Number: LongInt;
begin
  if Copy(Name, 1, Length(Prefix)) <> Prefix then
    Exit(0);
  Number := 0;
  for I := Length(Prefix) + 1 to Length(Name) do
  begin
    Number := 10 * Number + Ord(Name[I]) - Ord('0');
    if not (Name[I] in ['0'..'9']) or (Number > High(TSystemCodePage)) then
      Exit(0);
  end;
  Result := Number;
end;

function GetCodePageByName(Name: RawByteString): TSystemCodePage;
const
  BeforePage: array[0..4] of AnsiString = ('', 'CP', 'IBM', 'WINDOWS-', 'windows-');
  BeforeIsoPart: array[0..4] of AnsiString = ('ISO-8859-', 'ISO8859-', 'ISO_8859-', 'iso-8859-', 'iso8859-');
  BeforeFirstIsoPage = 28590;
var
  Prefix: AnsiString;
begin
  case Name of
    'UTF-8', 'UTF8': Exit(CP_UTF8);
    'ASCII', 'US-ASCII', 'us-ascii', 'ANSI_X3.4-1968': Exit(CP_ASCII);
    'LATIN1', 'L1': Exit(BeforeFirstIsoPage + 1);
    'KOI8-R', 'koi8-r': Exit(20866);
    'KOI8-U', 'koi8-u': Exit(21866);
  end;
  for Prefix in BeforeIsoPart do
    if NumberAfter(Prefix, Name) in [1..11, 13..16] then
      Exit(BeforeFirstIsoPage + NumberAfter(Prefix, Name));
  for Prefix in BeforePage do
    if NumberAfter(Prefix, Name) > 0 then
      Exit(NumberAfter(Prefix, Name));
  Result := CP_NONE;
end;

function GetSystemCodePage: TSystemCodePage;
var
  Locale: AnsiString;
begin
  Locale := ValueOfVariable('LC_ALL=');
  if Locale = '' then
    Locale := ValueOfVariable('LC_CTYPE=');
  if Locale = '' then
    Locale := ValueOfVariable('LANG=');
  { A locale is language.charset@modifier. }
  SetLength(Locale, Pos('@', Locale + '@') - 1);
  Result := GetCodePageByName(Copy(Locale, Pos('.', Locale + '.') + 1, Length(Locale)));
  if Result = CP_NONE then
    Result := CP_UTF8;
end;

end.
