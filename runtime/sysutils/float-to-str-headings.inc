{ Included once for each type that has them, as TNumber. }

function FloatToStrF(X: TNumber; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
function FloatToStrF(X: TNumber; Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
function FloatToStr(X: TNumber; const Settings: TFormatSettings): AnsiString;
function FloatToStr(X: TNumber): AnsiString;
