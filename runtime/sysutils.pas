{ Exceptions, conversions, formatting, dates and files. A file below uses only those before it, and the interface. }
unit SysUtils;
{$mode objfpc}{$modeswitch advancedrecords}{$modeswitch typehelpers}{$H+}{$R-}{$Q-}{$I-}{$macro on}

interface

{$I sysutils/exception-classes.inc}
{$I sysutils/declarations.inc}
{$I sysutils/library.inc}
{$I sysutils/overloads.inc}
{$I sysutils/date-headings.inc}
{$I sysutils/os-headings.inc}
{$I sysutils/real-headings.inc}
{$I sysutils/text-headings.inc}
{$I sysutils/helpers/string-headings.inc}
{$I sysutils/helpers/value-headings.inc}
{$I sysutils/wide-headings.inc}
{$I sysutils/encoding-classes.inc}
{$I sysutils/wide-format-headings.inc}
{$I sysutils/wide-file-headings.inc}
{$I sysutils/builder-classes.inc}
{$I sysutils/lock-classes.inc}
{$I sysutils/rare-headings.inc}
{$define TCharacter := Char}{$define PCharacter := PChar}
{$I strings/headings.inc}
{$define TCharacter := WideChar}{$define PCharacter := PWideChar}
{$I strings/headings.inc}

implementation

uses OsKit;

{$I sysutils/exceptions.inc}
{$I sysutils/guids.inc}
{$I sysutils/objects.inc}
{$I sysutils/variant-error.inc}

{ Text }
{$define TCharacter := Char}{$define PCharacter := PChar}
{$I strings/routines.inc}
{$define TCharacter := WideChar}{$define PCharacter := PWideChar}
{$I strings/routines.inc}
{$I sysutils/pchars.inc}
{$I sysutils/compare.inc}
{$I sysutils/edit.inc}
{$I sysutils/bytes.inc}
{$I sysutils/lines.inc}

{ Numbers }
{$I sysutils/ordinals.inc}
{$I sysutils/parse-numbers.inc}
{$I sysutils/unsigned.inc}
{$I sysutils/reals.inc}
{$I sysutils/format-float.inc}
{$I sysutils/currency.inc}
{$I sysutils/real-buffers.inc}
{$I sysutils/format.inc}
{$I sysutils/format-buffers.inc}

{ Helpers }
{$I sysutils/helpers/string-search.inc}
{$I sysutils/helpers/string-compare.inc}
{$I sysutils/helpers/string-edit.inc}
{$I sysutils/helpers/string-convert.inc}
{$I sysutils/helpers/values.inc}
{$I sysutils/helpers/guids.inc}

{ Files }
{$I sysutils/file-names.inc}
{$I sysutils/files.inc}
{$I sysutils/find.inc}
{$I sysutils/file-search.inc}
{$I sysutils/file-details.inc}
{$I sysutils/own-files.inc}
{$I sysutils/process.inc}

{ Dates }
{$I sysutils/calendar.inc}
{$I sysutils/clock.inc}
{$I sysutils/format-dates.inc}
{$I sysutils/parse-dates.inc}
{$I sysutils/parse-times.inc}

{ Other forms of all those }
{$I sysutils/text-overloads.inc}
{$I sysutils/locale-overloads.inc}
{$I sysutils/date-overloads.inc}
{$I sysutils/wide.inc}
{$I sysutils/wide-letters.inc}
{$I sysutils/wide-format.inc}
{$I sysutils/wide-files.inc}

{ Encodings }
{$I sysutils/code-page-names.inc}
{$I sysutils/utf7.inc}
{$I sysutils/encoding-pages.inc}
{$I sysutils/encoding-choice.inc}
{$I sysutils/encoding.inc}

{ The rest }
{$I sysutils/builders.inc}
{$I sysutils/locks.inc}
{$I sysutils/rare.inc}

initialization
  ExceptionForError := @ErrorAsException;
  DescribeException := @Description;
finalization
  if Assigned(FreeStandardEncodings) then
    FreeStandardEncodings;
  Finalize(DefaultFormatSettings);
  Finalize(ConfigExtension);
  Finalize(SysConfigDir);
  Finalize(TrueBoolStrs);
  Finalize(FalseBoolStrs);
end.
