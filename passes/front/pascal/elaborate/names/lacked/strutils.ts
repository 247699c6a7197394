/** What fpc's StrUtils has and ours lacks. */
export const strutils = `
  AnsiResemblesProc AnsiResemblesText BinToHex Copy2Space Copy2SpaceDel Copy2Symb Copy2SymbDel Dec2Numb
  DecodeSoundexInt DecodeSoundexWord DigitChars ExtractSubstr ExtractWordPos FindMatchesBoyerMooreCaseInSensitive
  FindMatchesBoyerMooreCaseSensitive FindPart GetCmdLineArg Hex2Dec64 HexToBin IsWild IsWordPresent LeftBStr MidBStr
  NaturalCompareText Numb2Dec Numb2USA PosSetEx RandomFrom rcsDontCare rcsRelaxed rcsStrict RemoveLeadingChars
  RemovePadChars RemoveTrailingChars ResemblesProc ResemblesText RightBStr RomanToInt RomanToIntDef RPosEx SearchBuf
  SErrAmountStrings SInvalidRomanNumeral SizeIntArray soDown soMatchCase Soundex SoundexCompare SoundexInt SoundexProc
  SoundexSimilar SoundexWord soWholeWord SplitCommandLine sraBoyerMoore sraDefault sraManySmall StdSwitchChars
  StringsReplace Tab2Space TCompareTextProc TRawByteStringArray TRomanConversionStrictness TryRomanToInt
  TSoundexIntLength TSoundexLength TStringReplaceAlgorithm TStringSeachOption TStringSearchOption TStringSearchOptions
  TUnicodeStringArray WordDelimiters XorDecode XorEncode XorString`;
