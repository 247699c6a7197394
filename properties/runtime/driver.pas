{ Obeys commands from standard input, so that one build of the real runtime serves every property. The first line names
  the subject; each later one is a command and its numbers. }
program Driver;
{$mode objfpc}{$H+}

uses Utf8;

function Number: Int64;
begin
  Read(Result);
end;

procedure AnsiStrings;
type TText = AnsiString; TElement = Char;
{$i strings.inc}

procedure Utf8Strings;
type TText = UTF8String; TElement = Char;
{$i strings.inc}

procedure UnicodeStrings;
type TText = UnicodeString; TElement = WideChar;
{$i strings.inc}

procedure UStrings;
type TText = UString; TElement = UChar;
{$i strings.inc}

{$i codec.inc}
{$i heap.inc}

var
  Subject: (AnsiText, Utf8Text, UnicodeText, UText, Codec, Heap);
begin
  ReadLn(Subject);
  case Subject of
    AnsiText: AnsiStrings;
    Utf8Text: Utf8Strings;
    UnicodeText: UnicodeStrings;
    UText: UStrings;
    Codec: Encodings;
    Heap: Blocks;
  end;
end.
