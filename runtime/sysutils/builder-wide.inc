{ The macros for TUnicodeStringBuilder. }
{$define TBuilder := TUnicodeStringBuilder}{$define TText := UnicodeString}{$define TStored := UnicodeString}
{$define TCharacter := WideChar}{$define PCharacter := PWideChar}{$define FormatText := UnicodeFormat}
{$define ReplaceInText := UnicodeStringReplace}{$undef NARROW}
