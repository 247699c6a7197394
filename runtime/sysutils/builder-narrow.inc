{ The macros for TAnsiStringBuilder. }
{$define TBuilder := TAnsiStringBuilder}{$define TText := AnsiString}{$define TStored := RawByteString}
{$define TCharacter := Char}{$define PCharacter := PChar}{$define FormatText := Format}
{$define ReplaceInText := StringReplace}{$define NARROW}
