{ Currency, and reals in buffers. }

const
  MinCurrency: Currency = -922337203685477.5808;
  MaxCurrency: Currency = 922337203685477.5807;

type
  TFloatValue = (fvExtended, fvCurrency, fvSingle, fvReal, fvDouble, fvComp);
  { The number 0.Digits times ten to the Exponent. }
  TFloatRec = record
    Exponent: LongInt;
    Negative: Boolean;
    Digits: array[0..18] of Char;
  end;

function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: LongInt): AnsiString;
function CurrToStr(Value: Currency; const Settings: TFormatSettings): AnsiString;
function CurrToStr(Value: Currency): AnsiString;
function FormatCurr(const Format: AnsiString; Value: Currency; const Settings: TFormatSettings): AnsiString;
function FormatCurr(const Format: AnsiString; Value: Currency): AnsiString;
function TryFloatToCurr(X: Extended; var Value: Currency): Boolean;
function FloatToCurr(X: Extended): Currency;
function TryStrToCurr(const S: AnsiString; out Value: Currency; const Settings: TFormatSettings): Boolean;
function TryStrToCurr(const S: AnsiString; out Value: Currency): Boolean;
function StrToCurr(const S: AnsiString; const Settings: TFormatSettings): Currency;
function StrToCurr(const S: AnsiString): Currency;
function StrToCurrDef(const S: AnsiString; Default: Currency; const Settings: TFormatSettings): Currency;
function StrToCurrDef(const S: AnsiString; Default: Currency): Currency;

function FloatToText(Buffer: PChar; X: Extended; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): LongInt;
function FloatToText(Buffer: PChar; X: Extended; Format: TFloatFormat; Precision, Digits: LongInt): LongInt;
function FloatToTextFmt(Buffer: PChar; X: Extended; Format: PChar; const Settings: TFormatSettings): LongInt;
function FloatToTextFmt(Buffer: PChar; X: Extended; Format: PChar): LongInt;
function TextToFloat(Buffer: PChar; out Value: Extended; const Settings: TFormatSettings): Boolean;
function TextToFloat(Buffer: PChar; out Value: Extended): Boolean;
function TextToFloat(Buffer: PChar; out Value; Kind: TFloatValue; const Settings: TFormatSettings): Boolean;
function TextToFloat(Buffer: PChar; out Value; Kind: TFloatValue): Boolean;
procedure FloatToDecimal(out Parts: TFloatRec; const Value; Kind: TFloatValue; Precision, Decimals: LongInt);
procedure FloatToDecimal(out Parts: TFloatRec; X: Extended; Precision, Decimals: LongInt);
